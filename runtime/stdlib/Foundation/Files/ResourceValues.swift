public struct URLResourceKey: RawRepresentable, Hashable, Sendable {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }
  public static var nameKey: Self { Self(rawValue: "NSURLNameKey") }
  public static var pathKey: Self { Self(rawValue: "NSURLPathKey") }
  public static var isDirectoryKey: Self { Self(rawValue: "NSURLIsDirectoryKey") }
  public static var isRegularFileKey: Self { Self(rawValue: "NSURLIsRegularFileKey") }
  public static var isSymbolicLinkKey: Self { Self(rawValue: "NSURLIsSymbolicLinkKey") }
  public static var isHiddenKey: Self { Self(rawValue: "NSURLIsHiddenKey") }
  public static var isPackageKey: Self { Self(rawValue: "NSURLIsPackageKey") }
  public static var isAliasFileKey: Self { Self(rawValue: "NSURLIsAliasFileKey") }
  public static var isReadableKey: Self { Self(rawValue: "NSURLIsReadableKey") }
  public static var isWritableKey: Self { Self(rawValue: "NSURLIsWritableKey") }
  public static var isExecutableKey: Self { Self(rawValue: "NSURLIsExecutableKey") }
  public static var fileSizeKey: Self { Self(rawValue: "NSURLFileSizeKey") }
  public static var linkCountKey: Self { Self(rawValue: "NSURLLinkCountKey") }
  public static var creationDateKey: Self { Self(rawValue: "NSURLCreationDateKey") }
  public static var contentModificationDateKey: Self { Self(rawValue: "NSURLContentModificationDateKey") }
  public static var contentAccessDateKey: Self { Self(rawValue: "NSURLContentAccessDateKey") }
}

/// Only the values that were asked for are not nil.
public struct URLResourceValues {
  public var name: String?
  public var path: String?
  public var isDirectory: Bool?
  public var isRegularFile: Bool?
  public var isSymbolicLink: Bool?
  public var isHidden: Bool?
  public var isPackage: Bool?
  public var isAliasFile: Bool?
  public var isReadable: Bool?
  public var isWritable: Bool?
  public var isExecutable: Bool?
  public var fileSize: Int?
  public var linkCount: Int?
  public var creationDate: Date?
  public var contentModificationDate: Date?
  public var contentAccessDate: Date?

  public init() {}
}

extension URL {
  public func checkResourceIsReachable() throws -> Bool {
    let path = try _filePath(orThrow: .fileReadUnsupportedScheme)
    if access(path, F_OK) != 0 { throw CocoaError(reading: path) }
    return true
  }

  public func resourceValues(forKeys keys: Set<URLResourceKey>) throws -> URLResourceValues {
    let path = try _filePath(orThrow: .fileReadUnsupportedScheme)
    guard let status = _FileStatus(of: path, follows: false) else { throw CocoaError(reading: path) }
    var values = URLResourceValues()
    for key in keys {
      switch key {
      case .nameKey: values.name = path._lastPathComponent
      case .pathKey: values.path = path
      case .isDirectoryKey: values.isDirectory = status.isFolder
      case .isRegularFileKey: values.isRegularFile = status.type == .typeRegular
      case .isSymbolicLinkKey: values.isSymbolicLink = status.isLink
      case .isHiddenKey: values.isHidden = path._lastPathComponent.utf8.first == 46
      case .isPackageKey: values.isPackage = false
      case .isAliasFileKey: values.isAliasFile = status.isLink
      case .isReadableKey: values.isReadable = access(path, R_OK) == 0
      case .isWritableKey: values.isWritable = access(path, W_OK) == 0
      case .isExecutableKey: values.isExecutable = access(path, X_OK) == 0
      case .fileSizeKey: values.fileSize = status.size
      case .linkCountKey: values.linkCount = status.links
      case .creationDateKey: values.creationDate = Date(timeIntervalSince1970: status.changed)
      case .contentModificationDateKey: values.contentModificationDate = Date(timeIntervalSince1970: status.modified)
      case .contentAccessDateKey: values.contentAccessDate = Date(timeIntervalSince1970: status.accessed)
      default: break
      }
    }
    return values
  }
}
