// The library alone may let a non-escaping function escape. `body` must not keep it.

public func withoutActuallyEscaping<R, Result>(
  _ closure: () -> R, do body: (@escaping () -> R) throws -> Result
) rethrows -> Result {
  try body(closure)
}

@_disfavoredOverload
public func withoutActuallyEscaping<R, Result>(
  _ closure: () throws -> R, do body: (@escaping () throws -> R) throws -> Result
) rethrows -> Result {
  try body(closure)
}

public func withoutActuallyEscaping<A, R, Result>(
  _ closure: (A) -> R, do body: (@escaping (A) -> R) throws -> Result
) rethrows -> Result {
  try body(closure)
}

@_disfavoredOverload
public func withoutActuallyEscaping<A, R, Result>(
  _ closure: (A) throws -> R, do body: (@escaping (A) throws -> R) throws -> Result
) rethrows -> Result {
  try body(closure)
}

public func withoutActuallyEscaping<A, B, R, Result>(
  _ closure: (A, B) -> R, do body: (@escaping (A, B) -> R) throws -> Result
) rethrows -> Result {
  try body(closure)
}

@_disfavoredOverload
public func withoutActuallyEscaping<A, B, R, Result>(
  _ closure: (A, B) throws -> R, do body: (@escaping (A, B) throws -> R) throws -> Result
) rethrows -> Result {
  try body(closure)
}

public func withoutActuallyEscaping<A, B, C, R, Result>(
  _ closure: (A, B, C) -> R, do body: (@escaping (A, B, C) -> R) throws -> Result
) rethrows -> Result {
  try body(closure)
}

@_disfavoredOverload
public func withoutActuallyEscaping<A, B, C, R, Result>(
  _ closure: (A, B, C) throws -> R, do body: (@escaping (A, B, C) throws -> R) throws -> Result
) rethrows -> Result {
  try body(closure)
}
