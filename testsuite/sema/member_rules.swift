// RUN: expect swc check %s

struct Point { var x = 0; func move() {} }
extension Point {
  func move() {} // expected-error {{invalid redeclaration of 'move()'}}
  init(x: Int) { self.x = x } // expected-error {{invalid redeclaration of 'init(x:)'}}
  mutating func settle() { self.x = x } // expected-error {{assigns a variable to itself}}
  lazy var late: Int { 1 } // expected-error {{'lazy' needs}}
  var risky: Int { get throws { 1 } set {} } // expected-error {{cannot have a setter}}
}

protocol Shape {}
class Base {
  init(size: Int) {}
  convenience init() { self.init(size: 1) }
  var fixed: Int { 1 }
  var anything: Any = 1
  var twin: Self? // expected-error {{cannot be of type 'Self'}}
  func shape() -> Shape { fatalError() }
  func list() -> [Int] { [] }
}
class Derived: Base {
  override convenience init() { self.init(size: 2) } // expected-error {{only a designated initializer}}
  override var fixed: Int { didSet {} } // expected-error {{nothing to observe}}
  override var anything: Int { get { 1 } set {} } // expected-error {{cannot override one of type 'Any'}}
  override func shape() -> Int { 1 } // expected-error {{does not override}}
  override func list() -> [String] { [] } // expected-error {{does not override}}
}

enum Nothing: Int {} // expected-error {{without cases}}
enum Ratio: Double { case half = 0.5, next } // expected-error {{needs a raw value}}
enum Hollow { case empty() } // expected-error {{no associated value}}

struct Failure: Error {}
func fails() throws {}
func converts(_ body: () throws -> Void) rethrows { do { try body() } catch { throw Failure() } }
func invents(_ body: () throws -> Void) rethrows { do { try fails() } catch { throw Failure() } } // expected-error {{'rethrows'}}
func sourceless<T>(_ body: () -> T) rethrows {} // expected-error {{needs a parameter that is a throwing function}}
func lazily(_ body: @autoclosure (Int) -> Int) {} // expected-error {{takes no arguments}}

func statements(_ n: Int) {
  print(Int) // expected-error {{a type is not a value}}
  print(if n > 0 { 1 } else { 2 }) // expected-error {{only to a variable}}
  _ = { [weak n] in n } // expected-error {{only to classes}}
  switch (n, n) { case (let a, 0), (0, var a): print(a); default: break } // expected-error {{in every pattern}}
  static var count = 0 // expected-error {{'static' applies only}}
  outer: while true { outer: while true {} } // expected-error {{already has the label}}
}
func block(_ n: Int) {
  { print(n) } // expected-error {{never called}}
}

class Careful {
  private(set) var count = 0
  func run(_ work: () throws -> Void) rethrows {}
}
class Careless: Careful {
  override var count: Int { didSet {} } // expected-error {{nothing to observe}}
  override func run(_ work: () throws -> Void) throws {} // expected-error {{may throw where}}
}

protocol SharedCell { var value: Int { get nonmutating set } }
struct OwnCell: SharedCell { var value = 0 } // expected-error {{does not conform}}
