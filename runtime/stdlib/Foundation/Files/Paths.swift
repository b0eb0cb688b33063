// Paths as text, for NSString, URL and FileManager. They split at bytes, because a mark after a slash joins it.

@_extern(c, "realpath")
func _realPath(_ path: UnsafePointer<CChar>, _ out: UnsafeMutablePointer<CChar>?) -> UnsafeMutablePointer<CChar>?

extension String {
  var _isAbsolutePath: Bool { utf8.first == 47 }
  var _endsInSlash: Bool { utf8.last == 47 }
  var _withFinalSlash: String { _endsInSlash ? self : self + "/" }
  var _pathNames: [String] { utf8.split(separator: 47).map { $0.description } }
  var _pathComponents: [String] { (_isAbsolutePath ? ["/"] : []) + _pathNames }
  var _lastPathComponent: String { _pathNames.last ?? (isEmpty ? "" : "/") }

  var _withoutFinalSlashes: String {
    var bytes = utf8[...]
    while bytes.count > 1, bytes.last == 47 { bytes = bytes.dropLast() }
    return bytes.description
  }

  var _deletingLastPathComponent: String {
    let bytes = _withoutFinalSlashes.utf8
    guard let slash = bytes.lastIndex(of: 47) else { return "" }
    return bytes[...slash].description._withoutFinalSlashes
  }

  var _pathExtension: String {
    let name = _lastPathComponent.utf8.dropFirst()
    guard let dot = name.lastIndex(of: 46) else { return "" }
    return name[dot...].dropFirst().description
  }

  var _deletingPathExtension: String {
    let length = _pathExtension.utf8.count
    return _withoutFinalSlashes.utf8.dropLast(length == 0 ? 0 : length + 1).description
  }

  func _appendingPathComponent(_ other: String) -> String {
    if isEmpty || other.isEmpty { return self + other }
    return _withFinalSlash + other.utf8.drop { $0 == 47 }.description
  }

  var _expandingTilde: String {
    guard utf8.first == UInt8(ascii: "~") else { return self }
    let user = utf8.dropFirst().prefix { $0 != 47 }
    guard let home = NSHomeDirectoryForUser(user.isEmpty ? nil : user.description) else { return self }
    return home._appendingPathComponent(utf8[user.endIndex...].description)._withoutFinalSlashes
  }

  /// Without empty names and dots. Only an absolute path also loses `..`.
  var _standardizedPath: String {
    var names = [String]()
    for name in _pathNames where name != "." {
      if name == "..", _isAbsolutePath { _ = names.popLast() } else { names.append(name) }
    }
    return (_isAbsolutePath ? "/" : "") + names.joined(separator: "/")
  }

  var _resolvingSymlinks: String {
    guard let resolved = _realPath(self, nil) else { return _standardizedPath }
    defer { free(resolved) }
    return String(cString: UnsafePointer<CChar>(resolved))
  }
}
