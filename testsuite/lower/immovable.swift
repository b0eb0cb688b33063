// Noncopyable values that must stay where they are.
// RUN: split-file %s %t && bash -c 'for f in %t/*.swift; do expect swc check $f || exit; done'

//--- captured_var.swift
struct R: ~Copyable { var id = 0; deinit {} }
func take(_ r: consuming R) {}
func f() { var r = R() // expected-error {{'r' is captured, so it needs a new value once it is consumed}}
  let c = { take(r) }
  r = R(); c() }

//--- captured_and_replaced.swift
struct R: ~Copyable { var id = 0; deinit {} }
func take(_ r: consuming R) {}
func f() { var r = R()
  let c = { take(r); r = R() }
  c() }

//--- pointer.swift
struct R: ~Copyable { var id = 0; deinit {} }
func take(_ r: consuming R) {}
func f(_ p: UnsafeMutablePointer<R>) {
  take(p.pointee) } // expected-error {{this would move a noncopyable value out of memory that keeps it; use 'move()' on the pointer}}

//--- deinit_field.swift
struct R: ~Copyable { var id = 0; deinit {} }
struct H: ~Copyable { var r = R(); deinit {} }
func take(_ r: consuming R) {}
func f() { let h = H()
  take(h.r) } // expected-error {{this would move a property out of 'H', whose deinit needs it; swap another one in instead}}

//--- own_field.swift
struct R: ~Copyable { var id = 0; deinit {} }
func take(_ r: consuming R) {}
struct H: ~Copyable { var r = R(); deinit {}
  func g() { take(r) } // expected-error {{this would move a property out of 'H', whose deinit needs it; swap another one in instead}}
  consuming func h() -> R { r } } // expected-error {{this would move a property out of 'H', whose deinit needs it; swap another one in instead}}

//--- in_deinit.swift
struct R: ~Copyable { var id = 0; deinit {} }
func take(_ r: consuming R) {}
struct H: ~Copyable { var r = R(); deinit { take(r) } }

//--- borrowed_switch.swift
struct R: ~Copyable { var id = 0; deinit {} }
enum E: ~Copyable { case a(R), b }
func take(_ r: consuming R) {}
func f(_ e: borrowing E) { switch e {
  case .a(let r): take(r) // expected-error {{'r' is only borrowed, so this cannot take it}}
  case .b: break } }

//--- switch_kinds.swift
struct R: ~Copyable { var id = 0; deinit {} }
func take(_ r: consuming R) {}
enum E: ~Copyable { case a(R), b
  consuming func f() { switch self { case .a(let r): take(r); case .b: break } } // expected-error {{'r' is only borrowed, so this cannot take it}}
  consuming func g() { switch self { case .a(var r): r.id = 1; take(r); case .b: break } }
  consuming func i() { if case .a(let r) = self { take(r) } }
  consuming func j() -> R? { switch self { case .a(let r): return r; case .b: return nil } }
}
func k() { let e = E.a(R())
  switch e { case .a(let r): take(r); case .b: break } } // expected-error {{'r' is only borrowed, so this cannot take it}}
func l(_ o: consuming R?) { switch o { case .some(let r): take(r); case .none: break } } // expected-error {{'r' is only borrowed, so this cannot take it}}
func m() { var e = E.b; e = .a(R())
  switch e { case .a(let r): take(r); case .b: break } } // expected-error {{'r' is only borrowed, so this cannot take it}}

//--- switch_gives_part.swift
struct R: ~Copyable { var id = 0; deinit {} }
func take(_ r: consuming R) {}
enum E: ~Copyable { case a(R), b }
func j(_ e: consuming E) -> R? { switch e { case .a(let r): return r; case .b: return nil } }

//--- copyable_var_borrows.swift
enum E: ~Copyable {
  case a([Int]), b
  func sorted() -> [Int] { switch self { case .a(var xs): xs.sort(); return xs; case .b: return [] } }
}
final class K { var e = E.b; func f() { switch e { case .a(var xs): xs.append(1); print(xs); case .b: break } } }
func g(_ e: borrowing E) { switch e { case .a(var xs): xs.append(1); print(xs); case .b: break } }
func h() {
  let e = E.a([1])
  switch e { case .a(var xs): xs.append(1); print(xs); case .b: break }
  print(e.sorted())
}
h()
