@_extern(c, "swc_write") func _writeBytes(_ bytes: UnsafePointer<UInt8>, _ count: Int)

/// C's `stdout`, so that `print` and C's own functions write in order.
struct _StandardOutput: TextOutputStream {
  @inline(never)
  mutating func write(_ string: String) { string._withBytes { bytes, count in _writeBytes(bytes, count) } }
}

@inline(never)
func _printLine(_ text: String, terminator: String) {
  var output = _StandardOutput()
  output.write(text)
  output.write(terminator)
}

func _print<Target: TextOutputStream>(
  _ items: [Any], separator: String, terminator: String, to output: inout Target, describe: (Any) -> String
) {
  var isFirst = true
  for item in items {
    if !isFirst { output.write(separator) }
    isFirst = false
    output.write(describe(item))
  }
  output.write(terminator)
}

/// Printing one value needs no array and no existential.
public func print<T>(_ item: T, separator: String = " ", terminator: String = "\n") {
  _printLine(_describe(item), terminator: terminator)
}

@inline(never)
public func print(_ items: Any..., separator: String = " ", terminator: String = "\n") {
  var output = _StandardOutput()
  _print(items, separator: separator, terminator: terminator, to: &output) { item in _describe(item) }
}

public func print<Target: TextOutputStream>(
  _ items: Any..., separator: String = " ", terminator: String = "\n", to output: inout Target
) {
  _print(items, separator: separator, terminator: terminator, to: &output) { item in _describe(item) }
}

@inline(never)
public func debugPrint(_ items: Any..., separator: String = " ", terminator: String = "\n") {
  var output = _StandardOutput()
  _print(items, separator: separator, terminator: terminator, to: &output) { item in _debugDescribe(item) }
}

public func debugPrint<Target: TextOutputStream>(
  _ items: Any..., separator: String = " ", terminator: String = "\n", to output: inout Target
) {
  _print(items, separator: separator, terminator: terminator, to: &output) { item in _debugDescribe(item) }
}
