extension FileManager {
  public struct DirectoryEnumerationOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var skipsSubdirectoryDescendants: Self { Self(rawValue: 1) }
    public static var skipsPackageDescendants: Self { Self(rawValue: 2) }
    public static var skipsHiddenFiles: Self { Self(rawValue: 4) }
  }

  /// Walks a folder depth first, and follows no link inside it. It yields relative paths, or URLs.
  public final class DirectoryEnumerator: Sequence {
    let _root: String
    let _options: DirectoryEnumerationOptions
    let _element: (_ path: String, _ isFolder: Bool) -> Any
    let _continuesAfter: (_ path: String, any Error) -> Bool

    /// What is still to come, the next one last.
    var _pending = [(path: String, level: Int)]()
    var _current = ""
    var _descends = true
    public private(set) var level = 0

    init(
      root: String, options: DirectoryEnumerationOptions, element: @escaping (String, Bool) -> Any,
      continuesAfter: @escaping (String, any Error) -> Bool
    ) {
      (_root, _options, _element, _continuesAfter) = (root, options, element, continuesAfter)
    }

    var _path: String { _root._appendingPathComponent(_current) }

    public func nextObject() -> Any? {
      if _descends { _descend() }
      _descends = false
      guard let next = _pending.popLast() else { return nil }
      (_current, level) = next
      let isFolder = _FileStatus(of: _path, follows: false)?.isFolder ?? false
      _descends = isFolder && !_options.contains(.skipsSubdirectoryDescendants)
      return _element(_current, isFolder)
    }

    func _descend() {
      do {
        for name in try FileManager.default.contentsOfDirectory(atPath: _path).reversed()
        where name.utf8.first != 46 || !_options.contains(.skipsHiddenFiles) {
          _pending.append((_current._appendingPathComponent(name), level + 1))
        }
      } catch {
        if !_continuesAfter(_current, error) { _pending = [] }
      }
    }

    public func skipDescendants() { _descends = false }
    public func makeIterator() -> AnyIterator<Any> { AnyIterator { self.nextObject() } }
    public var allObjects: [Any] { Array(self) }
    public var fileAttributes: [FileAttributeKey: Any]? { try? FileManager.default.attributesOfItem(atPath: _path) }
    public var directoryAttributes: [FileAttributeKey: Any]? {
      try? FileManager.default.attributesOfItem(atPath: _root)
    }
  }

  public func enumerator(atPath path: String) -> DirectoryEnumerator? {
    DirectoryEnumerator(root: path, options: [], element: { path, _ in path }, continuesAfter: { _, _ in true })
  }

  public func enumerator(
    at url: URL, includingPropertiesForKeys keys: [URLResourceKey]?, options: DirectoryEnumerationOptions = [],
    errorHandler: ((URL, any Error) -> Bool)? = nil
  ) -> DirectoryEnumerator? {
    let root = url.absoluteURL
    return DirectoryEnumerator(
      root: root.path, options: options, element: { root.appendingPathComponent($0, isDirectory: $1) },
      continuesAfter: { errorHandler?(root.appendingPathComponent($0), $1) ?? true })
  }

  public func contentsOfDirectory(
    at url: URL, includingPropertiesForKeys keys: [URLResourceKey]?, options: DirectoryEnumerationOptions = []
  ) throws -> [URL] {
    var failure: (any Error)?
    let walk = enumerator(
      at: url, includingPropertiesForKeys: keys, options: options.union(.skipsSubdirectoryDescendants)
    ) {
      failure = $1
      return false
    }
    let urls = walk!.map { $0 as! URL }
    if let failure { throw failure }
    return urls
  }

  public func subpathsOfDirectory(atPath path: String) throws -> [String] {
    _ = try contentsOfDirectory(atPath: path)
    return enumerator(atPath: path)!.map { $0 as! String }
  }

  public func subpaths(atPath path: String) -> [String]? { try? subpathsOfDirectory(atPath: path) }
}
