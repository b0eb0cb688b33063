// RUN: expect swc check %s

struct Point { var x = 0, y = 0 }
enum Shape { case dot, line(Int, Bool?) }
protocol Piece { func fits(_ other: Self) -> Bool }

func members(text: String, point: Point?, piece: any Piece) {
  print(text.nope.count) // expected-error {{value of type 'String' has no member 'nope'}}
  print(point.x) // expected-error {{this is the optional 'Point?'}}
  print(Point.x) // expected-error {{instance member 'x' cannot be used on the type 'Point'}}
  print(piece.fits(piece)) // expected-error {{takes 'Self' or an associated type}}
}

func conversions(count: Int, maybe: Int?) {
  let _: String = count // expected-error {{the variable is of type 'String', but this is 'Int'}}
  let _: Int = maybe // expected-error {{this is the optional 'Int?', where 'Int' is expected}}
  print(count + 1.5 * Double(count)) // expected-error {{operator '+' cannot be applied to}}
  print(Point(y: 1, x: 2)) // expected-error {{argument labels}}
  let _: UInt8 = 256 // expected-error {{the literal 256 does not fit in 'UInt8'}}
}

func closures(values: [Int]) {
  print(values.map { value in
    let doubled = value * 2
    return doubled.missing // expected-error {{has no member 'missing'}}
  })
  print(values.filter { a, b in a < b }) // expected-error {{closure}}
}

func cases(shape: Shape) {
  switch shape { // expected-error {{no case matches '.line(_, .some(false))'}}
  case .dot, .line(_, nil), .line(_, true?): break
  }
}

func oneMistakeGivesOneError() {
  let value = unknown() // expected-error {{cannot find 'unknown' in scope}}
  print(value + 1, value.count, [value].map { $0 })
}

enum Level: Int { case low = "l" } // expected-error {{does not suit the raw type 'Int'}}
enum Letter: Character { case a } // expected-error {{needs a raw value}}

struct Port {
  init?(text: String) { return nil }
  init() { self.init(text: "") } // expected-error {{must force a failable one}}
}

protocol Twin { func twin() -> Self }
class Sheep: Twin { func twin() -> Sheep { self } } // expected-error {{it must give 'Self'}}

func localType(_ limit: Int) {
  struct Gauge { func read() -> Int { limit } } // expected-error {{cannot use the function's variable 'limit'}}
}
