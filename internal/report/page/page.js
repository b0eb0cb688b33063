"use strict";
// The address after # is the page's state: worst, source/FILE/LINE or function/INDEX/INSTANCE.

const costs = [
  { name: "heap", total: "allocations", title: "allocations" },
  { name: "copy", total: "copies", title: "copies" },
  { name: "dynamic", total: "dynamicCalls", title: "dynamic calls" },
  { name: "retain", total: "retains", title: "retains" },
  { name: "release", total: "releases", title: "releases" },
];
const lines = data.lines ?? [], functions = data.functions ?? [];
const fileIndexes = new Map(data.files.map((file, i) => [file.name, i]));
const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);
const totalWeight = sum(lines, line => line.weight) || 1;
const maxWeight = lines.reduce((most, line) => Math.max(most, line.weight), 1);
const grouped = n => n.toLocaleString("en-US");
const plural = (n, word) => `${grouped(n)} ${word}${n === 1 ? "" : "s"}`;
const baseName = path => path.slice(path.lastIndexOf("/") + 1);
const sourceOf = place => data.files[fileIndexes.get(place.file)]?.lines[place.line - 1] ?? "";

// Strings among the children become text, never markup.
function make(selector, properties, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes.filter(Boolean));
  for (const child of children.flat(2)) if (child) element.append(child);
  return element;
}

const sentence = text => text.split("`").map((part, i) => i % 2 ? make("code", {}, part) : part);

function link(place) {
  if (!place.file) return "(no line)";
  return make("a", { href: `#source/${fileIndexes.get(place.file)}/${place.line}`, title: place.file },
    data.files.length > 1 ? `${baseName(place.file)}:${place.line}` : `line ${place.line}`);
}

function remarkView(remark, index, remarks) {
  const measured = data.run && grouped(remark.count) + (remark.bytes ? ` (${plural(remark.bytes, "byte")}): ` : ": ");
  return make("div.remark", {},
    make(`span.mark.${remark.cost}`, {}, remark.cost + (remark.times > 1 ? ` ×${remark.times}` : "")),
    make("span", {}, measured && make("b", {}, measured), sentence(remark.reason)),
    remark.fix && remarks[index + 1]?.fix !== remark.fix && make("span.fix", {}, sentence(remark.fix)));
}

// Outside a profile, the routine remarks share one row.
function remarksView(remarks) {
  if (data.run) return remarks.map(remarkView);
  const routine = new Map();
  for (const { reason, cost } of remarks.filter(remark => remark.routine)) routine.set(reason, [...routine.get(reason) ?? [], cost]);
  return [...remarks.filter(remark => !remark.routine).map(remarkView), routine.size > 0 && make("div.remark.routine", {},
    make("span.mark.release.routine", {}, "routine"),
    make("span", {}, sentence([...routine].map(([reason, names]) => `${names.join(", ")}: ${reason}`).join("; "))))];
}

// Of a profile, what was measured; otherwise how many remarks there are.
const amount = (line, cost) => data.run ? line.totals[cost.total] : line.remarks.filter(remark => remark.cost === cost.name).length;

function totalsView() {
  const card = (name, n, title) => make(`div.${name}`, {}, make("b", {}, grouped(n)), make("span.faint", {}, title));
  const cards = costs.map(cost => data.run ? card(cost.name, data.run.totals[cost.total], cost.title)
    : card(cost.name, lines.filter(line => amount(line, cost)).length, `lines with ${cost.title}`));
  if (data.run) cards.splice(1, 0, card("heap", data.run.totals.bytes, "bytes allocated"));
  return make("div.totals", {}, cards);
}

function leakView(leak) {
  return make("div.leak", {},
    make("b", {}, `Leaked: ${plural(leak.cycles, "cycle")}, with ${plural(leak.objects, "object")} of ${plural(leak.bytes, "byte")}`),
    leak.loop.map(member => make("div", {}, link(member), " allocates ", sentence(member.what))),
    make("div.faint", {}, "Fix: ", sentence(leak.fix)));
}

const columns = [
  { title: "Line", cell: link, ascending: true },
  { title: "Code and reasons", cell: line => [make("code", {}, sourceOf(line).trim()), remarksView(line.remarks)] },
  ...costs.map(cost => ({ title: cost.name, key: line => amount(line, cost), number: true })),
  ...data.run ? [{ title: "bytes", key: line => line.totals.bytes, number: true }] : [],
  { title: "share", key: line => line.weight, number: true, cell: line => [`${(100 * line.weight / totalWeight).toFixed(1)}%`,
    make("div.bar", { style: `width: ${100 * line.weight / maxWeight}%` })] },
];
const order = { column: columns.at(-1), reversed: false };
const maxTableRows = 200;

