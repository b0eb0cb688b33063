public struct AnyIterator<Element>: IteratorProtocol, Sequence {
  public typealias Iterator = AnyIterator<Element>

  let _next: () -> Element?

  public init(_ body: @escaping () -> Element?) { _next = body }

  public init<I: IteratorProtocol>(_ base: I) where I.Element == Element {
    var iterator = base
    _next = { iterator.next() }
  }

  public func next() -> Element? { _next() }
}

public struct AnySequence<Element>: Sequence {
  public typealias Iterator = AnyIterator<Element>

  let _makeIterator: () -> AnyIterator<Element>

  public init<S: Sequence>(_ base: S) where S.Element == Element {
    _makeIterator = { AnyIterator<Element>(base.makeIterator()) }
  }

  public init<I: IteratorProtocol>(_ makeUnderlyingIterator: @escaping () -> I) where I.Element == Element {
    _makeIterator = { AnyIterator<Element>(makeUnderlyingIterator()) }
  }

  public func makeIterator() -> AnyIterator<Element> { _makeIterator() }
  public func dropFirst(_ k: Int = 1) -> Self { Self(DropFirstSequence(self, dropping: k)) }
  public func prefix(_ maxLength: Int = 1) -> Self { Self(PrefixSequence(self, maxLength: maxLength)) }

  public func drop(while predicate: (Element) throws -> Bool) rethrows -> Self {
    Self(try drop(while: predicate) as DropWhileSequence<Self>)
  }
}
