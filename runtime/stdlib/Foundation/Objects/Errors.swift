public protocol LocalizedError: Error {
  var errorDescription: String? { get }
  var failureReason: String? { get }
  var recoverySuggestion: String? { get }
  var helpAnchor: String? { get }
}

extension LocalizedError {
  public var errorDescription: String? { nil }
  public var failureReason: String? { nil }
  public var recoverySuggestion: String? { nil }
  public var helpAnchor: String? { nil }
}

public protocol CustomNSError: Error {
  static var errorDomain: String { get }
  var errorCode: Int { get }
  var errorUserInfo: [String: Any] { get }
}

extension CustomNSError {
  public static var errorDomain: String { String(reflecting: Self.self) }
  public var errorCode: Int { _code }
  public var errorUserInfo: [String: Any] { [:] }

  var _domain: String { Self.errorDomain }

  var _localized: String {
    let (info, localized) = (errorUserInfo, self as? any LocalizedError)
    return localized?.errorDescription ?? info[NSLocalizedDescriptionKey] as? String
      ?? _failure(
        _domain, errorCode,
        reason: localized?.failureReason ?? info[NSLocalizedFailureReasonErrorKey] as? String
          ?? _standardReason(_domain, errorCode))
  }
}

func _failure(_ domain: String, _ code: Int, reason: String?) -> String {
  "The operation could not be completed. " + (reason ?? "(\(domain) error \(code).)")
}

func _describeError(_ domain: String, _ code: Int, reason: String?) -> String {
  "Error Domain=\(domain) Code=\(code) \"\(reason ?? "(null)")\""
}

extension Error {
  public var localizedDescription: String {
    if Self.self is (any Error).Type { return (self as any Error).localizedDescription }
    if let custom = self as? any CustomNSError { return custom._localized }
    if let object = self as? NSError { return object.localizedDescription }
    let localized = self as? any LocalizedError
    return localized?.errorDescription
      ?? _failure(String(reflecting: Self.self), _code, reason: localized?.failureReason)
  }

  var _asNSError: NSError {
    if let object = self as? NSError { return object }
    let custom = self as? any CustomNSError
    var info = custom?.errorUserInfo ?? [:]
    if let localized = self as? any LocalizedError {
      if let text = localized.errorDescription { info[NSLocalizedDescriptionKey] = text }
      if let text = localized.failureReason { info[NSLocalizedFailureReasonErrorKey] = text }
      if let text = localized.recoverySuggestion { info[NSLocalizedRecoverySuggestionErrorKey] = text }
      if let text = localized.helpAnchor { info[NSHelpAnchorErrorKey] = text }
    }
    return NSError(
      domain: custom?._domain ?? String(reflecting: Self.self), code: custom?.errorCode ?? _code, userInfo: info)
  }
}

open class NSError: NSObject, Error, _ErrorBridge {
  public typealias UserInfoKey = String

  public let domain: String
  public let code: Int
  public let userInfo: [String: Any]

  public init(domain: String, code: Int, userInfo: [String: Any]? = nil) {
    (self.domain, self.code, self.userInfo) = (domain, code, userInfo ?? [:])
  }

  public static func _bridge(_ error: any Error) -> AnyObject { error._asNSError }

  open var localizedDescription: String {
    userInfo[NSLocalizedDescriptionKey] as? String ?? _failure(domain, code, reason: localizedFailureReason)
  }

  open var localizedFailureReason: String? {
    userInfo[NSLocalizedFailureReasonErrorKey] as? String ?? _standardReason(domain, code)
  }

  open var localizedRecoverySuggestion: String? { userInfo[NSLocalizedRecoverySuggestionErrorKey] as? String }
  open var helpAnchor: String? { userInfo[NSHelpAnchorErrorKey] as? String }
  open override var description: String { _describeError(domain, code, reason: localizedFailureReason) }
  open override var hash: Int { domain.hashValue ^ code }

  open override func isEqual(_ object: Any?) -> Bool {
    guard let other = object as? NSError else { return false }
    return domain == other.domain && code == other.code && userInfo.count == other.userInfo.count
      && userInfo.allSatisfy { $0.value as? AnyHashable == other.userInfo[$0.key] as? AnyHashable }
  }
}

public var NSCocoaErrorDomain: String { "NSCocoaErrorDomain" }
public var NSPOSIXErrorDomain: String { "NSPOSIXErrorDomain" }
public var NSLocalizedDescriptionKey: String { "NSLocalizedDescription" }
public var NSLocalizedFailureReasonErrorKey: String { "NSLocalizedFailureReason" }
public var NSLocalizedRecoverySuggestionErrorKey: String { "NSLocalizedRecoverySuggestion" }
public var NSHelpAnchorErrorKey: String { "NSHelpAnchor" }
public var NSDebugDescriptionErrorKey: String { "NSDebugDescription" }
public var NSUnderlyingErrorKey: String { "NSUnderlyingError" }
public var NSFilePathErrorKey: String { "NSFilePath" }
public var NSURLErrorKey: String { "NSURL" }
public var NSFileNoSuchFileError: Int { CocoaError.fileNoSuchFile.rawValue }
public var NSFileReadNoSuchFileError: Int { CocoaError.fileReadNoSuchFile.rawValue }
public var NSFileReadNoPermissionError: Int { CocoaError.fileReadNoPermission.rawValue }
public var NSFileWriteNoPermissionError: Int { CocoaError.fileWriteNoPermission.rawValue }
public var NSFileWriteFileExistsError: Int { CocoaError.fileWriteFileExists.rawValue }
