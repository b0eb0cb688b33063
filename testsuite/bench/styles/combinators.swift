// Parses and evaluates arithmetic with parser combinators, which are closures that wrap closures.
struct Parser<Output> {
    let run: (inout Substring) -> Output?

    func map<Other>(_ transform: @escaping (Output) -> Other) -> Parser<Other> { .init { run(&$0).map(transform) } }
    func then<Other>(_ next: Parser<Other>) -> Parser<(Output, Other)> {
        .init { input in
            let saved = input
            if let first = run(&input), let second = next.run(&input) { return (first, second) }
            input = saved
            return nil
        }
    }
    func or(_ other: Parser) -> Parser { Parser { run(&$0) ?? other.run(&$0) } }
    var many: Parser<[Output]> {
        .init { input in
            var all: [Output] = []
            while let one = run(&input) { all.append(one) }
            return all
        }
    }
}

func character(where matches: @escaping (Character) -> Bool) -> Parser<Character> {
    Parser { $0.first.map(matches) == true ? $0.removeFirst() : nil }
}
func symbol(_ wanted: Character) -> Parser<Character> { character { $0 == wanted }.then(character(where: \.isWhitespace).many).map { $0.0 } }
func deferred<T>(_ make: @escaping () -> Parser<T>) -> Parser<T> { Parser { make().run(&$0) } }

typealias Operation = (Int, Int) -> Int
func chain(_ operand: Parser<Int>, _ operations: KeyValuePairs<Character, Operation>) -> Parser<Int> {
    let choices = operations.map { sign, operation in symbol(sign).map { _ in operation } }
    return operand.then(choices.dropFirst().reduce(choices[0]) { $0.or($1) }.then(operand).many).map { first, rest in
        rest.reduce(first) { $1.0($0, $1.1) }
    }
}

enum Grammar {
    static let digit = character { $0.isNumber }
    static let number = digit.then(digit.many).map { Int(String([$0] + $1))! }
    static let atom: Parser<Int> = number.or(symbol("(").then(deferred { sum }).then(symbol(")")).map { $0.0.1 })
    static let product = chain(atom, ["*": (&*), "%": { $1 == 0 ? $0 : $0 % $1 }])
    static let sum: Parser<Int> = chain(product, ["+": (&+), "-": (&-)])
}

func sample(_ depth: Int, _ n: Int) -> String {
    depth == 0 ? String(n % 9973) : "(\(sample(depth - 1, n * 3 + 1))\(["+ ", "* ", "- ", "+"][n % 4])\(sample(depth - 1, n * 5 + 2)))"
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
let texts = (0..<20).map { sample(6, $0) }
var checksum = 0
for _ in 0..<scale * 2 {
    for text in texts {
        var input = text[...]
        checksum = checksum &* 31 &+ Grammar.sum.run(&input)! &+ input.count
    }
}
print(checksum)
