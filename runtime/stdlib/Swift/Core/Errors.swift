public protocol Error: Sendable {}

extension Error {
  public var _domain: String { _name(_qualifiedTypeName(type(of: self))) }

  /// An enum's integer raw value or else the number of its case, and 1 for any other error.
  public var _code: Int {
    guard case .enum = _kind(of: Self.self) else { return 1 }
    return (self as? any RawRepresentable)?._integerValue ?? _caseIndex(of: self)
  }
}

extension RawRepresentable {
  fileprivate var _integerValue: Int? {
    guard let value = rawValue as? any FixedWidthInteger else { return nil }
    return Int(truncatingIfNeeded: value)
  }
}

public enum Result<Success, Failure: Error> {
  case success(Success)
  case failure(Failure)

  public init(catching body: () throws(Failure) -> Success) {
    do {
      self = .success(try body())
    } catch {
      self = .failure(error)
    }
  }

  public func get() throws(Failure) -> Success {
    switch self {
    case .success(let value): return value
    case .failure(let error): throw error
    }
  }

  public func map<NewSuccess>(_ transform: (Success) -> NewSuccess) -> Result<NewSuccess, Failure> {
    flatMap { value in Result<NewSuccess, Failure>.success(transform(value)) }
  }

  public func mapError<NewFailure: Error>(_ transform: (Failure) -> NewFailure) -> Result<Success, NewFailure> {
    flatMapError { error in Result<Success, NewFailure>.failure(transform(error)) }
  }

  public func flatMap<NewSuccess>(
    _ transform: (Success) -> Result<NewSuccess, Failure>
  ) -> Result<NewSuccess, Failure> {
    switch self {
    case .success(let value): return transform(value)
    case .failure(let error): return .failure(error)
    }
  }

  public func flatMapError<NewFailure: Error>(
    _ transform: (Failure) -> Result<Success, NewFailure>
  ) -> Result<Success, NewFailure> {
    switch self {
    case .success(let value): return .success(value)
    case .failure(let error): return transform(error)
    }
  }
}

extension Result: Equatable where Success: Equatable, Failure: Equatable {}
extension Result: Hashable where Success: Hashable, Failure: Hashable {}
