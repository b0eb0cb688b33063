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
