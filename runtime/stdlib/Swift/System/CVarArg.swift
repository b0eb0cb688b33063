/// A value as C's variadic functions receive it, or text for Foundation's `%@`.
public enum _VariadicArgument {
  case word(Int)
  case double(Double)
  case text(String)
}

public protocol CVarArg {
  var _variadicArgument: _VariadicArgument { get }
}

extension _PrimitiveInteger {
  public var _variadicArgument: _VariadicArgument { .word(_convert(self, to: Int.self)) }
}

extension _PrimitiveFloat {
  public var _variadicArgument: _VariadicArgument { .double(_asDouble) }
}

extension _Pointer {
  public var _variadicArgument: _VariadicArgument { .word(_convert(self, to: Int.self)) }
}

extension Bool: CVarArg {
  public var _variadicArgument: _VariadicArgument { .word(_convert(self, to: Int.self)) }
}

extension UnsafePointer: CVarArg {}
extension UnsafeMutablePointer: CVarArg {}

extension OpaquePointer: CVarArg {
  public var _variadicArgument: _VariadicArgument { .word(_convert(self, to: Int.self)) }
}

/// C's `va_list`.
@_primitive(pointer)
public struct CVaListPointer {}

/// The list says that the registers are used up, so that C takes every argument from one array, as from the stack.
public func withVaList<Result>(_ arguments: [any CVarArg], _ body: (CVaListPointer) -> Result) -> Result {
  let words = UnsafeMutableRawPointer.allocate(byteCount: 24 * arguments.count, alignment: 16)
  defer { words.deallocate() }
  var size = 0
  for argument in arguments {
    if let extended = argument as? Float80 {
      size += size % 16
      _storeRaw(words + size, extended)
      size += 16
      continue
    }
    switch argument._variadicArgument {
    case .word(let value): _storeRaw(words + size, value)
    case .double(let value): _storeRaw(words + size, value)
    case .text: _trap("A String cannot be passed in a va_list; pass the pointer that withCString gives")
    }
    size += 8
  }
  var list = (generalOffset: 48 as UInt32, floatOffset: 176 as UInt32, stack: words, registers: 0)
  return withUnsafeMutablePointer(to: &list) { body(_convert($0, to: CVaListPointer.self)) }
}
