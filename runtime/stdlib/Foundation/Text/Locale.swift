/// Any locale can be named. What depends on its conventions needs the POSIX one or English.
public struct Locale: Hashable, Codable, CustomStringConvertible, Sendable {
  public let identifier: String

  public init(identifier: String) { self.identifier = identifier }

  /// International English, whatever the environment says.
  public static var current: Locale { Locale(identifier: "en_001") }
  public static var autoupdatingCurrent: Locale { current }
  public static var availableIdentifiers: [String] { ["en", "en_001", "en_GB", "en_US", "en_US_POSIX"] }
  public static var preferredLanguages: [String] { ["en-001"] }

  var _subtags: [Substring] { identifier.split { $0 == "_" || $0 == "-" } }
  var _isPOSIX: Bool { identifier.isEmpty || identifier == "C" || identifier.hasSuffix("POSIX") }
  var _isAmerican: Bool { identifier != "en_001" && !_isBritish }
  var _isBritish: Bool { identifier == "en_GB" || identifier == "en-GB" }

  public var description: String { "\(identifier) (fixed \(identifier))" }
  public var languageCode: String? { _subtags.first.map { String($0) } }
  public var regionCode: String? { _subtags.dropFirst().first { $0.count != 4 }.map { String($0) } }
  public var calendar: Calendar { Calendar(_for: self) }
  public var decimalSeparator: String? { _fact(".") }
  public var groupingSeparator: String? { _fact(",") }
  public var currencySymbol: String? { _fact(regionCode == "US" ? "$" : (_isBritish ? "£" : "¤")) }
  public var currencyCode: String? { _fact(regionCode == "US" ? "USD" : (_isBritish ? "GBP" : nil)) }

  func _fact<T>(_ value: T) -> T {
    _requireSupport()
    return value
  }

  /// Few languages have case mappings of their own.
  func _requireCommonCases() {
    if ["az", "el", "hy", "lt", "nl", "tr"].contains(languageCode) { _requireSupport() }
  }

  /// Few write a date's numbers in other digits, or count other years.
  func _requireCommonNumerals() {
    if _isSupported { return }
    let others = "ar as bgc bho bn ccp ckb dz fa ff ks lrc mni mr my mzn ne nqo pa ps raj sa sat sd th ur uz"
    if identifier.contains("@") || others.split(separator: " ").contains(_subtags.first ?? "") { _requireSupport() }
  }

  var _isSupported: Bool {
    switch identifier {
    case "", "en", "en_001", "en_GB", "en-GB", "en_US", "en-US", "en_US_POSIX", "en-US-POSIX", "C", "POSIX": return true
    default: return false
    }
  }

  func _requireSupport() {
    if _isSupported { return }
    fatalError("The locale '\(identifier)' is not supported: there are only en_001, en_GB, en_US and en_US_POSIX")
  }
}
