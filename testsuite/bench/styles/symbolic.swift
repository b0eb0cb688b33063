// Differentiates and simplifies expressions, and keeps them in a persistent red-black tree. All are recursive enums.
indirect enum Term: Equatable {
    case number(Int), variable(String)
    case sum(Term, Term), product(Term, Term), power(Term, Int)

    func derivative(by name: String) -> Term {
        switch self {
        case .number: return .number(0)
        case .variable(let own): return .number(own == name ? 1 : 0)
        case let .sum(a, b): return .sum(a.derivative(by: name), b.derivative(by: name))
        case let .product(a, b): return .sum(.product(a.derivative(by: name), b), .product(a, b.derivative(by: name)))
        case let .power(a, n): return .product(.product(.number(n), .power(a, n - 1)), a.derivative(by: name))
        }
    }

    var simplified: Term {
        switch self {
        case let .sum(a, b):
            switch (a.simplified, b.simplified) {
            case let (.number(x), .number(y)): return .number(x &+ y)
            case let (.number(0), other), let (other, .number(0)): return other
            case let (x, y) where x == y: return .product(.number(2), x)
            case let (x, y): return .sum(x, y)
            }
        case let .product(a, b):
            switch (a.simplified, b.simplified) {
            case let (.number(x), .number(y)): return .number(x &* y)
            case (.number(0), _), (_, .number(0)): return .number(0)
            case let (.number(1), other), let (other, .number(1)): return other
            case let (x, y): return .product(x, y)
            }
        case .power(_, 0): return .number(1)
        case let .power(a, 1): return a.simplified
        default: return self
        }
    }

    func value(_ values: [String: Int]) -> Int {
        switch self {
        case .number(let n): n
        case .variable(let name): values[name] ?? 0
        case let .sum(a, b): a.value(values) &+ b.value(values)
        case let .product(a, b): a.value(values) &* b.value(values)
        case let .power(a, n): repeatElement(a.value(values), count: n).reduce(1, &*)
        }
    }
}

enum Color { case red, black }
indirect enum Tree<Key: Comparable> {
    case empty, node(Color, Tree, Key, Tree)

    func inserting(_ key: Key) -> Tree {
        guard case let .node(_, left, top, right) = adding(key) else { fatalError() }
        return .node(.black, left, top, right)
    }
    private func adding(_ key: Key) -> Tree {
        guard case let .node(color, left, own, right) = self else { return .node(.red, .empty, key, .empty) }
        if key < own { return Tree.node(color, left.adding(key), own, right).balanced }
        return own < key ? Tree.node(color, left, own, right.adding(key)).balanced : self
    }
    private var balanced: Tree {
        switch self {
        case let .node(.black, .node(.red, .node(.red, a, x, b), y, c), z, d), let .node(.black, .node(.red, a, x, .node(.red, b, y, c)), z, d),
             let .node(.black, a, x, .node(.red, .node(.red, b, y, c), z, d)), let .node(.black, a, x, .node(.red, b, y, .node(.red, c, z, d))):
            return .node(.red, .node(.black, a, x, b), y, .node(.black, c, z, d))
        default: return self
        }
    }
    var keys: [Key] { if case let .node(_, left, key, right) = self { left.keys + [key] + right.keys } else { [] } }
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
var checksum = 0
for round in 0..<scale {
    let x = Term.variable("x"), y = Term.variable("y")
    var term = Term.product(.power(.sum(.product(x, y), .number(round)), 9), .product(.power(.sum(x, .power(y, 3)), 7), x))
    for step in 0..<6 { term = term.derivative(by: step % 3 == 0 ? "y" : "x").simplified }
    let seed = term.value(["x": 2, "y": 3]) & 0xffff
    let tree = (0..<2000).reduce(Tree.empty) { $0.inserting(($1 * 7919 + seed) % 10007) }
    checksum = tree.keys.reduce(checksum) { $0 &* 31 &+ $1 }
}
print(checksum)
