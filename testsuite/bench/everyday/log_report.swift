// Splits lines of text into records, then groups and ranks them.
struct Record {
    let user: String, path: String
    let status: Int, bytes: Int

    init?(_ line: String) {
        let fields = line.split(separator: " ")
        guard fields.count == 4, let status = Int(fields[2]), let bytes = Int(fields[3]) else { return nil }
        (user, path, self.status, self.bytes) = (String(fields[0]).lowercased(), String(fields[1]), status, bytes)
    }
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
var total = 0
for round in 0..<scale {
    let lines = (0..<5000).map { "User\(($0 * 31 + round) % 97) /api/v1/items/\($0 % 211)/detail \($0 % 9 == 0 ? 404 : 200) \($0 * 7 % 1500)" }
    let records = lines.compactMap(Record.init)
    let byUser = Dictionary(grouping: records.filter { $0.status == 200 && $0.path.hasPrefix("/api") }, by: \.user)
    let ranking = byUser.mapValues { $0.map(\.bytes).reduce(0, +) }.sorted { ($1.value, $0.key) < ($0.value, $1.key) }
    total += ranking.prefix(5).map(\.value).reduce(0, +) + Set(records.map(\.path)).count
}
print("total", total)
