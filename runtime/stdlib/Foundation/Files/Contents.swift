// Reading and writing whole files.

func _contents(ofFile path: String) throws -> Data {
  let descriptor = try _openFile(path, O_RDONLY)
  defer { close(descriptor) }
  return Data(try _read(descriptor, expected: _FileStatus(of: path)?.size ?? 0, path: path))
}

/// With `O_EXCL` the file is a new one, and is removed unless all goes well.
func _writeFile(_ path: String, _ flags: Int32, fill: (_ descriptor: Int32) throws -> Void) throws {
  let descriptor = try _openFile(path, O_WRONLY | O_CREAT | flags)
  var (isOpen, isWhole) = (true, false)
  defer {
    if isOpen { close(descriptor) }
    if !isWhole, flags == O_EXCL { unlink(path) }
  }
  try fill(descriptor)
  isOpen = false
  try _close(descriptor, path: path)
  isWhole = true
}

extension URL {
  func _filePath(orThrow code: CocoaError.Code) throws -> String {
    guard isFileURL else { throw CocoaError(code, path: nil) }
    return path
  }
}

extension Data {
  public struct ReadingOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var mappedIfSafe: Self { Self(rawValue: 1) }
    public static var uncached: Self { Self(rawValue: 2) }
    public static var alwaysMapped: Self { Self(rawValue: 8) }
  }

  public struct WritingOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var atomic: Self { Self(rawValue: 1) }
    public static var atomicWrite: Self { atomic }
    public static var withoutOverwriting: Self { Self(rawValue: 2) }
  }

  public init(contentsOf url: URL, options: ReadingOptions = []) throws {
    self = try _contents(ofFile: url._filePath(orThrow: .fileReadUnsupportedScheme))
  }

  public func write(to url: URL, options: WritingOptions = []) throws {
    try _store(at: url._filePath(orThrow: .fileWriteUnsupportedScheme), options)
  }

  func _store(at path: String, _ options: WritingOptions) throws {
    // A device or a pipe is written to, and not replaced.
    if options == .atomic, _FileStatus(of: path).map({ $0.type == .typeRegular }) ?? true { return try _replace(path) }
    try _writeFile(path, options.contains(.withoutOverwriting) ? O_EXCL : O_TRUNC) { descriptor in
      try Foundation._write(self, to: descriptor, path: path)
    }
  }

  /// The new file has the permissions of the old one before it has any contents.
  func _replace(_ path: String) throws {
    let draft = path._deletingLastPathComponent._appendingPathComponent(".draft-\(UInt64.random(in: 0 ... .max))")
    do {
      try _writeFile(draft, O_EXCL) { descriptor in
        if let old = _FileStatus(of: path) { _ = _setPermissions(draft, old.permissions) }
        try Foundation._write(self, to: descriptor)
      }
      if rename(draft, path) != 0 { throw CocoaError(writing: path) }
    } catch let error as CocoaError {
      unlink(draft)
      throw CocoaError(writing: path, error._errno)
    }
  }
}

extension String {
  public init(contentsOfFile path: String, encoding: Encoding = .utf8) throws {
    guard let text = String(data: try _contents(ofFile: path), encoding: encoding) else {
      throw CocoaError(.fileReadCorruptFile, path: path)
    }
    self = text
  }

  public init(contentsOf url: URL, encoding: Encoding = .utf8) throws {
    try self.init(contentsOfFile: url._filePath(orThrow: .fileReadUnsupportedScheme), encoding: encoding)
  }

  public init(contentsOfFile path: String, usedEncoding: inout Encoding) throws {
    let data = try _contents(ofFile: path)
    usedEncoding = data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF]) ? .utf16 : .utf8
    guard let text = String(data: data, encoding: usedEncoding) else {
      throw CocoaError(.fileReadUnknownStringEncoding, path: path)
    }
    self = text
  }

  public init(contentsOf url: URL, usedEncoding: inout Encoding) throws {
    try self.init(contentsOfFile: url._filePath(orThrow: .fileReadUnsupportedScheme), usedEncoding: &usedEncoding)
  }
}

extension StringProtocol {
  public func write<T: StringProtocol>(toFile path: T, atomically: Bool, encoding: String.Encoding) throws {
    guard let bytes = data(using: encoding) else {
      throw CocoaError(.fileWriteInapplicableStringEncoding, path: String(path))
    }
    try bytes._store(at: String(path), atomically ? .atomic : [])
  }

  public func write(to url: URL, atomically: Bool, encoding: String.Encoding) throws {
    try write(toFile: url._filePath(orThrow: .fileWriteUnsupportedScheme), atomically: atomically, encoding: encoding)
  }
}
