// Underscored entry points that Swift's library makes public, and that published packages call.

public func _fixLifetime<T>(_ value: T) { _keepAlive(value) }
public func _slowPath(_ condition: Bool) -> Bool { _unlikely(condition) }
public func _fastPath(_ condition: Bool) -> Bool { _not(_unlikely(_not(condition))) }
public func _onFastPath() {}
public func _isPOD<T>(_ type: T.Type) -> Bool { _isTrivial(T.self) }
public func _isDebugAssertConfiguration() -> Bool { _assertsEnabled() }
public func _identityCast<T, U>(_ value: T, to type: U.Type) -> U { value as! U }
public func _specialize<T, U>(_ value: T, for type: U.Type) -> U? { _isSameType(T.self, U.self) ? (value as! U) : nil }

public typealias _ExpressibleByBuiltinIntegerLiteral = _PrimitiveIntegerLiteral
public typealias _ExpressibleByBuiltinFloatLiteral = _PrimitiveFloatLiteral

public func _getUnsafePointerToStoredProperties(_ object: AnyObject) -> UnsafeMutableRawPointer {
  UnsafeMutableRawPointer(mutating: _identity(of: object)) + 16
}

extension Hashable {
  public func _rawHashValue(seed: Int) -> Int {
    var hasher = Hasher(_seed: _hashSeed() ^ UInt64(truncatingIfNeeded: seed))
    hash(into: &hasher)
    return hasher.finalize()
  }
}

extension BinaryInteger {
  public var _lowWord: UInt { UInt(truncatingIfNeeded: self) }
}

extension Unmanaged {
  public func _withUnsafeGuaranteedRef<R>(_ body: (Instance) throws -> R) rethrows -> R {
    try body(takeUnretainedValue())
  }
}

extension Sequence {
  public func _copyToContiguousArray() -> ContiguousArray<Element> { ContiguousArray(self) }

  public func _copyContents(initializing buffer: UnsafeMutableBufferPointer<Element>) -> (Iterator, Int) {
    buffer.initialize(from: self)
  }
}

extension Collection {
  public func _failEarlyRangeCheck(_ index: Index, bounds: Range<Index>) {
    _trap(if: !bounds.contains(index), index, bounds.lowerBound, bounds.upperBound, "Index out of bounds: _ is not in _..<_")
  }

  public func _failEarlyRangeCheck(_ index: Index, bounds: ClosedRange<Index>) {
    _trap(if: !bounds.contains(index), index, bounds.lowerBound, bounds.upperBound, "Index out of bounds: _ is not in _..._")
  }

  public func _failEarlyRangeCheck(_ range: Range<Index>, bounds: Range<Index>) {
    range._check(isWithin: bounds.lowerBound, bounds.upperBound)
  }
}

extension IndexingIterator {
  public init(_elements: Elements, _position: Elements.Index) {
    (self._elements, self._position) = (_elements, _position)
  }
}

extension StringProtocol {
  public func _index(roundingDown i: String.Index) -> String.Index { _rounded(i) }

  public func _withNFCCodeUnits(_ body: (UInt8) throws -> Void) rethrows {
    try _asString._composed().utf8.forEach(body)
  }
}

extension _ScalarView {
  public func _index(roundingDown i: String.Index) -> String.Index {
    String.Index(_offset: _whole._scalarStart(i._offset))
  }
}

extension Unicode {
  /// Finds the boundaries of characters in scalars that come one at a time.
  public struct _CharacterRecognizer: Equatable, Sendable {
    /// The character so far.
    var _text = ""

    public init() {}

    /// Nil if the two scalars alone do not tell.
    public static func quickBreak(between a: Unicode.Scalar, and b: Unicode.Scalar) -> Bool? {
      a.isASCII && b.isASCII ? a != "\r" || b != "\n" : nil
    }

    public mutating func hasBreak(before next: Unicode.Scalar) -> Bool {
      let length = _text._count
      _text.unicodeScalars.append(next)
      guard length == 0 || _text._characterEnd(from: 0, limit: _text._count) == length else { return false }
      _text = String(next)
      return true
    }

    /// The bytes of the first scalar that starts a character.
    public mutating func _firstBreak(inUncheckedUnsafeUTF8Buffer buffer: UnsafeBufferPointer<UInt8>) -> Range<Int>? {
      var start = 0
      while start < buffer.count {
        let scalar = Unicode.Scalar._decode { buffer[start + $0] }.scalar
        if hasBreak(before: scalar) { return start..<start + UTF8.width(scalar) }
        start += UTF8.width(scalar)
      }
      return nil
    }
  }
}
