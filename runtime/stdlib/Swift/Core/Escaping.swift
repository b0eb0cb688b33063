/// Lets a non-escaping function be passed where an escaping one is needed. `body` must not keep it.
public func withoutActuallyEscaping<Closure, Result, E>(
  @_noEscape _ closure: Closure, do body: (Closure) throws(E) -> Result
) throws(E) -> Result {
  try body(closure)
}

/// Stands for the type of an async function in a dependency, which a program can use as long as it makes none.
public enum _AsyncFunction {}
