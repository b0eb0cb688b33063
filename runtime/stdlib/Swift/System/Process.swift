@_extern(c, "swc_argument_count") func _argumentCount() -> Int32
@_extern(c, "swc_arguments") func _argumentVector() -> UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>

/// The next line of standard input, which stays valid until the next call.
@_extern(c, "swc_read_line") func _readLine(_ count: UnsafeMutablePointer<Int>) -> UnsafePointer<UInt8>?

public enum CommandLine {
  public static var argc: Int32 { _argumentCount() }
  public static var unsafeArgv: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?> { _argumentVector() }
  public static var arguments: [String] = _readArguments()
}

func _readArguments() -> [String] {
  var arguments = [String]()
  while let argument = _argumentVector()[arguments.count] { arguments.append(String(cString: argument._immutable)) }
  return arguments
}

@inline(never)
public func readLine(strippingNewline: Bool = true) -> String? {
  var count = 0
  guard let bytes = _readLine(_address(of: &count)) else { return nil }
  if strippingNewline, bytes[count - 1] == 10 {
    count -= 1
    if count > 0, bytes[count - 1] == 13 { count -= 1 }
  }
  return UTF8._decode(UnsafeBufferPointer<UInt8>(start: bytes, count: count)).text
}
