@_extern(c, "swc_file_status")
func _readStatus(_ path: UnsafePointer<CChar>, _ follows: Bool, _ status: UnsafeMutablePointer<_FileStatus>) -> Bool
@_extern(c, "swc_set_modified") func _setModified(
  _ path: UnsafePointer<CChar>, _ seconds: Int, _ nanoseconds: Int
) -> Int32
@_extern(c, "chmod") func _setPermissions(_ path: UnsafePointer<CChar>, _ mode: UInt32) -> Int32
@_extern(c, "chown") func _setOwner(_ path: UnsafePointer<CChar>, _ user: UInt32, _ group: UInt32) -> Int32

/// Laid out as `FileStatus` in lib_foundation.c.
struct _FileStatus {
  var mode = 0, size = 0, links = 0, user = 0, group = 0, device = 0, number = 0
  var accessed = 0.0, modified = 0.0, changed = 0.0

  init?(of path: String, follows: Bool = true) {
    guard _readStatus(path, follows, &self) else { return nil }
  }

  var permissions: UInt32 { UInt32(mode & 0o7777) }
  var isFolder: Bool { mode >> 12 == 4 }
  var isLink: Bool { mode >> 12 == 10 }

  var type: FileAttributeType {
    switch mode >> 12 {
    case 2: return .typeCharacterSpecial
    case 4: return .typeDirectory
    case 6: return .typeBlockSpecial
    case 8: return .typeRegular
    case 10: return .typeSymbolicLink
    case 12: return .typeSocket
    default: return .typeUnknown
    }
  }
}

public struct FileAttributeKey: RawRepresentable, Hashable, Sendable {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }
  public static var type: Self { Self(rawValue: "NSFileType") }
  public static var size: Self { Self(rawValue: "NSFileSize") }
  public static var modificationDate: Self { Self(rawValue: "NSFileModificationDate") }
  public static var creationDate: Self { Self(rawValue: "NSFileCreationDate") }
  public static var referenceCount: Self { Self(rawValue: "NSFileCount") }
  public static var posixPermissions: Self { Self(rawValue: "NSFilePosixPermissions") }
  public static var ownerAccountID: Self { Self(rawValue: "NSFileOwnerAccountID") }
  public static var ownerAccountName: Self { Self(rawValue: "NSFileOwnerAccountName") }
  public static var groupOwnerAccountID: Self { Self(rawValue: "NSFileGroupOwnerAccountID") }
  public static var groupOwnerAccountName: Self { Self(rawValue: "NSFileGroupOwnerAccountName") }
  public static var systemNumber: Self { Self(rawValue: "NSFileSystemNumber") }
  public static var systemFileNumber: Self { Self(rawValue: "NSFileSystemFileNumber") }
}

public struct FileAttributeType: RawRepresentable, Hashable, Sendable {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }
  public static var typeDirectory: Self { Self(rawValue: "NSFileTypeDirectory") }
  public static var typeRegular: Self { Self(rawValue: "NSFileTypeRegular") }
  public static var typeSymbolicLink: Self { Self(rawValue: "NSFileTypeSymbolicLink") }
  public static var typeSocket: Self { Self(rawValue: "NSFileTypeSocket") }
  public static var typeCharacterSpecial: Self { Self(rawValue: "NSFileTypeCharacterSpecial") }
  public static var typeBlockSpecial: Self { Self(rawValue: "NSFileTypeBlockSpecial") }
  public static var typeUnknown: Self { Self(rawValue: "NSFileTypeUnknown") }
}

extension FileManager {
  public func attributesOfItem(atPath path: String) throws -> [FileAttributeKey: Any] {
    guard let status = _FileStatus(of: path, follows: false) else { throw CocoaError(reading: path) }
    let numbers: [FileAttributeKey: Int] = [
      .size: status.size, .referenceCount: status.links, .posixPermissions: Int(status.permissions),
      .ownerAccountID: status.user, .groupOwnerAccountID: status.group, .systemNumber: status.device,
      .systemFileNumber: status.number,
    ]
    var attributes: [FileAttributeKey: Any] = numbers.mapValues { NSNumber(value: $0) }
    attributes[.type] = status.type
    attributes[.modificationDate] = Date(timeIntervalSince1970: status.modified)
    attributes[.creationDate] = Date(timeIntervalSince1970: status.changed)
    if let user = _user(UInt32(status.user)) { attributes[.ownerAccountName] = String(cString: user[0]) }
    if let group = _group(UInt32(status.group)) { attributes[.groupOwnerAccountName] = String(cString: group[0]) }
    return attributes
  }

  /// Sets the owner's numbers, the permissions and the modification date.
  public func setAttributes(_ attributes: [FileAttributeKey: Any], ofItemAtPath path: String) throws {
    func number(_ key: FileAttributeKey) -> UInt32? { (attributes[key] as? NSNumber)?.uint32Value }
    func check(_ result: Int32) throws {
      if result != 0 { throw CocoaError(writing: path) }
    }
    let (user, group) = (number(.ownerAccountID), number(.groupOwnerAccountID))
    if user != nil || group != nil { try check(_setOwner(path, user ?? .max, group ?? .max)) }
    if let mode = number(.posixPermissions) { try check(_setPermissions(path, mode)) }
    if let date = attributes[.modificationDate] as? Date {
      let time = timespec(_seconds: date.timeIntervalSince1970)
      try check(_setModified(path, time.tv_sec, time.tv_nsec))
    }
  }
}
