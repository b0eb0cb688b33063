// Writes a table as CSV, reads it back a character at a time, and lays it out in padded columns.
func quoted(_ field: String) -> String {
    guard field.contains(",") || field.contains("\"") else { return field }
    var result = "\""
    for character in field {
        if character == "\"" { result += "\"\"" } else { result.append(character) }
    }
    return result + "\""
}

func parse(_ text: String) -> [[String]] {
    var rows: [[String]] = [], row: [String] = [], field = ""
    var inQuotes = false
    var index = text.startIndex
    while index < text.endIndex {
        let character = text[index]
        index = text.index(after: index)
        switch (character, inQuotes) {
        case ("\"", true) where index < text.endIndex && text[index] == "\"":
            field.append("\"")
            index = text.index(after: index)
        case ("\"", _): inQuotes.toggle()
        case (",", false): row.append(field); field = ""
        case ("\n", false): row.append(field); rows.append(row); row = []; field = ""
        default: field.append(character)
        }
    }
    return rows
}

extension String {
    func padded(to width: Int) -> String { self + String(repeating: " ", count: max(0, width - count)) }
    var titled: String { split(separator: " ").map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined(separator: " ") }
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
let names = ["ada lovelace", "grace hopper", "hopper, grace", "the \"analytical\" engine", "zoë", "edsger wybe dijkstra"]
var checksum = 0
for round in 0..<scale * 4 {
    let table = (0..<250).map { (i: Int) -> [String] in
        let name = names[(i + round) % names.count], price = "\(i * 37 % 1000).\(i % 100)"
        return [String(i + round), name, price, i % 3 == 0 ? "yes" : "no"]
    }
    let rows = parse(table.map { $0.map(quoted).joined(separator: ",") + "\n" }.joined())
    precondition(rows == table)
    let widths = (0..<4).map { column in rows.map { $0[column].count }.max()! }
    var report = ""
    for row in rows where !row[1].hasPrefix("the") {
        for (field, width) in zip(row, widths) { report += field.titled.padded(to: width + 2) }
        report += String(row[1].reversed()) + "\n"
    }
    checksum = checksum &* 31 &+ report.filter { $0.isLetter }.count &+ rows.compactMap { Double($0[2]) }.count
}
print(checksum)
