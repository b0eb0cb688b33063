// Arbitrary-precision naturals as a value type with operators: the digits of pi, Fibonacci numbers and powers.
struct Natural: Comparable, ExpressibleByIntegerLiteral, CustomStringConvertible {
    private(set) var words: [UInt64]
    init(integerLiteral value: UInt64) { self.init([value]) }
    init(_ words: [UInt64]) { self.words = words; while self.words.last == 0 { self.words.removeLast() } }
    subscript(i: Int) -> UInt64 { i < words.count ? words[i] : 0 }

    static func < (a: Natural, b: Natural) -> Bool {
        a.words.count != b.words.count ? a.words.count < b.words.count : a.words.reversed().lexicographicallyPrecedes(b.words.reversed())
    }
    static func + (a: Natural, b: Natural) -> Natural {
        var result: [UInt64] = [], carry = false
        for i in 0..<max(a.words.count, b.words.count) {
            let (partial, first) = a[i].addingReportingOverflow(b[i])
            let (sum, second) = partial.addingReportingOverflow(carry ? 1 : 0)
            result.append(sum)
            carry = first || second
        }
        return Natural(carry ? result + [1] : result)
    }
    static func - (a: Natural, b: Natural) -> Natural {
        var borrow: UInt64 = 0
        return Natural(a.words.enumerated().map { i, word in
            let (partial, first) = word.subtractingReportingOverflow(b[i])
            let (difference, second) = partial.subtractingReportingOverflow(borrow)
            borrow = first || second ? 1 : 0
            return difference
        })
    }
    static func * (a: Natural, b: Natural) -> Natural {
        var result = [UInt64](repeating: 0, count: a.words.count + b.words.count)
        for (i, x) in a.words.enumerated() {
            var carry: UInt64 = 0
            for (j, y) in b.words.enumerated() {
                let (high, low) = x.multipliedFullWidth(by: y)
                let (partial, first) = result[i + j].addingReportingOverflow(low)
                let (sum, second) = partial.addingReportingOverflow(carry)
                result[i + j] = sum
                carry = high + (first ? 1 : 0) + (second ? 1 : 0)
            }
            result[i + b.words.count] = carry
        }
        return Natural(result)
    }
    func divided(by divisor: UInt64) -> (quotient: Natural, remainder: UInt64) {
        var result = words, remainder: UInt64 = 0
        for i in words.indices.reversed() { (result[i], remainder) = divisor.dividingFullWidth((remainder, words[i])) }
        return (Natural(result), remainder)
    }
    var description: String {
        var rest = self, groups: [String] = []
        while rest > 0 {
            let (quotient, remainder) = rest.divided(by: 1_000_000_000)
            let digits = String(remainder)
            groups.append(quotient > 0 ? String(repeating: "0", count: 9 - digits.count) + digits : digits)
            rest = quotient
        }
        return groups.isEmpty ? "0" : groups.reversed().joined()
    }
}

func power(_ base: Natural, _ n: Int) -> Natural { n == 0 ? 1 : n % 2 == 1 ? base * power(base, n - 1) : power(base * base, n / 2) }

func arctangent(ofOneOver x: UInt64, unit: Natural) -> Natural {
    var term = unit.divided(by: x).quotient, total = term, n: UInt64 = 1
    while term > 0 {
        term = term.divided(by: x * x).quotient
        n += 2
        let part = term.divided(by: n).quotient
        total = n % 4 == 3 ? total - part : total + part
    }
    return total
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
var checksum = 0
for round in 0..<scale {
    let unit = power(10, 1500 + round)
    let pi = 16 * arctangent(ofOneOver: 5, unit: unit) - 4 * arctangent(ofOneOver: 239, unit: unit)
    var (a, b): (Natural, Natural) = (0, 1)
    for _ in 0..<3000 { (a, b) = (b, a + b) }
    for number in [pi, a, power(a, 20).divided(by: 7).quotient - power(b, 19)] { checksum = number.words.reduce(checksum) { $0 &* 31 &+ Int($1 >> 1) } }
    checksum &+= pi.description.filter { $0 == "7" }.count
}
print(checksum)
