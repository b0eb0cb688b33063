public final class FileHandle {
  public let fileDescriptor: Int32
  var _closesOnDeinit: Bool

  public init(fileDescriptor: Int32, closeOnDealloc: Bool = false) {
    self.fileDescriptor = fileDescriptor
    _closesOnDeinit = closeOnDealloc
  }

  convenience init(_path path: String, flags: Int32) throws {
    let descriptor = open(path, flags, 0o666)
    if descriptor < 0 { throw CocoaError(path: path) }
    self.init(fileDescriptor: descriptor, closeOnDealloc: true)
  }

  public convenience init(forReadingFrom url: URL) throws { try self.init(_path: url.path, flags: O_RDONLY) }
  public convenience init(forWritingTo url: URL) throws { try self.init(_path: url.path, flags: O_WRONLY) }

  public convenience init?(forReadingAtPath path: String) {
    let descriptor = open(path, O_RDONLY)
    if descriptor < 0 { return nil }
    self.init(fileDescriptor: descriptor, closeOnDealloc: true)
  }

  public convenience init?(forWritingAtPath path: String) {
    let descriptor = open(path, O_WRONLY)
    if descriptor < 0 { return nil }
    self.init(fileDescriptor: descriptor, closeOnDealloc: true)
  }

  deinit {
    if _closesOnDeinit { _closeDescriptor(fileDescriptor) }
  }

  /// Keeps the file open while `body` uses it.
  func _use<R>(_ body: (Int32) throws -> R) rethrows -> R {
    try withExtendedLifetime(self) { try body(fileDescriptor) }
  }

  public static let standardInput = FileHandle(fileDescriptor: 0)
  public static let standardOutput = FileHandle(fileDescriptor: 1)
  public static let standardError = FileHandle(fileDescriptor: 2)

  public var availableData: Data { Data(try! _use { try _readOnce($0, limit: 65536) }) }
  public func readDataToEndOfFile() -> Data { readData(ofLength: Int.max) }
  public func readData(ofLength length: Int) -> Data { try! read(upToCount: length) ?? Data() }
  public func readToEnd() throws -> Data? { try read(upToCount: Int.max) }

  public func read(upToCount count: Int) throws -> Data? {
    var bytes = [UInt8]()
    while bytes.count < count {
      let more = try _use { try _readOnce($0, limit: min(count - bytes.count, 65536)) }
      if more.isEmpty { break }
      bytes += more
    }
    return bytes.isEmpty ? nil : Data(bytes)
  }

  public func write(_ data: Data) { try! write(contentsOf: data) }

  public func write<Bytes: Collection>(contentsOf data: Bytes) throws where Bytes.Element == UInt8 {
    try _use { try _writeAll($0, Array(data)) }
  }

  @discardableResult
  public func seekToEndOfFile() -> UInt64 { UInt64(_use { lseek($0, 0, SEEK_END) }) }
  public func seek(toFileOffset offset: UInt64) { _ = _use { lseek($0, Int(offset), SEEK_SET) } }
  public func closeFile() { try! close() }

  public func close() throws {
    _closesOnDeinit = false
    if _closeDescriptor(fileDescriptor) != 0 { throw CocoaError(path: nil) }
  }
}

@discardableResult
func _closeDescriptor(_ descriptor: Int32) -> Int32 { close(descriptor) }

func _readOnce(_ descriptor: Int32, limit: Int) throws -> [UInt8] {
  try [UInt8](unsafeUninitializedCapacity: limit) {
    (buffer: inout UnsafeMutableBufferPointer<UInt8>, count: inout Int) in
    let received = read(descriptor, buffer.baseAddress, limit)
    if received < 0 { throw CocoaError(path: nil) }
    count = received
  }
}

func _writeAll(_ descriptor: Int32, _ bytes: [UInt8]) throws {
  var rest = bytes[...]
  while !rest.isEmpty {
    let written = rest.withUnsafeBytes { buffer in write(descriptor, buffer.baseAddress, buffer.count) }
    if written < 0 { throw CocoaError(path: nil) }
    rest.removeFirst(written)
  }
}

extension Data {
  public init(contentsOf url: URL) throws { self = try FileHandle(forReadingFrom: url).readToEnd() ?? Data() }

  public func write(to url: URL) throws {
    try FileHandle(_path: url.path, flags: O_WRONLY | O_CREAT | O_TRUNC).write(contentsOf: self)
  }
}

