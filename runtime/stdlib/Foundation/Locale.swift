/// Any locale can be named, but only the POSIX one and American English can be used.
public struct Locale: Hashable, Sendable {
  public let identifier: String

  public init(identifier: String) { self.identifier = identifier }

  func _requireSupport() {
    guard ["", "en", "en_001", "en_US", "en-US", "en_US_POSIX", "C", "POSIX"].contains(identifier) else {
      fatalError("The locale '\(identifier)' is not supported: there are only en_US and en_US_POSIX")
    }
  }
}
