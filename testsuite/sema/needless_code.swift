// Warnings of code that cannot run, or that has no effect.
// RUN: expect swc check %s

func t() throws {}
func a() { var x = 1 // expected-warning {{variable 'x' is set but never read}}
  x = 2 }
func c() { fatalError()
  print(1) } // expected-warning {{this code will never run}}
enum E { case a, b }
func d(_ e: E) { switch e { case .a, .b: break
  default: break } } // expected-warning {{this 'default' will never run, since every case is matched before it}}
func e() { do { print(1) }
  catch { print(error) } } // expected-warning {{this 'catch' will never run, since nothing in the 'do' block can throw}}
func f() { try print(1) } // expected-warning {{nothing here can throw, so 'try' is not needed}}
func h(_ o: Int?) { print("\(o)") } // expected-warning {{this optional prints as 'Optional(...)' or 'nil'; give it a default with '??', or use 'String(describing:)'}}
func i(_ o: Int) { print(o ?? 2) } // expected-warning {{this will never be used, since the left side of '??' is 'Int' and not an optional}}
func k(_ o: Int) { if o == nil {} } // expected-warning {{a value of type 'Int' is never 'nil'}}
func l(_ e: E) { switch e { case .a: break
  case .a: break // expected-warning {{an earlier pattern matches all that this one does}}
  case .b: break } }
func o(_ x: Int?) { if let y = x { print(1) } } // expected-warning {{'y' is never used; replace it with '_' or remove it}}
