/// The values from a start in equal steps, which a limit ends.
struct _Stepper<Element: Strideable> {
  let start: Element
  let end: Element
  let stride: Element.Stride
  var current: Element
  var hasOverflowed = false
  var count: Int

  init(start: Element, end: Element, stride: Element.Stride) {
    _trap(if: stride == 0, "Stride size must not be zero")
    self.start = start
    self.end = end
    self.stride = stride
    current = start
    count = 0
  }

  func count(includingEnd: Bool) -> Int {
    var stepper = self
    while !stepper.next(includingEnd: includingEnd)._isNil {}
    return stepper.count
  }

  @inline(__always)
  mutating func next(includingEnd: Bool) -> Element? {
    let value = current
    let (low, high) = stride > 0 ? (value, end) : (end, value)
    if _or(hasOverflowed, includingEnd ? low > high : low >= high) { return nil }
    count = _wrappingAdd(count, 1)
    let step = value._step(by: stride, from: start, count: count)
    current = step.value
    hasOverflowed = step.overflow
    return .some(value)
  }
}

public struct StrideToIterator<Element: Strideable>: IteratorProtocol {
  var _stepper: _Stepper<Element>
  public mutating func next() -> Element? { _stepper.next(includingEnd: false) }
}

public struct StrideThroughIterator<Element: Strideable>: IteratorProtocol {
  var _stepper: _Stepper<Element>
  public mutating func next() -> Element? { _stepper.next(includingEnd: true) }
}

public struct StrideTo<Element: Strideable>: Sequence {
  public typealias Iterator = StrideToIterator<Element>

  let _stepper: _Stepper<Element>

  public var underestimatedCount: Int { _stepper.count(includingEnd: false) }
  public func makeIterator() -> StrideToIterator<Element> { StrideToIterator<Element>(_stepper: _stepper) }
}

public struct StrideThrough<Element: Strideable>: Sequence {
  public typealias Iterator = StrideThroughIterator<Element>

  let _stepper: _Stepper<Element>

  public var underestimatedCount: Int { _stepper.count(includingEnd: true) }
  public func makeIterator() -> StrideThroughIterator<Element> { StrideThroughIterator<Element>(_stepper: _stepper) }
}

public func stride<T: Strideable>(from start: T, to end: T, by stride: T.Stride) -> StrideTo<T> {
  StrideTo<T>(_stepper: _Stepper<T>(start: start, end: end, stride: stride))
}

public func stride<T: Strideable>(from start: T, through end: T, by stride: T.Stride) -> StrideThrough<T> {
  StrideThrough<T>(_stepper: _Stepper<T>(start: start, end: end, stride: stride))
}
