// Keeps a dependency graph in dictionaries of arrays and sets: ordering, closure and grouping.
struct Graph<Node: Hashable & Comparable> {
    private(set) var edges: [Node: [Node]] = [:]

    mutating func add(_ node: Node, needs other: Node) {
        if edges[other] == nil { edges[other] = [] }
        if edges[node] == nil { edges[node] = [] }
        edges[node]!.append(other)
    }

    func ordered() -> [Node] {
        var waiting = edges.mapValues { $0.count }
        var users: [Node: [Node]] = [:]
        for (node, needs) in edges { for need in needs { users[need, default: []].append(node) } }
        var ready = waiting.filter { $0.value == 0 }.map { $0.key }.sorted(), result: [Node] = []
        while !ready.isEmpty {
            let node = ready.removeFirst()
            result.append(node)
            for user in (users[node] ?? []).sorted() {
                waiting[user]! -= 1
                if waiting[user] == 0 { ready.append(user) }
            }
        }
        return result
    }

    func closures() -> [Node: Set<Node>] {
        var all: [Node: Set<Node>] = [:]
        for node in ordered() {
            all[node] = edges[node]!.reduce(into: Set(edges[node]!)) { $0.formUnion(all[$1]!) }
        }
        return all
    }
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
var state = 12345, checksum = 0
func random(_ limit: Int) -> Int { state = (state * 1103515245 + 12345) % 2147483648; return state / 256 % limit }
for _ in 0..<scale * 2 {
    var graph = Graph<String>()
    for i in 1..<300 { for _ in 0...random(3) { graph.add("package/module\(i)", needs: "package/module\(random(i))") } }
    let closures = graph.closures()
    let bySize = Dictionary(grouping: closures.keys) { closures[$0]!.count }
    for (size, nodes) in bySize.sorted(by: { $0.key < $1.key }) {
        let common = nodes.dropFirst().reduce(closures[nodes[0]]!) { $0.intersection(closures[$1]!) }
        checksum = checksum &* 31 &+ size * nodes.count &+ common.count
    }
}
print(checksum)