function worstView() {
  const keys = new Map(lines.map((line, i) => [line, order.column.ascending ? -i : order.column.key(line)]));
  const sorted = [...lines].sort((a, b) => (keys.get(b) - keys.get(a)) * (order.reversed ? -1 : 1));
  const heading = column => {
    const sort = () => {
      order.reversed = order.column === column && !order.reversed;
      order.column = column;
      render();
    };
    const cell = make(`th.${column.number ? "number" : ""}`, {}, make("button", { onclick: sort, disabled: !column.key && !column.ascending }, column.title));
    if (column === order.column) cell.ariaSort = order.reversed === Boolean(column.ascending) ? "descending" : "ascending";
    return cell;
  };
  const cell = (line, column) => make(`td.${column.number ? "number" : ""}`, {}, column.cell ? column.cell(line) : column.key(line) ? grouped(column.key(line)) : "");
  return [
    totalsView(),
    data.run?.ending && make("p", {}, `The program ended with ${data.run.ending}. These are its costs until then.`),
    data.run && make("div.leaks", {}, data.run.leaks.map(leakView)),
    make("p.faint", {}, data.run ? "Counts are from one run. A line's share weighs them by about how long each takes."
      : "Nothing was run. A line's share is estimated from its costs and whether it repeats; swc profile measures it."),
    make("table", {}, make("thead", {}, make("tr", {}, columns.map(heading))),
      make("tbody", {}, sorted.slice(0, maxTableRows).map(line => make("tr", {}, columns.map(column => cell(line, column)))))),
    sorted.length > maxTableRows && make("p.faint", {}, `The source shows ${plural(sorted.length - maxTableRows, "more line")} with costs.`),
  ];
}

function chooser(label, names, chosen, address) {
  const select = make("select", { onchange: () => location.hash = address(select.selectedIndex) }, names.map(name => make("option", {}, name)));
  select.selectedIndex = chosen;
  return make("label", {}, label, " ", select);
}

function byLine(items, file) {
  const found = new Map();
  for (const item of items) if (item.file === file.name) found.set(item.line, [...found.get(item.line) ?? [], item]);
  return found;
}

function sourceView(fileIndex = 0, chosenLine) {
  const file = data.files[fileIndex] ?? data.files[0];
  const costly = byLine(lines, file), savings = byLine(data.savings, file), starts = byLine(functions, file);
  const rows = file.lines.map((text, i) => {
    const n = i + 1, line = costly.get(n)?.[0], remarks = line?.remarks ?? [], saved = savings.get(n) ?? [];
    const marks = costs.filter(cost => remarks.some(remark => remark.cost === cost.name)).map(cost =>
      make(`span.mark.${cost.name}.${data.run || remarks.some(remark => remark.cost === cost.name && !remark.routine) ? "" : "routine"}`, {},
        data.run ? `${grouped(amount(line, cost))} ${cost.name}` : cost.name));
    const row = make("div.row", { style: `--share: ${Math.sqrt((line?.weight ?? 0) / maxWeight)}` },
      make("span.n", {}, String(n)), make("span.text", {}, text),
      make("span.marks", {}, saved.length > 0 && make("span.mark.saved.routine", {}, "saved"), marks,
        starts.has(n) && make("a.mark", { href: `#function/${functions.indexOf(starts.get(n)[0])}`, style: "--cost: var(--link)" }, "IR")));
    if (remarks.length + saved.length === 0) return row;
    const notable = data.run ? line?.weight > totalWeight / 50 : remarks.some(remark => !remark.routine);
    return make("details", { open: notable || n === chosenLine }, make(`summary.${n === chosenLine ? "chosen" : ""}`, {}, row),
      make("div.notes", {}, remarksView(remarks),
        saved.map(saving => make("div.remark", {}, make("span.mark.saved", {}, "saved"), make("span", {}, sentence(saving.reason))))));
  });
  const openAll = open => () => document.querySelectorAll("details").forEach(details => details.open = open);
  return [
    make("div.tools", {}, data.files.length > 1 && chooser("File", data.files.map(f => f.name), fileIndex, i => `source/${i}`),
      make("span", {}, make("button", { onclick: openAll(true) }, "Show all reasons"), " ", make("button", { onclick: openAll(false) }, "Hide all")),
      make("span.faint", {}, "Click a marked line for its reasons. Warmer lines cost more.")),
    make("div.source", {}, rows),
  ];
}

