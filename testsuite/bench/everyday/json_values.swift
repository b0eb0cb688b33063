// Parses, edits and prints JSON held in a recursive enum.
enum JSON {
    case null, number(Int), text(String), list([JSON]), object([String: JSON])

    mutating func append(_ value: JSON) {
        if case .list(var items) = self {
            items.append(value)
            self = .list(items)
        }
    }

    var weight: Int {
        switch self {
        case .null: 0
        case .number(let n): n
        case .text(let s): s.count
        case .list(let items): items.reduce(1) { $0 + $1.weight }
        case .object(let fields): fields.values.map(\.weight).reduce(1, +)
        }
    }

    var rendered: String {
        switch self {
        case .null: "null"
        case .number(let n): String(n)
        case .text(let s): "\"\(s)\""
        case .list(let items): "[" + items.map(\.rendered).joined(separator: ",") + "]"
        case .object(let fields):
            "{" + fields.sorted { $0.key < $1.key }.map { "\"\($0.key)\":\($0.value.rendered)" }.joined(separator: ",") + "}"
        }
    }
}

struct Parser {
    struct Failure: Error { let offset: Int }
    let input: [Character]
    var position = 0

    mutating func eat(_ c: Character) -> Bool {
        guard position < input.count, input[position] == c else { return false }
        position += 1
        return true
    }

    mutating func string() -> String {
        var result = ""
        while !eat("\"") {
            result.append(input[position])
            position += 1
        }
        return result
    }

    mutating func value() throws -> JSON {
        if eat("\"") { return .text(string()) }
        if eat("[") {
            var items: [JSON] = []
            while !eat("]") { items.append(try value()); _ = eat(",") }
            return .list(items)
        }
        if eat("{") {
            var fields: [String: JSON] = [:]
            while eat("\"") {
                let key = string()
                guard eat(":") else { throw Failure(offset: position) }
                fields[key] = try value()
                _ = eat(",")
            }
            guard eat("}") else { throw Failure(offset: position) }
            return .object(fields)
        }
        if eat("n") { position += 3; return .null }
        var number = 0
        while let digit = input[position].wholeNumberValue { number = number * 10 + digit; position += 1 }
        return .number(number)
    }
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
var total = 0
for round in 0..<scale * 8 {
    var document = JSON.list([])
    for i in 0..<200 {
        document.append(.object(["id": .number(i + round), "name": .text("item\(i)"), "tags": .list([.null, .number(i % 7)])]))
    }
    var parser = Parser(input: Array(document.rendered))
    total += try parser.value().weight
}
print("total", total)
