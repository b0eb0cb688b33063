// RUN: expect swc check %s

@propertyWrapper struct Plain { var wrappedValue: Int }
struct Holder { @Plain let size: Int } // expected-error {{applies only to a single stored 'var'}}
@propertyWrapper struct Empty {} // expected-error {{a property 'wrappedValue'}}
@resultBuilder struct Idle {} // expected-error {{'buildBlock'}}
@dynamicMemberLookup struct Closed {} // expected-error {{subscript(dynamicMember:)}}
@dynamicCallable struct Deaf {} // expected-error {{'dynamicallyCall'}}
@frozen struct Hidden {} // expected-error {{public structs}}
@usableFromInline public func shown() {} // expected-error {{internal and package}}
@inlinable private func secret() {} // expected-error {{not private}}
@inline(sometimes) func unsure() {} // expected-error {{@inline(never)}}
@rethrows protocol Source {} // expected-error {{not supported yet}}

func helper() -> Int { 1 }
@usableFromInline func offered() -> Int { 1 }
@inlinable public func leaks() -> Int { helper() + offered() } // expected-error {{'helper()' is internal}}
public func defaults(_ n: Int = helper()) {} // expected-error {{default argument}}

@available(*, unavailable, message: "it is gone") func gone() {}
@available(swift, obsoleted: 5, renamed: "fresh") func stale() {}
@available(*, unavailable) struct Removed {}
@available(*, deprecated, message: "count instead") func old() {}
@available(*, deprecated) func alsoOld() { old() }
func uses(_: Removed) {} // expected-error {{'Removed' is unavailable}}
func calls() {
  old() // expected-warning {{'old()' is deprecated: count instead}}
  gone() // expected-error {{is unavailable: it is gone}}
  stale() // expected-error {{is unavailable; use 'fresh'}}
}