// Marks the rows of one source line in every pane, and brings the first of each into view.
function chooseLine(key, clickedPane) {
  for (const pane of document.querySelectorAll(".stages .rows")) {
    for (const row of pane.children) row.classList.toggle("chosen", row.dataset.line === key);
    const first = pane.querySelector(".chosen");
    if (first && pane !== clickedPane) pane.scrollTop = first.offsetTop - pane.clientHeight / 4;
  }
}

function paneView(title, detail, rows) {
  const pane = make("div.rows", {}, rows);
  pane.onclick = event => {
    const key = event.target.closest("[data-line]")?.dataset.line;
    if (key) chooseLine(key, pane);
  };
  return make("section", {}, make("h2", {}, title, " ", make("span.faint", {}, detail)), pane);
}

function fateOf(f) {
  if (f.instances.length === 0) return "Nothing calls it, so it is removed.";
  if (f.shared) return `It is compiled once for all types, because ${f.shared}.`;
  const specialized = f.generic ? `It has ${plural(f.instances.length, "specialization")}. ` : "";
  return specialized + (f.instances.some(instance => instance.size) ? "" : "It is inlined wherever it is called.");
}

function functionView(index, instance = 0) {
  index ??= Math.max(0, functions.findIndex(f => f.generic && f.instances.length));
  const f = functions[index];
  if (!f) return [make("p", {}, "There is no function to show.")];
  const fileIndex = fileIndexes.get(f.file) ?? lines.map(line => fileIndexes.get(line.file))[0] ?? 0;
  const isOwn = (file, line) => !f.line || file === fileIndex && f.line <= line && line <= f.endLine;
  const rowView = ([text, file, line, cost]) => {
    const row = make(`div.row.${cost && "costly"}.${cost}.${line && !isOwn(file, line) ? "foreign" : ""}`, { title: cost },
      make("span.n", {}, line ? String(line) : ""), make("span.text", {}, text));
    if (line) row.dataset.line = `${file}:${line}`;
    return row;
  };
  const stageView = (title, listings, missing) => paneView(title, listings.map(listing => listing.name).join(", "),
    listings.length ? listings.flatMap(listing => listing.rows.map(rowView)) : make("p.faint", {}, missing));
  const [generic, specialized, optimized] = f.stages.map(stage => (stage ?? []).map(i => data.listings[i]));
  const chosen = specialized.slice(instance, instance + 1), own = optimized.filter(listing => listing.name === chosen[0]?.name);
  const text = data.files[fileIndex].lines.map((line, i) => [line, fileIndex, i + 1, ""]).filter(row => isOwn(fileIndex, row[2]));
  const name = f => f.function ? `${f.function} (${baseName(f.file)}:${f.line})` : "top-level code";
  const size = ({ name, size }) => `${name}: ${size ? plural(size, "instruction") : "inlined"}`;
  return [
    make("div.tools", {}, chooser("Function", functions.map(name), index, i => `function/${i}`),
      f.instances.length > 1 && chooser("Specialization", f.instances.map(size), instance, i => `function/${index}/${i}`),
      make("span.faint", {}, fateOf(f), " Click a line to follow it through the stages.")),
    make("div.stages", {}, paneView("Source", data.files[fileIndex].name, text.map(rowView)),
      stageView("Generic", generic), stageView("Specialized", chosen, "It is never called."),
      stageView(own.length || !optimized.length ? "Optimized" : "Optimized, inlined into",
        own.length ? own : optimized.filter(listing => !specialized.some(other => other.name === listing.name)), "No code of it is left.")),
  ];
}

const views = new Map([["worst", worstView], ["source", sourceView], ["function", functionView]]);

function render() {
  const [wanted, ...numbers] = location.hash.slice(1).split("/"), name = views.has(wanted) ? wanted : "worst";
  for (const tab of document.querySelectorAll("nav a")) tab.ariaCurrent = tab.hash === `#${name}` ? "page" : null;
  const main = document.querySelector("main");
  main.replaceChildren(...views.get(name)(...numbers.map(Number)).flat().filter(Boolean));
  main.scrollTop = 0;
  main.querySelector("summary.chosen")?.scrollIntoView({ block: "center" });
  const pane = main.querySelector(".stages section:last-child .rows"), firstOwn = pane?.querySelector("[data-line]:not(.foreign)");
  if (firstOwn?.offsetTop > pane?.clientHeight / 2) pane.scrollTop = firstOwn.offsetTop - 40;
}

document.title = document.querySelector("h1").textContent =
  `${data.run ? "Profile" : "Costs"} of ${baseName(data.files.at(-1).name)}${data.files.length > 1 ? ` and ${plural(data.files.length - 1, "more file")}` : ""}`;
addEventListener("hashchange", render);
render();
