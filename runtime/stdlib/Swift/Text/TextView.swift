/// A view of the bytes from `_lower` to `_upper` of a string, whose positions are that string's.
public protocol _TextView: BidirectionalCollection where Index == String.Index {
  var _whole: String { get }
  var _lower: Int { get }
  var _upper: Int { get }
}

extension _TextView {
  public var startIndex: String.Index { String.Index(_offset: _lower) }
  public var endIndex: String.Index { String.Index(_offset: _upper) }
  public var isEmpty: Bool { _equal(_lower, _upper) }

  var _asSubstring: Substring { Substring(_whole: _whole, _lower: _lower, _upper: _upper) }
  var _asString: String { _equal(_upper &- _lower, _whole._count) ? _whole : _whole._substring(_lower, _upper) }

  @inline(__always)
  func _withBytes<R>(_ body: (UnsafePointer<UInt8>, Int) throws -> R) rethrows -> R {
    var scratch: (UInt64, UInt64) = (0, 0)
    defer { _keepAlive(self) }
    return try body(_whole._bytes(spillingTo: _address(of: &scratch)) + _lower, _upper &- _lower)
  }

  /// The offset of an index that has an element at it.
  func _position(ofElementAt i: String.Index) -> Int {
    _trap(if: _or(i._offset < _lower, i._offset >= _upper), "String index is out of bounds")
    return i._offset
  }

  /// The offset of an index that has an element before it.
  func _position(afterElementAt i: String.Index) -> Int {
    _trap(if: _or(i._offset <= _lower, i._offset > _upper), "String index is out of bounds")
    return i._offset
  }

  func _part(_ bounds: Range<String.Index>) -> Substring {
    let lower = bounds.lowerBound._offset
    let upper = bounds.upperBound._offset
    _trap(if: _or(lower < _lower, upper > _upper), "String index range is out of bounds")
    return Substring(_whole: _whole, _lower: lower, _upper: upper)
  }

  /// The part between the nearest scalar boundaries at or before the bounds.
  func _alignedPart(_ bounds: Range<String.Index>) -> Substring {
    let part = _part(bounds)
    return part._whole._isASCII ? part : part._aligned()
  }
}

/// The UTF-8, UTF-16 or scalar view of a String or a Substring.
public protocol _EncodedView: _TextView, CustomStringConvertible, CustomDebugStringConvertible {
  associatedtype _Text: StringProtocol
  var _text: _Text { get }
}

extension _EncodedView {
  public var _whole: String { _text._whole }
  public var _lower: Int { _text._lower }
  public var _upper: Int { _text._upper }
  public var description: String { _asSubstring._aligned()._asString }
}
