/// The values from a start in equal steps, which a limit ends.
struct _Stepper<Element: Strideable> {
  let start: Element
  let end: Element
  let stride: Element.Stride
  let includesEnd: Bool
  var current: Element
  var count = 0
  var remaining: UInt = 0

  @inline(__always)
  init(start: Element, end: Element, stride: Element.Stride, includingEnd: Bool) {
    _trap(if: stride == 0, "Stride size must not be zero")
    self.start = start
    self.end = end
    self.stride = stride
    includesEnd = includingEnd
    current = start
    if Element._countsStrides { remaining = start._strideLength(to: end, by: stride, includingEnd: includingEnd) }
  }

  var length: Int { Int(clamping: start._strideLength(to: end, by: stride, includingEnd: includesEnd)) }

  @inline(__always)
  mutating func next() -> Element? {
    let value = current
    if Element._countsStrides {
      if _equal(remaining, 0) { return nil }
      remaining = _wrappingSubtract(remaining, 1)
    } else {
      let (low, high) = stride > 0 ? (value, end) : (end, value)
      if includesEnd ? low > high : low >= high { return nil }
    }
    count = _wrappingAdd(count, 1)
    current = value._step(by: stride, from: start, count: count)
    return .some(value)
  }
}

public struct StrideToIterator<Element: Strideable>: IteratorProtocol {
  var _stepper: _Stepper<Element>
  public mutating func next() -> Element? { _stepper.next() }
}

public struct StrideThroughIterator<Element: Strideable>: IteratorProtocol {
  var _stepper: _Stepper<Element>
  public mutating func next() -> Element? { _stepper.next() }
}

public struct StrideTo<Element: Strideable>: Sequence {
  public typealias Iterator = StrideToIterator<Element>

  let _stepper: _Stepper<Element>

  public var underestimatedCount: Int { _stepper.length }
  public func makeIterator() -> StrideToIterator<Element> { StrideToIterator<Element>(_stepper: _stepper) }
}

public struct StrideThrough<Element: Strideable>: Sequence {
  public typealias Iterator = StrideThroughIterator<Element>

  let _stepper: _Stepper<Element>

  public var underestimatedCount: Int { _stepper.length }
  public func makeIterator() -> StrideThroughIterator<Element> { StrideThroughIterator<Element>(_stepper: _stepper) }
}

public func stride<T: Strideable>(from start: T, to end: T, by stride: T.Stride) -> StrideTo<T> {
  StrideTo<T>(_stepper: _Stepper<T>(start: start, end: end, stride: stride, includingEnd: false))
}

public func stride<T: Strideable>(from start: T, through end: T, by stride: T.Stride) -> StrideThrough<T> {
  StrideThrough<T>(_stepper: _Stepper<T>(start: start, end: end, stride: stride, includingEnd: true))
}
