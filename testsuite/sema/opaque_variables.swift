// A variable of type 'some P' hides the type of its value.
// RUN: swc run --verify %s | FileCheck --match-full-lines %s

protocol Shape { var sides: Int { get set } }
extension Shape { var name: String { "shape" } }
struct Square: Shape { var sides = 4; var name: String { "square" } }
let global: some Shape = Square()
struct Holder<T> { var held: some Shape = Square(); static var all: [some Shape] { [Square()] }; lazy var late: some Shape = Square() }
enum Stock { static let one: (some Shape)? = Square() }
func local<T: Shape>(_ shape: T) {
  var own: some Shape = shape
  own.sides += 1
  let list: some Collection<Int> = [1, 2], copy = own
  own = copy
  print(own.name, own.sides, type(of: own), list.map { $0 + 1 }, { own.sides }())
}
local(Square())
var holder = Holder<Int>()
print(global.name, holder.held.name, holder.late.name, Stock.one!.name, global is Square)

// CHECK: shape 5 Square [2, 3] 5
// CHECK-NEXT: shape shape shape shape true
