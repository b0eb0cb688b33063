// A generic matrix library over reals, complex numbers and a prime field, with elimination and least squares.
import Foundation

protocol Field: SignedNumeric {
    static func / (lhs: Self, rhs: Self) -> Self
    /// How good a pivot this value makes; zero means unusable.
    var weight: Double { get }
    var cell: String { get }
}

extension Field where Self: BinaryFloatingPoint {
    var weight: Double { magnitude < .ulpOfOne * 64 ? 0 : Double(magnitude) }
    var cell: String { String(format: "%9.4f", weight == 0 ? 0.0 : Double(self)) }
}
extension Double: Field {}
extension Float: Field {}

struct Complex: Field, ExpressibleByFloatLiteral {
    var re: Double, im: Double
    static let i = Complex(0, 1)
    init(_ re: Double, _ im: Double = 0) { self.re = re; self.im = im }
    init(integerLiteral value: Int) { self.init(Double(value)) }
    init(floatLiteral value: Double) { self.init(value) }
    init?(exactly source: some BinaryInteger) { self.init(Double(source)) }
    init(angle: Double) { self.init(cos(angle), sin(angle)) }
    var magnitude: Double { hypot(re, im) }
    var weight: Double { magnitude.weight }
    var cell: String { String(format: "%7.2f%+.2fi", abs(re) < 1e-9 ? 0.0 : re, abs(im) < 1e-9 ? 0.0 : im) }
    static func + (a: Self, b: Self) -> Self { Self(a.re + b.re, a.im + b.im) }
    static func - (a: Self, b: Self) -> Self { Self(a.re - b.re, a.im - b.im) }
    static func * (a: Self, b: Self) -> Self { Self(a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re) }
    static func / (a: Self, b: Self) -> Self {
        let norm: Double = b.re * b.re + b.im * b.im
        return a * Self(b.re / norm, -b.im / norm)
    }
    static func *= (a: inout Self, b: Self) { a = a * b }
}

protocol Prime { static var value: Int { get } }
enum Seven: Prime { static let value = 7 }
enum Large: Prime { static let value = 998_244_353 }

struct Residue<P: Prime>: Field {
    let magnitude: Int
    init(integerLiteral n: Int) { magnitude = (n % P.value + P.value) % P.value }
    init?<T: BinaryInteger>(exactly source: T) { self.init(integerLiteral: Int(source)) }
    var weight: Double { magnitude == 0 ? 0 : 1 }
    var cell: String { " \(magnitude)" }
    static func + (a: Self, b: Self) -> Self { .init(integerLiteral: a.magnitude + b.magnitude) }
    static func - (a: Self, b: Self) -> Self { .init(integerLiteral: a.magnitude - b.magnitude) }
    static func * (a: Self, b: Self) -> Self { .init(integerLiteral: a.magnitude * b.magnitude) }
    static func / (a: Self, b: Self) -> Self { a * power(b, P.value - 2, one: 1, times: *) }
    static func *= (a: inout Self, b: Self) { a = a * b }
}

func power<T>(_ base: T, _ exponent: Int, one: T, times: (T, T) -> T) -> T {
    (0..<Int.bitWidth - exponent.leadingZeroBitCount).reversed().reduce(one) { result, bit in
        let squared = times(result, result)
        return exponent >> bit & 1 == 1 ? times(squared, base) : squared
    }
}

struct Matrix<Scalar> {
    let rows: Int, columns: Int
    private var storage: [Scalar]

    init(rows: Int, columns: Int, _ entry: (_ row: Int, _ column: Int) throws -> Scalar) rethrows {
        self.rows = rows
        self.columns = columns
        storage = try (0..<rows * columns).map { try entry($0 / columns, $0 % columns) }
    }

    subscript(row: Int, column: Int) -> Scalar {
        get { storage[row * columns + column] }
        set { storage[row * columns + column] = newValue }
    }

    subscript<R: RangeExpression, C: RangeExpression>(rows r: R, columns c: C) -> Matrix where R.Bound == Int, C.Bound == Int {
        let down = r.relative(to: 0..<rows), across = c.relative(to: 0..<columns)
        return Matrix(rows: down.count, columns: across.count) { self[down.lowerBound + $0, across.lowerBound + $1] }
    }

    var transposed: Matrix { Matrix(rows: columns, columns: rows) { self[$1, $0] } }
    func converted<T>(_ transform: (Scalar) -> T) -> Matrix<T> { .init(rows: rows, columns: columns) { transform(self[$0, $1]) } }
    static func | (a: Matrix, b: Matrix) -> Matrix {
        Matrix(rows: a.rows, columns: a.columns + b.columns) { $1 < a.columns ? a[$0, $1] : b[$0, $1 - a.columns] }
    }
}

extension Matrix: RandomAccessCollection, MutableCollection {
    var startIndex: Int { 0 }
    var endIndex: Int { rows }
    subscript(row: Int) -> [Scalar] {
        get { Array(storage[row * columns..<(row + 1) * columns]) }
        set { storage.replaceSubrange(row * columns..<(row + 1) * columns, with: newValue) }
    }
}

