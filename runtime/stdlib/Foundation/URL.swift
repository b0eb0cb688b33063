/// A file URL.
public struct URL: Hashable, CustomStringConvertible, Sendable {
  public let path: String

  public init(filePath: String) { self.init(fileURLWithPath: filePath) }

  public init(fileURLWithPath path: String, isDirectory: Bool = false, relativeTo base: URL? = nil) {
    let absolute = path.hasPrefix("/") ? path : (base?.path ?? FileManager.default.currentDirectoryPath) + "/" + path
    self.path = "/" + absolute.split(separator: "/").joined(separator: "/")
  }

  public var isFileURL: Bool { true }
  public var absoluteString: String { "file://" + path }
  public var description: String { absoluteString }
  public var pathComponents: [String] { ["/"] + path.split(separator: "/").map { String($0) } }
  public var lastPathComponent: String { pathComponents.last! }

  public var pathExtension: String {
    let name = lastPathComponent.dropFirst()
    guard let dot = name.lastIndex(of: ".") else { return "" }
    return String(name.suffix(from: dot).dropFirst())
  }

  public func appendingPathComponent(_ component: String, isDirectory: Bool = false) -> URL {
    URL(filePath: path + "/" + component)
  }
  public func appending(path component: String) -> URL { appendingPathComponent(component) }
  public func appending(component: String) -> URL { appendingPathComponent(component) }
  public func appendingPathExtension(_ pathExtension: String) -> URL { URL(filePath: path + "." + pathExtension) }
  public func deletingLastPathComponent() -> URL { URL(filePath: "/" + path.dropLast(lastPathComponent.count)) }
  public mutating func appendPathComponent(_ component: String) { self = appendingPathComponent(component) }
  public mutating func deleteLastPathComponent() { self = deletingLastPathComponent() }

  public func deletingPathExtension() -> URL {
    pathExtension.isEmpty ? self : URL(filePath: String(path.dropLast(pathExtension.count + 1)))
  }
}
