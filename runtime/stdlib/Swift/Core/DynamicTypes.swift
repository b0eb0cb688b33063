/// The type that the value has at run time. For an existential, that is the type of what it holds.
@_typedByChecker("typeOf")
public func type<Value, Metatype>(of value: Value) -> Metatype

/// Calls a generic function with what an existential, or an existential metatype, holds.
@_typedByChecker("open")
public func _openExistential<Existential, Contained, Result>(
  _ existential: Existential, do body: (Contained) throws -> Result
) rethrows -> Result
