// A local function that nothing calls is checked like any other.
// RUN: expect swc check %s

func outer<T>(_ value: T) {
  var total = 0
  func fine() -> () -> T { total += 1; return { total += 1; return value } }
  func open(_ flag: Bool) -> Int {
    if flag { return total }
  } // expected-error {{can reach its end}}
  func early() {
    let late: Int
    print(late) // expected-error {{may have no value yet}}
  }
}

func escape(_ count: inout Int) -> () -> Void {
  return { func unused() { count += 1 } } // expected-error {{cannot use the inout parameter 'count'}}
}
