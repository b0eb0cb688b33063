/// Lets a non-escaping function be passed where an escaping one is needed. `body` must not keep it.
public func withoutActuallyEscaping<Closure, Result>(
  @_noEscape _ closure: Closure, do body: (Closure) throws -> Result
) rethrows -> Result {
  try body(closure)
}
