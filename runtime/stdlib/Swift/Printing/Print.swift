@_extern(c, "swc_write") func _writeBytes(_ bytes: UnsafePointer<UInt8>, _ count: Int)

/// C's `stdout`, so that `print` and C's own functions write in order.
struct _StandardOutput: TextOutputStream {
  @inline(never)
  mutating func write(_ string: String) { string._withBytes { bytes, count in _writeBytes(bytes, count) } }
}

/// How the items of a `print` become text.
protocol _PrintStyle {
  static func describe<T>(_ value: T) -> String
}

enum _PlainStyle: _PrintStyle {
  static func describe<T>(_ value: T) -> String { _describe(value) }
}

enum _DebugStyle: _PrintStyle {
  static func describe<T>(_ value: T) -> String { _debugDescribe(value) }
}

struct _Printer<Style: _PrintStyle, Target: TextOutputStream>: _ChildVisitor {
  let output: UnsafeMutablePointer<Target>
  let separator: String
  var isFirst = true

  mutating func visit<Child>(_ label: UnsafePointer<UInt8>, _ child: Child) {
    if _not(isFirst) { output.pointee.write(separator) }
    isFirst = false
    output.pointee.write(Style.describe(child))
  }
}

extension _PrintStyle {
  static func print<Target: TextOutputStream>(
    list items: [Any], _ separator: String, _ terminator: String, to output: inout Target
  ) {
    var printer = _Printer<Self, Target>(output: _address(of: &output), separator: separator)
    for item in items { printer.visit(StaticString().utf8Start, item) }
    output.write(terminator)
  }

  /// One copy serves every call with the same types of items.
  @inline(never)
  static func print<Items, Target: TextOutputStream>(
    tuple items: Items, _ separator: String, _ terminator: String, to output: inout Target
  ) {
    var printer = _Printer<Self, Target>(output: _address(of: &output), separator: separator)
    _visitChildren(of: items, with: &printer)
    output.write(terminator)
  }
}

// A direct call of an `@_unboxed` function goes to the named one, with its items as a tuple of their static types.

@_unboxed("_printItems")
public func print(_ items: Any..., separator: String = " ", terminator: String = "\n") {
  var output = _StandardOutput()
  _PlainStyle.print(list: items, separator, terminator, to: &output)
}

func _printItems<Items>(_ items: Items, separator: String, terminator: String) {
  var output = _StandardOutput()
  _PlainStyle.print(tuple: items, separator, terminator, to: &output)
}

@_unboxed("_printItemsTo")
public func print<Target: TextOutputStream>(
  _ items: Any..., separator: String = " ", terminator: String = "\n", to output: inout Target
) {
  _PlainStyle.print(list: items, separator, terminator, to: &output)
}

func _printItemsTo<Items, Target: TextOutputStream>(
  _ items: Items, separator: String, terminator: String, to output: inout Target
) {
  _PlainStyle.print(tuple: items, separator, terminator, to: &output)
}

@_unboxed("_debugPrintItems")
public func debugPrint(_ items: Any..., separator: String = " ", terminator: String = "\n") {
  var output = _StandardOutput()
  _DebugStyle.print(list: items, separator, terminator, to: &output)
}

func _debugPrintItems<Items>(_ items: Items, separator: String, terminator: String) {
  var output = _StandardOutput()
  _DebugStyle.print(tuple: items, separator, terminator, to: &output)
}

@_unboxed("_debugPrintItemsTo")
public func debugPrint<Target: TextOutputStream>(
  _ items: Any..., separator: String = " ", terminator: String = "\n", to output: inout Target
) {
  _DebugStyle.print(list: items, separator, terminator, to: &output)
}

func _debugPrintItemsTo<Items, Target: TextOutputStream>(
  _ items: Items, separator: String, terminator: String, to output: inout Target
) {
  _DebugStyle.print(tuple: items, separator, terminator, to: &output)
}
