/// An error that is a code in a domain, and so casts to and from NSError.
public protocol _CodedError: CustomNSError, Hashable, CustomStringConvertible, _Bridged where _Object == NSError {
  associatedtype Code: RawRepresentable, Hashable where Code.RawValue: FixedWidthInteger
  var code: Code { get }
  var userInfo: [String: Any] { get }
  init(_ code: Code, userInfo: [String: Any])
}

extension _CodedError {
  public var errorCode: Int { Int(code.rawValue) }
  public var errorUserInfo: [String: Any] { userInfo }
  public var _bridged: NSError { NSError(domain: Self.errorDomain, code: errorCode, userInfo: userInfo) }
  public func hash(into hasher: inout Hasher) { hasher.combine(code) }
  public static func == (lhs: Self, rhs: Self) -> Bool { lhs.code == rhs.code }

  public var description: String {
    _describeError(Self.errorDomain, errorCode, reason: _standardReason(Self.errorDomain, errorCode))
  }

  public init?(_bridging error: NSError) {
    guard error.domain == Self.errorDomain, let raw = Code.RawValue(exactly: error.code), let code = Code(rawValue: raw)
    else { return nil }
    self.init(code, userInfo: error.userInfo)
  }
}

public struct CocoaError: _CodedError, _CocoaCodes {
  public struct Code: RawRepresentable, Hashable, Sendable, _CocoaCodes {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }
    public static func ~= (code: Code, error: any Error) -> Bool { (error as? CocoaError)?.code == code }
  }

  public let code: Code
  public let filePath: String?

  // The library's own errors make their dictionary on demand, so that a program that never asks has no code for it.
  var _userInfo: [String: Any]?
  var _errno: Int32 = 0

  public init(_ code: Code, userInfo: [String: Any] = [:]) {
    (self.code, filePath, _userInfo) = (code, userInfo[NSFilePathErrorKey] as? String, userInfo)
  }

  init(_ code: Code, path: String?) { (self.code, filePath) = (code, path) }

  init(reading path: String?, _ cause: Int32 = errno) {
    let code: Code = cause == ENOENT ? .fileReadNoSuchFile : .fileReadUnknown
    self.init(cause == EACCES || cause == EPERM ? .fileReadNoPermission : code, path: path)
    _errno = cause
  }

  init(writing path: String?, _ cause: Int32 = errno) {
    switch cause {
    case ENOENT: code = .fileNoSuchFile
    case EACCES, EPERM: code = .fileWriteNoPermission
    case EEXIST: code = .fileWriteFileExists
    case POSIXErrorCode.ENOSPC.rawValue: code = .fileWriteOutOfSpace
    case POSIXErrorCode.EROFS.rawValue: code = .fileWriteVolumeReadOnly
    default: code = .fileWriteUnknown
    }
    (filePath, _errno) = (path, cause)
  }

  public static func error(_ code: Code, userInfo: [String: Any]? = nil, url: URL? = nil) -> any Error {
    var info = userInfo ?? [:]
    if let url { info[NSURLErrorKey] = url }
    return CocoaError(code, userInfo: info)
  }

  public static var errorDomain: String { NSCocoaErrorDomain }
  public var url: URL? { userInfo[NSURLErrorKey] as? URL }
  public var underlying: (any Error)? { userInfo[NSUnderlyingErrorKey] as? any Error }
  public var isFileError: Bool { code.rawValue < 1024 }

  public var userInfo: [String: Any] {
    var info = _userInfo ?? [:]
    if let filePath { info[NSFilePathErrorKey] = filePath }
    if let cause = POSIXErrorCode(rawValue: _errno) { info[NSUnderlyingErrorKey] = POSIXError(cause) }
    return info
  }
}

/// The codes are members both of CocoaError and of its Code.
public protocol _CocoaCodes {}

extension _CocoaCodes {
  public static var fileNoSuchFile: CocoaError.Code { .init(rawValue: 4) }
  public static var fileLocking: CocoaError.Code { .init(rawValue: 255) }
  public static var fileReadUnknown: CocoaError.Code { .init(rawValue: 256) }
  public static var fileReadNoPermission: CocoaError.Code { .init(rawValue: 257) }
  public static var fileReadInvalidFileName: CocoaError.Code { .init(rawValue: 258) }
  public static var fileReadCorruptFile: CocoaError.Code { .init(rawValue: 259) }
  public static var fileReadNoSuchFile: CocoaError.Code { .init(rawValue: 260) }
  public static var fileReadInapplicableStringEncoding: CocoaError.Code { .init(rawValue: 261) }
  public static var fileReadUnsupportedScheme: CocoaError.Code { .init(rawValue: 262) }
  public static var fileReadTooLarge: CocoaError.Code { .init(rawValue: 263) }
  public static var fileReadUnknownStringEncoding: CocoaError.Code { .init(rawValue: 264) }
  public static var fileWriteUnknown: CocoaError.Code { .init(rawValue: 512) }
  public static var fileWriteNoPermission: CocoaError.Code { .init(rawValue: 513) }
  public static var fileWriteInvalidFileName: CocoaError.Code { .init(rawValue: 514) }
  public static var fileWriteFileExists: CocoaError.Code { .init(rawValue: 516) }
  public static var fileWriteInapplicableStringEncoding: CocoaError.Code { .init(rawValue: 517) }
  public static var fileWriteUnsupportedScheme: CocoaError.Code { .init(rawValue: 518) }
  public static var fileWriteOutOfSpace: CocoaError.Code { .init(rawValue: 640) }
  public static var fileWriteVolumeReadOnly: CocoaError.Code { .init(rawValue: 642) }
  public static var formatting: CocoaError.Code { .init(rawValue: 2048) }
  public static var userCancelled: CocoaError.Code { .init(rawValue: 3072) }
  public static var featureUnsupported: CocoaError.Code { .init(rawValue: 3328) }
  public static var executableNotLoadable: CocoaError.Code { .init(rawValue: 3584) }
  public static var propertyListReadCorrupt: CocoaError.Code { .init(rawValue: 3840) }
  public static var coderReadCorrupt: CocoaError.Code { .init(rawValue: 4864) }
  public static var coderValueNotFound: CocoaError.Code { .init(rawValue: 4865) }
  public static var coderInvalidValue: CocoaError.Code { .init(rawValue: 4866) }
}

