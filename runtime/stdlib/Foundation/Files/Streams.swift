/// Streams over memory and files. They block, and have no delegates.
open class Stream: NSObject {
  public enum Status: UInt, Sendable { case notOpen, opening, open, reading, writing, atEnd, closed, error }
  public enum PropertyKey: Sendable { case dataWrittenToMemoryStreamKey, fileCurrentOffsetKey }

  public internal(set) var streamStatus = Status.notOpen
  public internal(set) var streamError: (any Error)?
  var _memory = Data()
  var _source: (path: String, flags: Int32)?
  var _file: FileHandle?

  open func open() {
    guard streamStatus == .notOpen else { return }
    streamStatus = .open
    _ = _attempt {
      _file = try _source.map { try FileHandle(_path: $0.path, $0.flags) }
      return 0
    }
  }

  open func close() { (_file, streamStatus) = (nil, .closed) }

  open func property(forKey key: PropertyKey) -> AnyObject? {
    if key == .fileCurrentOffsetKey { return _file.map { NSNumber(value: $0.offsetInFile) } }
    return _source == nil ? NSData(data: _memory) : nil
  }

  /// A failure is kept, and gives -1.
  final func _attempt(_ body: () throws -> Int) -> Int {
    guard streamStatus == .open || streamStatus == .atEnd else { return -1 }
    do {
      return try body()
    } catch {
      (streamStatus, streamError) = (.error, error)
      return -1
    }
  }
}

open class InputStream: Stream {
  public init(data: Data) {
    super.init()
    _memory = data
  }

  public convenience init?(url: URL) { self.init(fileAtPath: url.path) }

  public convenience init?(fileAtPath path: String) {
    self.init(data: Data())
    _source = (path, O_RDONLY)
  }

  open var hasBytesAvailable: Bool { streamStatus == .open && (_file != nil || !_memory.isEmpty) }

  open func read(_ buffer: UnsafeMutablePointer<UInt8>, maxLength length: Int) -> Int {
    _attempt {
      let bytes = try _file.map { try $0.read(upToCount: length) ?? Data() } ?? _memory.prefix(length)
      bytes.copyBytes(to: buffer, count: bytes.count)
      _memory = _memory.dropFirst(bytes.count)
      if _file == nil ? _memory.isEmpty : bytes.isEmpty && length > 0 { streamStatus = .atEnd }
      return bytes.count
    }
  }
}

open class OutputStream: Stream {
  public required init(toMemory: ()) { super.init() }
  open class func toMemory() -> Self { Self(toMemory: ()) }
  public convenience init?(url: URL, append: Bool) { self.init(toFileAtPath: url.path, append: append) }

  public convenience init?(toFileAtPath path: String, append: Bool) {
    self.init(toMemory: ())
    _source = (path, O_WRONLY | O_CREAT | (append ? O_APPEND : O_TRUNC))
  }

  open var hasSpaceAvailable: Bool { streamStatus == .open }

  @discardableResult
  open func write(_ buffer: UnsafePointer<UInt8>, maxLength length: Int) -> Int {
    _attempt {
      if let _file {
        try _file.write(contentsOf: Data(bytes: buffer, count: length))
      } else {
        _memory.append(buffer, count: length)
      }
      return length
    }
  }
}
