/// A folder of resources. The main one is the folder that holds the program.
open class Bundle: NSObject {
  public let bundlePath: String

  init(_path: String) { bundlePath = _path }
  public convenience init(for aClass: AnyClass) { self.init(_path: Bundle.main.bundlePath) }
  public convenience init?(url: URL) { self.init(path: url.path) }

  public init?(path: String) {
    guard _FileStatus(of: path)?.isFolder == true else { return nil }
    bundlePath = URL(filePath: path).path
  }

  static var _program: String { "/proc/self/exe"._resolvingSymlinks }
  public static let main = Bundle(_path: _program._deletingLastPathComponent)

  open var bundleURL: URL { URL(fileURLWithPath: bundlePath, isDirectory: true) }
  open var resourcePath: String? { bundlePath }
  open var resourceURL: URL? { bundleURL }
  open var executablePath: String? { bundlePath == Bundle.main.bundlePath ? Bundle._program : nil }
  open var executableURL: URL? { executablePath.map { URL(filePath: $0) } }
  open var bundleIdentifier: String? { nil }
  open var infoDictionary: [String: Any]? { [:] }
  open func object(forInfoDictionaryKey key: String) -> Any? { nil }

  open func paths(forResourcesOfType type: String?, inDirectory subpath: String?) -> [String] {
    let folder = bundlePath._appendingPathComponent(subpath ?? "")
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
    return names.filter { $0.hasSuffix(Bundle._suffix(type)) }.map { folder._appendingPathComponent($0) }
  }

  open func path(forResource name: String?, ofType type: String?, inDirectory subpath: String? = nil) -> String? {
    guard let name, !name.isEmpty else { return paths(forResourcesOfType: type, inDirectory: subpath).first }
    let path = bundlePath._appendingPathComponent(subpath ?? "")._appendingPathComponent(name + Bundle._suffix(type))
    return access(path, F_OK) == 0 ? path : nil
  }

  open func url(forResource name: String?, withExtension type: String?, subdirectory: String? = nil) -> URL? {
    path(forResource: name, ofType: type, inDirectory: subdirectory).map { URL(fileURLWithPath: $0) }
  }

  static func _suffix(_ type: String?) -> String { type.map { $0.isEmpty || $0.hasPrefix(".") ? $0 : "." + $0 } ?? "" }
}