func _standardReason(_ domain: String, _ code: Int) -> String? {
  if domain == NSPOSIXErrorDomain { return String(cString: strerror(Int32(clamping: code))) }
  guard domain == NSCocoaErrorDomain else { return nil }
  switch code {
  case 4, 260: return "The file doesn’t exist."
  case 255: return "The file couldn’t be locked."
  case 257, 513: return "You don’t have permission."
  case 258, 514: return "The file name is invalid."
  case 259: return "The file isn’t in the correct format."
  case 261, 517: return "The specified text encoding isn’t applicable."
  case 262, 518: return "The specified URL type isn’t supported."
  case 263: return "The item is too large."
  case 264: return "The text encoding of the contents couldn’t be determined."
  case 516: return "A file with the same name already exists."
  case 640: return "There isn’t enough space."
  case 642: return "The volume is read only."
  case 2048: return "The value is invalid."
  case 3072: return "The operation was cancelled."
  case 3328: return "The requested operation is not supported."
  case 3840: return "The data is not in the correct format."
  case 4864, 4866: return "The data isn’t in the correct format."
  case 4865: return "The data is missing."
  default: return nil
  }
}

public enum POSIXErrorCode: Int32, Sendable {
  case EPERM = 1, ENOENT, ESRCH, EINTR, EIO, ENXIO, E2BIG, ENOEXEC, EBADF, ECHILD, EAGAIN, ENOMEM, EACCES, EFAULT
  case ENOTBLK, EBUSY, EEXIST, EXDEV, ENODEV, ENOTDIR, EISDIR, EINVAL, ENFILE, EMFILE, ENOTTY, ETXTBSY, EFBIG
  case ENOSPC, ESPIPE, EROFS, EMLINK, EPIPE, EDOM, ERANGE, EDEADLK, ENAMETOOLONG, ENOLCK, ENOSYS, ENOTEMPTY, ELOOP
  case ENOMSG = 42, EIDRM, ECHRNG, EL2NSYNC, EL3HLT, EL3RST, ELNRNG, EUNATCH, ENOCSI, EL2HLT, EBADE, EBADR, EXFULL
  case ENOANO, EBADRQC, EBADSLT, EBFONT = 59, ENOSTR, ENODATA, ETIME, ENOSR, ENONET, ENOPKG, EREMOTE, ENOLINK, EADV
  case ESRMNT, ECOMM, EPROTO, EMULTIHOP, EDOTDOT, EBADMSG, EOVERFLOW, ENOTUNIQ, EBADFD, EREMCHG, ELIBACC, ELIBBAD
  case ELIBSCN, ELIBMAX, ELIBEXEC, EILSEQ, ERESTART, ESTRPIPE, EUSERS, ENOTSOCK, EDESTADDRREQ, EMSGSIZE, EPROTOTYPE
  case ENOPROTOOPT, EPROTONOSUPPORT, ESOCKTNOSUPPORT, EOPNOTSUPP, EPFNOSUPPORT, EAFNOSUPPORT, EADDRINUSE
  case EADDRNOTAVAIL, ENETDOWN, ENETUNREACH, ENETRESET, ECONNABORTED, ECONNRESET, ENOBUFS, EISCONN, ENOTCONN
  case ESHUTDOWN, ETOOMANYREFS, ETIMEDOUT, ECONNREFUSED, EHOSTDOWN, EHOSTUNREACH, EALREADY, EINPROGRESS, ESTALE
  case EUCLEAN, ENOTNAM, ENAVAIL, EISNAM, EREMOTEIO, EDQUOT, ENOMEDIUM, EMEDIUMTYPE, ECANCELED

  public static var EWOULDBLOCK: POSIXErrorCode { .EAGAIN }
  public static func ~= (code: POSIXErrorCode, error: any Error) -> Bool { (error as? POSIXError)?.code == code }
}

public struct POSIXError: _CodedError {
  public let code: POSIXErrorCode
  public let userInfo: [String: Any]

  public init(_ code: POSIXErrorCode, userInfo: [String: Any] = [:]) { (self.code, self.userInfo) = (code, userInfo) }
  public static var errorDomain: String { NSPOSIXErrorDomain }
}

extension DecodingError: CustomNSError {
  public static var errorDomain: String { NSCocoaErrorDomain }

  public var errorCode: Int {
    switch self {
    case .valueNotFound, .keyNotFound: return CocoaError.coderValueNotFound.rawValue
    case .typeMismatch, .dataCorrupted: return CocoaError.coderReadCorrupt.rawValue
    }
  }
}

extension EncodingError: CustomNSError {
  public static var errorDomain: String { NSCocoaErrorDomain }
  public var errorCode: Int { CocoaError.coderInvalidValue.rawValue }
}
