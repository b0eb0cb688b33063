public struct URL: Hashable, CustomStringConvertible, CustomDebugStringConvertible, Sendable {
  public enum DirectoryHint: Sendable { case isDirectory, notDirectory, checkFileSystem, inferFromPath }

  /// The parts as written, and the absolute URL that they are relative to.
  var _parts: URLComponents
  let _base: URLComponents?

  init(_parts: URLComponents, base: URL?) {
    (self._parts, _base) = (_parts, _parts.scheme == nil ? base?._absolute : nil)
  }

  public init?(string: String) { self.init(string: string, relativeTo: nil) }

  public init?(string: String, relativeTo base: URL?) {
    guard let parts = URLComponents(string: string) else { return nil }
    self.init(_parts: parts, base: base)
  }

  public init?(string: String, encodingInvalidCharacters: Bool) {
    guard URLComponents(string: string, encodingInvalidCharacters: encodingInvalidCharacters) != nil else { return nil }
    self.init(string: string)
  }

  public init(fileURLWithPath path: String) { self.init(fileURLWithPath: path, relativeTo: nil) }
  public init(fileURLWithPath path: String, relativeTo base: URL?) {
    self.init(filePath: path, directoryHint: .checkFileSystem, relativeTo: base)
  }

  public init(fileURLWithPath path: String, isDirectory: Bool, relativeTo base: URL? = nil) {
    self.init(filePath: path, directoryHint: isDirectory ? .isDirectory : .notDirectory, relativeTo: base)
  }

  public init(filePath path: String, directoryHint: DirectoryHint = .inferFromPath, relativeTo base: URL? = nil) {
    func file(_ path: String) -> URLComponents {
      var parts = URLComponents()
      if path._isAbsolutePath { (parts.scheme, parts.percentEncodedHost) = ("file", "") }
      parts.path = path
      return parts
    }
    _parts = file(path)
    _base = path._isAbsolutePath ? nil : base?._absolute ?? file(_currentFolder()._withFinalSlash)
    _apply(directoryHint)
  }

  /// A folder's path ends in a slash.
  mutating func _apply(_ hint: DirectoryHint) {
    if _parts.percentEncodedPath.isEmpty { return }
    if hint == .notDirectory {
      _parts.percentEncodedPath = _parts.percentEncodedPath._withoutFinalSlashes
    } else if hint == .isDirectory || hint == .checkFileSystem && isFileURL && _FileStatus(of: path)?.isFolder == true {
      _parts.percentEncodedPath = _parts.percentEncodedPath._withFinalSlash
    }
  }

  public static var temporaryDirectory: URL { FileManager.default.temporaryDirectory }
  public static var homeDirectory: URL { FileManager.default.homeDirectoryForCurrentUser }
  public static func currentDirectory() -> URL { URL(filePath: _currentFolder(), directoryHint: .isDirectory) }

  // MARK: Parts

  var _absolute: URLComponents { _base.map { _parts._resolved(against: $0) } ?? _parts }

  public var baseURL: URL? { _base.map { URL(_parts: $0, base: nil) } }
  public var absoluteURL: URL { URL(_parts: _absolute, base: nil) }
  public var absoluteString: String { _absolute.description }
  public var relativeString: String { _parts.description }
  public var debugDescription: String { description }
  public var description: String { _base.map { "\(_parts) -- \($0)" } ?? relativeString }
  public var isFileURL: Bool { scheme?.lowercased() == "file" }
  public var scheme: String? { _parts.scheme ?? _base?.scheme }
  public var user: String? { _absolute.user }
  public var password: String? { _absolute.percentEncodedPassword }
  public var host: String? { host(percentEncoded: false) }
  public var port: Int? { _absolute.port }
  public var path: String { _absolute.path._withoutFinalSlashes }
  public var relativePath: String { _parts.path._withoutFinalSlashes }
  public var query: String? { query() }
  public var fragment: String? { fragment() }
  public var hasDirectoryPath: Bool { path()._endsInSlash }
  public var pathComponents: [String] { path()._pathComponents.map { $0.removingPercentEncoding ?? $0 } }
  public var lastPathComponent: String { pathComponents.last ?? "" }

  /// Unlike a path's, it has no spaces.
  public var pathExtension: String {
    let suffix = lastPathComponent._pathExtension
    return suffix.utf8.contains(32) ? "" : suffix
  }

  public func user(percentEncoded: Bool = true) -> String? { percentEncoded ? _absolute.percentEncodedUser : user }
  public func password(percentEncoded: Bool = true) -> String? { percentEncoded ? password : _absolute.password }
  public func path(percentEncoded: Bool = true) -> String {
    percentEncoded ? _absolute.percentEncodedPath : _absolute.path
  }
  public func query(percentEncoded: Bool = true) -> String? {
    percentEncoded ? _absolute.percentEncodedQuery : _absolute.query
  }
  public func fragment(percentEncoded: Bool = true) -> String? {
    percentEncoded ? _parts.percentEncodedFragment : _parts.fragment
  }

  public func host(percentEncoded: Bool = true) -> String? {
    let host = percentEncoded ? _absolute.percentEncodedHost : _absolute.host
    return host.map { $0.hasPrefix("[") ? String($0.dropFirst().dropLast()) : $0 }
  }

  public func withUnsafeFileSystemRepresentation<R>(_ body: (UnsafePointer<CChar>?) throws -> R) rethrows -> R {
    try path.withCString { try body($0) }
  }

  // MARK: Other paths

  func _withPath(_ encoded: String, _ hint: DirectoryHint = .inferFromPath) -> URL {
    var result = self
    result._parts.percentEncodedPath = encoded
    result._apply(hint)
    return result
  }

  func _appending(encoded: String, _ hint: DirectoryHint) -> URL {
    let path = _parts.percentEncodedPath
    return _withPath((path.isEmpty && _parts._hasAuthority ? "/" : path)._appendingPathComponent(encoded), hint)
  }

  /// Changes the path before its final slash.
  func _changingName(_ change: (String) -> String) -> URL {
    let path = _parts.percentEncodedPath
    return path.isEmpty
      ? self : _withPath(change(path._withoutFinalSlashes), path._endsInSlash ? .isDirectory : .inferFromPath)
  }

  public func appending<S: StringProtocol>(path: S, directoryHint: DirectoryHint = .inferFromPath) -> URL {
    _appending(encoded: _URLPart.path.encode(String(path)), directoryHint)
  }

  public func appending<S: StringProtocol>(component: S, directoryHint: DirectoryHint = .inferFromPath) -> URL {
    _appending(encoded: String(component)._percentEncoded { $0 != 47 && _URLPart.path.allows($0) }, directoryHint)
  }

  public func appending<S: StringProtocol>(components: S..., directoryHint: DirectoryHint = .inferFromPath) -> URL {
    _appending(components, directoryHint)
  }

  func _appending<S: StringProtocol>(_ components: [S], _ hint: DirectoryHint) -> URL {
    let result = components.reduce(self) { $0.appending(component: $1) }
    return result._withPath(result._parts.percentEncodedPath, hint)
  }

  public func appending(queryItems: [URLQueryItem]) -> URL {
    var parts = _absolute
    let added = queryItems.map { $0._map(_URLPart.queryItem.encode) }
    parts.percentEncodedQueryItems = (parts.percentEncodedQueryItems ?? []) + added
    return URL(_parts: parts, base: nil)
  }

  public func appendingPathComponent(_ component: String) -> URL {
    appending(path: component, directoryHint: .checkFileSystem)
  }

  public func appendingPathComponent(_ component: String, isDirectory: Bool) -> URL {
    appending(path: component, directoryHint: isDirectory ? .isDirectory : .notDirectory)
  }

  public func appendingPathExtension(_ suffix: String) -> URL {
    suffix.isEmpty ? self : _changingName { $0 + "." + _URLPart.path.encode(suffix) }
  }
  public func deletingPathExtension() -> URL { _changingName { $0._deletingPathExtension } }

  public func deletingLastPathComponent() -> URL {
    let path = _parts.percentEncodedPath
    if path.isEmpty { return self }
    let parent = path._deletingLastPathComponent
    if !path._isAbsolutePath, path._lastPathComponent == "." || path._lastPathComponent == ".." {
      return _appending(encoded: "..", .isDirectory)
    }
    return _withPath(parent.isEmpty ? "." : parent, .isDirectory)
  }

  public var standardized: URL {
    _parts.percentEncodedPath._isAbsolutePath ? _withPath(_removingDotSegments(_parts.percentEncodedPath)) : self
  }
  public var standardizedFileURL: URL { isFileURL ? absoluteURL._changingName { $0._standardizedPath } : self }

  public func resolvingSymlinksInPath() -> URL {
    isFileURL ? absoluteURL._changingName { _ in _URLPart.path.encode(path._resolvingSymlinks) } : self
  }

  public mutating func append<S: StringProtocol>(path: S, directoryHint: DirectoryHint = .inferFromPath) {
    self = appending(path: path, directoryHint: directoryHint)
  }

  public mutating func append<S: StringProtocol>(component: S, directoryHint: DirectoryHint = .inferFromPath) {
    self = appending(component: component, directoryHint: directoryHint)
  }

  public mutating func append<S: StringProtocol>(components: S..., directoryHint: DirectoryHint = .inferFromPath) {
    self = _appending(components, directoryHint)
  }

  public mutating func appendPathComponent(_ component: String, isDirectory: Bool) {
    self = appendingPathComponent(component, isDirectory: isDirectory)
  }

  public mutating func append(queryItems: [URLQueryItem]) { self = appending(queryItems: queryItems) }
  public mutating func appendPathComponent(_ component: String) { self = appendingPathComponent(component) }
  public mutating func appendPathExtension(_ suffix: String) { self = appendingPathExtension(suffix) }
  public mutating func deleteLastPathComponent() { self = deletingLastPathComponent() }
  public mutating func deletePathExtension() { self = deletingPathExtension() }
  public mutating func standardize() { self = standardized }
  public mutating func resolveSymlinksInPath() { self = resolvingSymlinksInPath() }
}
