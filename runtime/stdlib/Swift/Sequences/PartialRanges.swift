public struct PartialRangeUpTo<Bound: Comparable>: RangeExpression {
  public let upperBound: Bound

  public init(_ upperBound: Bound) { self.upperBound = upperBound }
  public func contains(_ element: Bound) -> Bool { element < upperBound }

  public func relative<C: Collection>(to collection: C) -> Range<Bound> where C.Index == Bound {
    collection.startIndex..<upperBound
  }
}

public struct PartialRangeThrough<Bound: Comparable>: RangeExpression {
  public let upperBound: Bound

  public init(_ upperBound: Bound) { self.upperBound = upperBound }
  public func contains(_ element: Bound) -> Bool { element <= upperBound }

  public func relative<C: Collection>(to collection: C) -> Range<Bound> where C.Index == Bound {
    collection.startIndex..<collection.index(after: upperBound)
  }
}

public struct PartialRangeFrom<Bound: Comparable>: RangeExpression {
  public let lowerBound: Bound

  public init(_ lowerBound: Bound) { self.lowerBound = lowerBound }
  public func contains(_ element: Bound) -> Bool { lowerBound <= element }

  public func relative<C: Collection>(to collection: C) -> Range<Bound> where C.Index == Bound {
    lowerBound..<collection.endIndex
  }
}

extension PartialRangeFrom: Sequence where Bound: Strideable, Bound.Stride: SignedInteger {
  public typealias Element = Bound

  public struct Iterator: IteratorProtocol {
    var current: Bound

    public mutating func next() -> Bound? {
      let value = current
      current = value.advanced(by: 1)
      return .some(value)
    }
  }

  public func makeIterator() -> Iterator { Iterator(current: lowerBound) }
}

/// Gives a type to the bare `...` of `collection[...]`.
public enum UnboundedRange_ {
  public static postfix func ... (_: UnboundedRange_) {}
}

public typealias UnboundedRange = (UnboundedRange_) -> Void

public typealias CountablePartialRangeFrom<Bound: Strideable> = PartialRangeFrom<Bound>
