// Arbitrary-precision arithmetic written as a value type with operators.
struct Natural: CustomStringConvertible {
    static let base = 1_000_000_000
    var limbs: [Int]

    init(_ value: Int) { limbs = [value] }
    init(limbs: [Int]) {
        self.limbs = limbs
        while self.limbs.count > 1 && self.limbs.last == 0 { self.limbs.removeLast() }
    }

    static func + (a: Natural, b: Natural) -> Natural {
        var sum: [Int] = [], carry = 0
        for i in 0..<max(a.limbs.count, b.limbs.count) {
            carry += (i < a.limbs.count ? a.limbs[i] : 0) + (i < b.limbs.count ? b.limbs[i] : 0)
            sum.append(carry % base)
            carry /= base
        }
        return Natural(limbs: sum + [carry])
    }

    static func * (a: Natural, b: Natural) -> Natural {
        var product = [Int](repeating: 0, count: a.limbs.count + b.limbs.count)
        for (i, x) in a.limbs.enumerated() {
            var carry = 0
            for (j, y) in b.limbs.enumerated() {
                (carry, product[i + j]) = (product[i + j] + x * y + carry).quotientAndRemainder(dividingBy: base)
            }
            product[i + b.limbs.count] += carry
        }
        return Natural(limbs: product)
    }

    var description: String {
        limbs.reversed().map { String(repeating: "0", count: 9 - String($0).count) + String($0) }.joined()
    }
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
var digits = 0
for round in 0..<scale {
    var (a, b) = (Natural(0), Natural(1))
    for _ in 0..<3000 + round { (a, b) = (b, a + b) }
    let factorial = (1...1000).map(Natural.init).reduce(Natural(1), *)
    digits += (factorial * factorial * b).description.compactMap(\.wholeNumberValue).reduce(0, +)
}
print("digits", digits)
