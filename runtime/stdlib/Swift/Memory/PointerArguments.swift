// The compiler calls these to pass an array or a string where a pointer is expected, and keeps the array alive.

func _arrayAddress<Element>(_ array: [Element]) -> UnsafePointer<Element> { array._elements._immutable }

func _mutableArrayAddress<Element>(_ array: inout [Element]) -> UnsafeMutablePointer<Element> {
  array._makeUnique()
  return array._elements
}

func _optionalArrayAddress<T>(_ array: [T]?) -> UnsafePointer<T>? { array.map { _arrayAddress($0) } }
func _optionalTerminatedBytes(_ text: String?) -> [UInt8]? { text.map(_terminatedBytes) }

func _terminatedBytes(_ text: String) -> [UInt8] {
  var bytes = [UInt8]()
  bytes.reserveCapacity(text._count + 1)
  bytes.append(contentsOf: text.utf8)
  bytes.append(0)
  return bytes
}
