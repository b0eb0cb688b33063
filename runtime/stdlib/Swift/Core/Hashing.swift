public protocol Hashable: Equatable {
  var hashValue: Int { get }
  func hash(into hasher: inout Hasher)
}

extension Hashable {
  public var hashValue: Int {
    var hasher = Hasher()
    hash(into: &hasher)
    return hasher.finalize()
  }
}

@_extern(c, "swc_hash_seed") func _hashSeed() -> UInt64

/// Folds each word in with one wide multiplication. The high bits of the state are the best mixed.
public struct Hasher {
  var _state: UInt64

  init(_seed: UInt64) { _state = _seed }
  public init() { _state = _hashSeed() }

  mutating func _mix(_ word: UInt64) {
    let value = _xor(_state, word)
    let goldenRatio: UInt64 = 0x9E37_79B9_7F4A_7C15
    _state = _xor(_wrappingMultiply(value, goldenRatio), _multiplyHigh(value, goldenRatio))
  }

  public mutating func combine<H: Hashable>(_ value: H) { value.hash(into: &self) }

  public mutating func combine(bytes: UnsafeRawBufferPointer) {
    for byte in bytes { _mix(UInt64(byte)) }
  }

  public func finalize() -> Int {
    var last = self
    last._mix(_state &>> 32)
    return _convert(last._state, to: Int.self)
  }
}

extension Collection where Element: Hashable {
  func _hashElements(into hasher: inout Hasher) {
    hasher.combine(count)
    for element in self { element.hash(into: &hasher) }
  }
}
