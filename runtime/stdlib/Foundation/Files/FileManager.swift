@_extern(c, "opendir") func _openFolder(_ path: UnsafePointer<CChar>) -> OpaquePointer?
@_extern(c, "closedir") func _closeFolder(_ folder: OpaquePointer) -> Int32
@_extern(c, "swc_next_entry") func _nextEntry(_ folder: OpaquePointer) -> UnsafePointer<CChar>?
@_extern(c, "symlink") func _makeSymbolicLink(_ target: UnsafePointer<CChar>, _ path: UnsafePointer<CChar>) -> Int32
@_extern(c, "link") func _makeLink(_ target: UnsafePointer<CChar>, _ path: UnsafePointer<CChar>) -> Int32
@_extern(c, "readlink")
func _readLink(_ path: UnsafePointer<CChar>, _ out: UnsafeMutablePointer<UInt8>, _ size: Int) -> Int

open class FileManager {
  public static let `default` = FileManager()

  public init() {}

  // MARK: Places

  public enum SearchPathDirectory: UInt, Sendable {
    case documentDirectory = 9, desktopDirectory = 12, cachesDirectory, applicationSupportDirectory, downloadsDirectory
  }

  public struct SearchPathDomainMask: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var userDomainMask: Self { Self(rawValue: 1) }
    public static var localDomainMask: Self { Self(rawValue: 2) }
    public static var networkDomainMask: Self { Self(rawValue: 4) }
    public static var systemDomainMask: Self { Self(rawValue: 8) }
    public static var allDomainsMask: Self { Self(rawValue: 0xFFFF) }
  }

  open var temporaryDirectory: URL { URL(fileURLWithPath: NSTemporaryDirectory()) }
  open var homeDirectoryForCurrentUser: URL { URL(fileURLWithPath: NSHomeDirectory(), isDirectory: true) }

  open func homeDirectory(forUser name: String) -> URL? {
    NSHomeDirectoryForUser(name).map { URL(fileURLWithPath: $0, isDirectory: true) }
  }

  /// The user's folders are where the XDG conventions have them.
  open func urls(for directory: SearchPathDirectory, in domains: SearchPathDomainMask) -> [URL] {
    let path: String
    switch directory {
    case .documentDirectory: path = "~/Documents"
    case .desktopDirectory: path = "~/Desktop"
    case .downloadsDirectory: path = "~/Downloads"
    case .cachesDirectory: path = _variable("XDG_CACHE_HOME") ?? "~/.cache"
    case .applicationSupportDirectory: path = _variable("XDG_DATA_HOME") ?? "~/.local/share"
    }
    return domains.contains(.userDomainMask) ? [URL(fileURLWithPath: path._expandingTilde, isDirectory: true)] : []
  }

  open func url(
    for directory: SearchPathDirectory, in domain: SearchPathDomainMask, appropriateFor reference: URL?, create: Bool
  ) throws -> URL {
    guard let url = urls(for: directory, in: domain).first else { throw CocoaError(.fileReadUnknown, path: nil) }
    if create { try createDirectory(at: url, withIntermediateDirectories: true) }
    return url
  }

  open var currentDirectoryPath: String { _currentFolder() }
  @discardableResult open func changeCurrentDirectoryPath(_ path: String) -> Bool { chdir(path) == 0 }

  // MARK: Looking

  open func fileExists(atPath path: String) -> Bool { access(path, F_OK) == 0 }
  open func isReadableFile(atPath path: String) -> Bool { access(path, R_OK) == 0 }
  open func isWritableFile(atPath path: String) -> Bool { access(path, W_OK) == 0 }
  open func isExecutableFile(atPath path: String) -> Bool { access(path, X_OK) == 0 }
  open func contents(atPath path: String) -> Data? { try? _contents(ofFile: path) }
  open func displayName(atPath path: String) -> String { path._lastPathComponent }

  open func isDeletableFile(atPath path: String) -> Bool {
    let folder = path._deletingLastPathComponent
    return _FileStatus(of: path, follows: false) != nil && access(folder.isEmpty ? "." : folder, W_OK | X_OK) == 0
  }

  open func fileExists(atPath path: String, isDirectory: UnsafeMutablePointer<ObjCBool>?) -> Bool {
    guard let status = _FileStatus(of: path) else { return false }
    isDirectory?.pointee = ObjCBool(status.isFolder)
    return true
  }

  open func contentsOfDirectory(atPath path: String) throws -> [String] {
    guard let folder = _openFolder(path) else { throw CocoaError(reading: path) }
    defer { _ = _closeFolder(folder) }
    var names = [String]()
    while let entry = _nextEntry(folder) { names.append(String(cString: entry)) }
    return names.filter { $0 != "." && $0 != ".." }
  }

  open func destinationOfSymbolicLink(atPath path: String) throws -> String {
    var bytes = [UInt8](repeating: 0, count: Int(PATH_MAX))
    let count = _readLink(path, &bytes, Int(PATH_MAX))
    if count < 0 { throw CocoaError(reading: path) }
    return String(decoding: bytes[..<count], as: UTF8.self)
  }

  open func contentsEqual(atPath path: String, andPath other: String) -> Bool {
    guard let a = _FileStatus(of: path, follows: false), let b = _FileStatus(of: other, follows: false),
      a.type == b.type
    else { return false }
    if a.isLink {
      return (try? destinationOfSymbolicLink(atPath: path) == destinationOfSymbolicLink(atPath: other)) ?? false
    }
    guard a.isFolder else {
      return a.size == b.size && (try? _contents(ofFile: path) == _contents(ofFile: other)) ?? false
    }
    guard let names = try? contentsOfDirectory(atPath: path).sorted(),
      names == (try? contentsOfDirectory(atPath: other).sorted())
    else { return false }
    return names.allSatisfy { contentsEqual(atPath: path + "/" + $0, andPath: other + "/" + $0) }
  }

  // MARK: Changing

  @discardableResult
  open func createFile(atPath path: String, contents: Data?, attributes: [FileAttributeKey: Any]? = nil) -> Bool {
    do {
      // The permissions come before the contents, which may be secret, and the dates after them.
      try _writeFile(path, O_TRUNC) { descriptor in
        if let attributes { try setAttributes(attributes, ofItemAtPath: path) }
        try _write(contents ?? Data(), to: descriptor)
      }
      if let attributes { try setAttributes(attributes, ofItemAtPath: path) }
      return true
    } catch {
      return false
    }
  }

  open func createDirectory(
    atPath path: String, withIntermediateDirectories makesParents: Bool, attributes: [FileAttributeKey: Any]? = nil
  ) throws {
    let parent = path._deletingLastPathComponent
    if makesParents, !parent.isEmpty, !fileExists(atPath: parent) {
      try createDirectory(atPath: parent, withIntermediateDirectories: true, attributes: attributes)
    }
    if mkdir(path, 0o777) != 0 {
      let error = CocoaError(writing: path)
      guard makesParents, _FileStatus(of: path)?.isFolder == true else { throw error }
    } else if let attributes {
      try setAttributes(attributes, ofItemAtPath: path)
    }
  }

  open func createSymbolicLink(atPath path: String, withDestinationPath target: String) throws {
    if _makeSymbolicLink(target, path) != 0 { throw CocoaError(writing: path) }
  }

  open func linkItem(atPath source: String, toPath target: String) throws {
    if _makeLink(source, target) != 0 { throw CocoaError(writing: target) }
  }

  open func removeItem(atPath path: String) throws {
    if unlink(path._withoutFinalSlashes) == 0 { return }
    guard errno == EISDIR else { throw CocoaError(writing: path) }
    for name in try contentsOfDirectory(atPath: path) { try removeItem(atPath: path + "/" + name) }
    if rmdir(path) != 0 { throw CocoaError(writing: path) }
  }

  open func moveItem(atPath source: String, toPath target: String) throws {
    if _FileStatus(of: target, follows: false) != nil { throw CocoaError(writing: target, EEXIST) }
    if rename(source, target) == 0 { return }
    guard errno == POSIXErrorCode.EXDEV.rawValue else { throw CocoaError(writing: source) }
    try copyItem(atPath: source, toPath: target)
    try removeItem(atPath: source)
  }

  open func copyItem(atPath source: String, toPath target: String) throws {
    guard let status = _FileStatus(of: source, follows: false) else { throw CocoaError(reading: source) }
    if status.isLink {
      return try createSymbolicLink(atPath: target, withDestinationPath: destinationOfSymbolicLink(atPath: source))
    }
    if status.isFolder {
      if mkdir(target, 0o700) != 0 { throw CocoaError(writing: target) }
      if target._resolvingSymlinks.utf8.starts(with: (source._resolvingSymlinks + "/").utf8) {
        rmdir(target)
        throw CocoaError(writing: target, EINVAL)
      }
      for name in try contentsOfDirectory(atPath: source) {
        try copyItem(atPath: source + "/" + name, toPath: target + "/" + name)
      }
      _ = _setPermissions(target, status.permissions)
      return
    }
    let input = try FileHandle(_path: source, O_RDONLY)
    try _writeFile(target, O_EXCL) { output in
      _ = _setPermissions(target, status.permissions)
      while let block = try input.read(upToCount: 1 << 20) { try _write(block, to: output, path: target) }
    }
  }

  open func createDirectory(
    at url: URL, withIntermediateDirectories: Bool, attributes: [FileAttributeKey: Any]? = nil
  ) throws {
    try createDirectory(
      atPath: _path(url), withIntermediateDirectories: withIntermediateDirectories, attributes: attributes)
  }

  open func createSymbolicLink(at url: URL, withDestinationURL target: URL) throws {
    try createSymbolicLink(atPath: _path(url), withDestinationPath: target.path)
  }

  open func linkItem(at source: URL, to target: URL) throws {
    try linkItem(atPath: _path(source), toPath: _path(target))
  }
  open func removeItem(at url: URL) throws { try removeItem(atPath: _path(url)) }
  open func moveItem(at source: URL, to target: URL) throws {
    try moveItem(atPath: _path(source), toPath: _path(target))
  }
  open func copyItem(at source: URL, to target: URL) throws {
    try copyItem(atPath: _path(source), toPath: _path(target))
  }

  @discardableResult
  open func replaceItemAt(_ original: URL, withItemAt replacement: URL) throws -> URL? {
    if rename(try _path(replacement), try _path(original)) != 0 { throw CocoaError(writing: original.path) }
    return original
  }

  final func _path(_ url: URL) throws -> String { try url._filePath(orThrow: .fileWriteUnsupportedScheme) }
}

public func NSSearchPathForDirectoriesInDomains(
  _ directory: FileManager.SearchPathDirectory, _ domains: FileManager.SearchPathDomainMask, _ expandsTilde: Bool
) -> [String] {
  let paths = FileManager.default.urls(for: directory, in: domains).map { $0.path }
  return expandsTilde ? paths : paths.map { NSString(string: $0).abbreviatingWithTildeInPath }
}

func _currentFolder() -> String {
  guard let path = getcwd(nil, 0) else { return "" }
  defer { free(path) }
  return String(cString: UnsafePointer<CChar>(path))
}
