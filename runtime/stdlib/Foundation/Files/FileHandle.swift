@_extern(c, "ftruncate") func _truncateFile(_ descriptor: Int32, _ length: Int) -> Int32
@_extern(c, "fsync") func _synchronizeFile(_ descriptor: Int32) -> Int32
@_extern(c, "swc_await_input") func _awaitInput(_ descriptor: Int32, _ milliseconds: Int32) -> Bool

open class FileHandle: NSObject {
  /// It is -1 once the file is closed.
  public private(set) var fileDescriptor: Int32
  let _closesOnDeinit: Bool

  public init(fileDescriptor: Int32, closeOnDealloc: Bool = false) {
    self.fileDescriptor = fileDescriptor
    _closesOnDeinit = closeOnDealloc
  }

  convenience init(_path path: String, _ flags: Int32) throws {
    self.init(fileDescriptor: try _openFile(path, flags), closeOnDealloc: true)
  }

  public convenience init(forReadingFrom url: URL) throws { try self.init(_path: url.path, O_RDONLY) }
  public convenience init(forWritingTo url: URL) throws { try self.init(_path: url.path, O_WRONLY) }
  public convenience init(forUpdating url: URL) throws { try self.init(_path: url.path, O_RDWR) }
  public convenience init?(forReadingAtPath path: String) { self.init(_ifPresent: path, O_RDONLY) }
  public convenience init?(forWritingAtPath path: String) { self.init(_ifPresent: path, O_WRONLY) }
  public convenience init?(forUpdatingAtPath path: String) { self.init(_ifPresent: path, O_RDWR) }

  convenience init?(_ifPresent path: String, _ flags: Int32) {
    guard let descriptor = try? _openFile(path, flags) else { return nil }
    self.init(fileDescriptor: descriptor, closeOnDealloc: true)
  }

  deinit {
    if _closesOnDeinit { try? close() }
  }

  public static let standardInput = FileHandle(fileDescriptor: 0)
  public static let standardOutput = FileHandle(fileDescriptor: 1)
  public static let standardError = FileHandle(fileDescriptor: 2)
  public static let nullDevice = try! FileHandle(_path: "/dev/null", O_RDWR)

  /// Keeps the file open while `body` uses it.
  final func _use<R>(_ body: (Int32) throws -> R) rethrows -> R {
    try withExtendedLifetime(self) { try body(fileDescriptor) }
  }

  open var availableData: Data { Data(try! _use { try _readOnce($0, limit: 65536) }) }
  open func readDataToEndOfFile() -> Data { readData(ofLength: Int.max) }
  open func readData(ofLength length: Int) -> Data { try! read(upToCount: length) ?? Data() }
  public func readToEnd() throws -> Data? { try read(upToCount: Int.max) }

  public func read(upToCount count: Int) throws -> Data? {
    let bytes = try _use { try _read($0, limit: count) }
    return bytes.isEmpty ? nil : Data(bytes)
  }

  open func write(_ data: Data) { try! write(contentsOf: data) }
  public func write<Bytes: DataProtocol>(contentsOf data: Bytes) throws { try _use { try _write(Data(data), to: $0) } }

  final func _seek(_ offset: UInt64, from origin: Int32) throws -> UInt64 {
    let position = _use { lseek($0, Int(offset), origin) }
    if position < 0 { throw CocoaError(reading: nil) }
    return UInt64(position)
  }

  public func offset() throws -> UInt64 { try _seek(0, from: SEEK_CUR) }
  public func seek(toOffset offset: UInt64) throws { _ = try _seek(offset, from: SEEK_SET) }
  @discardableResult public func seekToEnd() throws -> UInt64 { try _seek(0, from: SEEK_END) }

  public func truncate(atOffset offset: UInt64) throws {
    try seek(toOffset: offset)
    if _use({ _truncateFile($0, Int(offset)) }) != 0 { throw CocoaError(writing: nil) }
  }

  /// A pipe or a terminal has nothing to synchronize.
  public func synchronize() throws {
    if _use({ _synchronizeFile($0) }) != 0, errno != EINVAL { throw CocoaError(writing: nil) }
  }

  public func close() throws {
    guard fileDescriptor >= 0 else { return }
    defer { fileDescriptor = -1 }
    try _close(fileDescriptor)
  }

  open var offsetInFile: UInt64 { try! offset() }
  open func seek(toFileOffset offset: UInt64) { try! seek(toOffset: offset) }
  @discardableResult open func seekToEndOfFile() -> UInt64 { try! seekToEnd() }
  open func truncateFile(atOffset offset: UInt64) { try! truncate(atOffset: offset) }
  open func synchronizeFile() { try! synchronize() }
  open func closeFile() { try! close() }

  var _watch: (handler: (FileHandle) -> Void, thread: Thread)?

  /// Is called on a thread of its own whenever a read would not block.
  open var readabilityHandler: ((FileHandle) -> Void)? {
    get { FileHandle._watchLock.withLock { _watch?.handler } }
    set {
      FileHandle._watchLock.withLock {
        _watch?.thread.cancel()
        _watch = newValue.map { handler in (handler, Thread { self._callWhileReadable(handler) }) }
        _watch?.thread.start()
      }
    }
  }

  static let _watchLock = NSLock()

  final func _callWhileReadable(_ handler: (FileHandle) -> Void) {
    while fileDescriptor >= 0 {
      let isReadable = _awaitInput(fileDescriptor, 50)
      if Thread.current.isCancelled { return }
      if isReadable { handler(self) }
    }
  }
}
