public protocol OptionSet: SetAlgebra, RawRepresentable {
  associatedtype Element = Self
  init(rawValue: RawValue)
}

extension OptionSet {
  public func union(_ other: Self) -> Self {
    var result = self
    result.formUnion(other)
    return result
  }

  public func intersection(_ other: Self) -> Self {
    var result = self
    result.formIntersection(other)
    return result
  }

  public func symmetricDifference(_ other: Self) -> Self {
    var result = self
    result.formSymmetricDifference(other)
    return result
  }
}

extension OptionSet where Element == Self {
  public func contains(_ member: Self) -> Bool { isSuperset(of: member) }

  @discardableResult
  public mutating func insert(_ newMember: Self) -> (inserted: Bool, memberAfterInsert: Self) {
    let isNew = !isSuperset(of: newMember)
    formUnion(newMember)
    return (inserted: isNew, memberAfterInsert: newMember)
  }

  @discardableResult
  public mutating func remove(_ member: Self) -> Self? {
    let present = intersection(member)
    subtract(member)
    return present.isEmpty ? nil : present
  }

  @discardableResult
  public mutating func update(with newMember: Self) -> Self? {
    let present = intersection(newMember)
    formUnion(newMember)
    return present.isEmpty ? nil : present
  }
}

extension OptionSet where RawValue: FixedWidthInteger {
  public init() { self.init(rawValue: 0) }
  public mutating func formUnion(_ other: Self) { self = Self(rawValue: rawValue | other.rawValue) }
  public mutating func formIntersection(_ other: Self) { self = Self(rawValue: rawValue & other.rawValue) }
  public mutating func formSymmetricDifference(_ other: Self) { self = Self(rawValue: rawValue ^ other.rawValue) }
}