extension Matrix: ExpressibleByArrayLiteral {
    init(arrayLiteral lines: [Scalar]...) { self.init(rows: lines.count, columns: lines[0].count) { lines[$0][$1] } }
}
extension Matrix: Equatable where Scalar: Equatable {}

infix operator •: MultiplicationPrecedence
func • <S: Sequence>(a: S, b: S) -> S.Element where S.Element: Numeric { zip(a, b).map(*).reduce(0, +) }

extension Matrix where Scalar: Numeric {
    static func identity(_ n: Int) -> Matrix { Matrix(rows: n, columns: n) { $0 == $1 ? 1 : 0 } }
    static func - (a: Matrix, b: Matrix) -> Matrix { Matrix(rows: a.rows, columns: a.columns) { a[$0, $1] - b[$0, $1] } }
    static func * (k: Scalar, m: Matrix) -> Matrix { m.converted { k * $0 } }
    static func * (m: Matrix, v: [Scalar]) -> [Scalar] { m.map { $0 • v } }
    static func * (a: Matrix, b: Matrix) -> Matrix {
        precondition(a.columns == b.rows, "shapes \(a.rows)x\(a.columns) and \(b.rows)x\(b.columns) do not fit")
        let flipped = b.transposed
        return Matrix(rows: a.rows, columns: b.columns) { a[$0] • flipped[$1] }
    }
    func raised(to n: Int) -> Matrix { power(self, n, one: .identity(rows), times: *) }
}

enum AlgebraError: Error { case notSquare(Int, Int), singular(column: Int) }

extension Matrix where Scalar: Field {
    @discardableResult
    private mutating func eliminate() throws -> Scalar {
        var determinant: Scalar = 1
        for step in indices {
            let best = (step..<rows).max { self[$0, step].weight < self[$1, step].weight }!
            guard self[best, step].weight > 0 else { throw AlgebraError.singular(column: step) }
            if best != step {
                swapAt(best, step)
                determinant.negate()
            }
            let pivot = self[step, step]
            determinant *= pivot
            self[step] = self[step].map { $0 / pivot }
            for other in indices where other != step {
                let factor = self[other, step]
                for column in step..<columns { self[other, column] -= factor * self[step, column] }
            }
        }
        return determinant
    }

    var determinant: Scalar {
        var copy = self
        return (try? copy.eliminate()) ?? .zero
    }

    func solving(_ right: Matrix) throws -> Matrix {
        guard rows == columns else { throw AlgebraError.notSquare(rows, columns) }
        var joined = self | right
        try joined.eliminate()
        return joined[rows: 0..., columns: columns...]
    }

    var inverse: Matrix {
        get throws { try solving(.identity(rows)) }
    }

    func show(_ title: String) {
        print(title)
        for row in self { print(row.map(\.cell).joined(separator: " ")) }
    }
}

let a: Matrix<Double> = [[4, -2, 1], [3, 6, -4], [2, 1, 8]]
try a.inverse.show("inverse, determinant \(a.determinant.cell)")
try (a * a.inverse - 2 * Matrix.identity(3)).show("A / A - 2I")
a[rows: ...1, columns: 1...].converted(Float.init).raised(to: 3).show("corner cubed, single precision")

let samples = stride(from: 0.0, through: 3.0, by: 0.25).map { (x: $0, y: exp($0 / 2)) }
let design = Matrix(rows: samples.count, columns: 3) { pow(samples[$0].x, Double($1)) }
let observed = Matrix(rows: samples.count, columns: 1) { row, _ in samples[row].y }
try (design.transposed * design).solving(design.transposed * observed).transposed.show("quadratic fit")

let symmetric = a.transposed * a
var direction = [1.0, 1, 1]
for _ in 1...200 {
    let image = symmetric * direction
    let length = sqrt(image • image)
    direction = image.map { $0 / length }
}
print("dominant eigenvalue", (direction • (symmetric * direction)).cell)

let fourier = Matrix(rows: 4, columns: 4) { Complex(angle: -.pi / 2 * Double($0 * $1)) }
let signal: Matrix<Complex> = [[1, 2.5, .i, -1]]
(signal * fourier).show("spectrum")
try (signal * fourier * fourier.inverse).show("recovered")

let key: Matrix<Residue<Seven>> = [[2, 3, 1], [0, 5, 4], [6, 1, 1]]
try key.inverse.show("modulo seven, exact: \(key * key.inverse == .identity(3))")
([[1, 1], [1, 0]] as Matrix<Residue<Large>>).raised(to: 1_000_000_000_000).show("a distant recurrence")
print(Array(Matrix<Int>(rows: 3, columns: 3, +).raised(to: 4).reversed()))

for bad: Matrix<Double> in [[[1, 2], [2, 4]], [[1, 2, 3]]] {
    do { try bad.inverse.show("unexpected") } catch { print(type(of: bad), error) }
}
