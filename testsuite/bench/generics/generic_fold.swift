// Measures iterating over a generic sequence and calling a closure of a generic type.
/* generic */ func fold<S: Sequence, R>(_ items: S, _ start: R, _ combine: (R, S.Element) -> R) -> R {
    var result = start
    for item in items { result = combine(result, item) }
    return result
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
let numbers = Array(0..<1000)
var checksum = 0
for _ in 0..<scale * 200 { checksum = fold(numbers, checksum) { $0 &* 31 &+ $1 } }
print(checksum)
