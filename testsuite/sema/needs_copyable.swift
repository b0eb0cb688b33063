// Noncopyable values stay out of what would copy them.
// RUN: split-file %s %t && bash -c 'for f in %t/*.swift; do expect swc check $f || exit; done'

//--- array.swift
struct F: ~Copyable {}
func g() { let a = [F()] // expected-error {{a collection or tuple cannot hold the noncopyable type 'F'}}
_ = a }

//--- tuple.swift
struct F: ~Copyable {}
func g() { let t = (F(), 1) // expected-error {{a collection or tuple cannot hold the noncopyable type 'F'}}
_ = t }

//--- conditionally_copyable.swift
struct Box<T: ~Copyable>: ~Copyable { var value: T }
extension Box: Copyable where T: Copyable {}
struct F: ~Copyable {}
func id<T>(_ t: T) {}
func look<T>(_ t: borrowing T) where T: ~Copyable {}
func peek(_ t: borrowing some ~Copyable) {}
func f(_ b: Box<Int>) { id(b); _ = [b, b]; _ = (b, 1); look(F()); peek(F()) }
func g() { id(Box(value: F())) } // expected-error {{'id' needs a type that is copyable, but 'Box<F>' is not}}