extension String {
  public init(contentsOfFile path: String, encoding: Encoding = .utf8) throws {
    try self.init(contentsOf: URL(filePath: path), encoding: encoding)
  }

  public init(contentsOf url: URL, encoding: Encoding = .utf8) throws {
    guard let text = String(data: try Data(contentsOf: url), encoding: encoding) else {
      throw CocoaError(path: url.path, reason: "The file is not in the given encoding")
    }
    self = text
  }
}

extension StringProtocol {
  public func write<T: StringProtocol>(toFile path: T, atomically: Bool, encoding: String.Encoding) throws {
    try write(to: URL(filePath: String(path)), atomically: atomically, encoding: encoding)
  }

  public func write(to url: URL, atomically: Bool, encoding: String.Encoding) throws {
    guard let bytes = data(using: encoding) else {
      throw CocoaError(path: url.path, reason: "The text cannot be written in the given encoding")
    }
    guard atomically else { return try bytes.write(to: url) }
    let draft = url.appendingPathExtension(UUID().uuidString)
    try bytes.write(to: draft)
    if rename(draft.path, url.path) != 0 { throw CocoaError(path: url.path) }
  }
}

@_extern(c, "opendir") func _openFolder(_ path: UnsafePointer<CChar>) -> OpaquePointer?
@_extern(c, "closedir") func _closeFolder(_ folder: OpaquePointer) -> Int32
@_extern(c, "swc_next_entry") func _nextEntry(_ folder: OpaquePointer) -> UnsafePointer<CChar>?

public final class FileManager {
  public static let `default` = FileManager()

  public init() {}

  public var temporaryDirectory: URL { URL(filePath: ProcessInfo.processInfo.environment["TMPDIR"] ?? "/tmp") }

  public var currentDirectoryPath: String {
    guard let path = getcwd(nil, 0) else { return "" }
    defer { free(path) }
    return String(cString: UnsafePointer<CChar>(path))
  }

  @discardableResult
  public func changeCurrentDirectoryPath(_ path: String) -> Bool { chdir(path) == 0 }
  public func fileExists(atPath path: String) -> Bool { access(path, F_OK) == 0 }
  public func isReadableFile(atPath path: String) -> Bool { access(path, R_OK) == 0 }
  public func isWritableFile(atPath path: String) -> Bool { access(path, W_OK) == 0 }
  public func contents(atPath path: String) -> Data? { try? Data(contentsOf: URL(filePath: path)) }

  @discardableResult
  public func createFile(atPath path: String, contents: Data?, attributes: Never? = nil) -> Bool {
    (try? (contents ?? Data()).write(to: URL(filePath: path))) != nil
  }

  public func createDirectory(atPath path: String, withIntermediateDirectories: Bool, attributes: Never? = nil) throws {
    try createDirectory(at: URL(filePath: path), withIntermediateDirectories: withIntermediateDirectories)
  }

  public func createDirectory(at url: URL, withIntermediateDirectories: Bool, attributes: Never? = nil) throws {
    if withIntermediateDirectories {
      if fileExists(atPath: url.path + "/") { return }
      try createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
    }
    if mkdir(url.path, 0o777) != 0 { throw CocoaError(path: url.path) }
  }

  public func contentsOfDirectory(atPath path: String) throws -> [String] {
    guard let folder = _openFolder(path) else { throw CocoaError(path: path) }
    defer { _ = _closeFolder(folder) }
    var names = [String]()
    while let entry = _nextEntry(folder) { names.append(String(cString: entry)) }
    return names.filter { $0 != "." && $0 != ".." }
  }

  public func removeItem(at url: URL) throws { try removeItem(atPath: url.path) }

  public func removeItem(atPath path: String) throws {
    if unlink(path) == 0 { return }
    guard errno == EISDIR else { throw CocoaError(path: path) }
    for name in try contentsOfDirectory(atPath: path) { try removeItem(atPath: path + "/" + name) }
    if rmdir(path) != 0 { throw CocoaError(path: path) }
  }

  public func moveItem(at source: URL, to target: URL) throws { try moveItem(atPath: source.path, toPath: target.path) }

  public func moveItem(atPath source: String, toPath target: String) throws {
    if fileExists(atPath: target) { throw CocoaError(path: target, reason: "File exists") }
    if rename(source, target) != 0 { throw CocoaError(path: source) }
  }
}
