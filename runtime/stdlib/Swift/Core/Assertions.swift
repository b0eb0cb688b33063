// A trap reports the position of the call in the user's program, so the `file` and `line` arguments go unused.

@inline(never)
func _fail(_ kind: String, _ message: String) -> Never {
  _fail(message.isEmpty ? kind : kind + ": " + message)
}

@inline(never)
func _fail(_ text: String) -> Never {
  var scratch: (UInt64, UInt64) = (0, 0)
  _trap(text: text._bytes(spillingTo: _address(of: &scratch)), count: text._count)
}

public func fatalError(
  _ message: @autoclosure () -> String = String(), file: StaticString = #file, line: UInt = #line
) -> Never {
  _fail("Fatal error", message())
}

public func precondition(
  _ condition: @autoclosure () -> Bool, _ message: @autoclosure () -> String = String(),
  file: StaticString = #file, line: UInt = #line
) {
  if _unlikely(_not(condition())) { _fail("Precondition failed", message()) }
}

public func preconditionFailure(
  _ message: @autoclosure () -> String = String(), file: StaticString = #file, line: UInt = #line
) -> Never {
  _fail("Fatal error", message())
}

public func assert(
  _ condition: @autoclosure () -> Bool, _ message: @autoclosure () -> String = String(),
  file: StaticString = #file, line: UInt = #line
) {
  if _assertsEnabled(), _not(condition()) { _fail("Assertion failed", message()) }
}

public func assertionFailure(
  _ message: @autoclosure () -> String = String(), file: StaticString = #file, line: UInt = #line
) {
  if _assertsEnabled() { _fail("Fatal error", message()) }
}

@inline(never)
func _unexpectedError(_ error: any Error) -> Never {
  _fail("Fatal error: 'try!' expression unexpectedly raised an error", _debugDescribe(error))
}

@inline(never)
func _uncaughtError(_ error: any Error) -> Never {
  _fail("Fatal error: Error raised at top level", _debugDescribe(error))
}
