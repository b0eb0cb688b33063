@_extern(c, "swc_spawn")
func _spawn(
  _ child: UnsafeMutablePointer<Int32>, _ arguments: UnsafePointer<UnsafeMutablePointer<CChar>?>,
  _ environment: UnsafePointer<UnsafeMutablePointer<CChar>?>, _ folder: UnsafePointer<CChar>,
  _ descriptors: UnsafePointer<Int32>
) -> Int32

/// Whether the child has ended, and then its exit status, or its signal negated. The child remains to be collected.
@_extern(c, "swc_child_ended") func _childEnded(
  _ child: Int32, _ waits: Bool, _ status: UnsafeMutablePointer<Int32>
) -> Bool
@_extern(c, "waitpid") func _collect(_ child: Int32, _ status: UnsafeMutablePointer<Int32>?, _ options: Int32) -> Int32
@_extern(c, "kill") func _send(_ child: Int32, signal: Int32) -> Int32
@_extern(c, "swc_pipe") func _makePipe(_ ends: UnsafeMutablePointer<Int32>) -> Int32

open class Pipe: NSObject {
  public let fileHandleForReading: FileHandle
  public let fileHandleForWriting: FileHandle

  public override init() {
    var ends: [Int32] = [-1, -1]
    _ = _makePipe(&ends)
    fileHandleForReading = FileHandle(fileDescriptor: ends[0], closeOnDealloc: true)
    fileHandleForWriting = FileHandle(fileDescriptor: ends[1], closeOnDealloc: true)
  }
}

open class Process: NSObject {
  public enum TerminationReason: Int, Sendable {
    case exit = 1
    case uncaughtSignal
  }

  open var executableURL: URL?
  open var arguments: [String]?
  open var environment: [String: String]?
  open var currentDirectoryURL: URL?

  /// Each is a FileHandle or a Pipe.
  open var standardInput: Any? = FileHandle.standardInput
  open var standardOutput: Any? = FileHandle.standardOutput
  open var standardError: Any? = FileHandle.standardError
  public private(set) var processIdentifier: Int32 = 0

  let _lock = NSLock()
  var _status: Int32?

  /// Only the setter below names the code that starts a thread, so other programs stay single-threaded.
  var _startWatching: ((Process) -> Void)?

  open var terminationHandler: ((Process) -> Void)? {
    didSet {
      guard _startWatching == nil else { return }
      _startWatching = { process in
        Thread.detachNewThread {
          process.waitUntilExit()
          process.terminationHandler?(process)
        }
      }
      if processIdentifier != 0 { _startWatching?(self) }
    }
  }

  open var launchPath: String? {
    get { executableURL?.path }
    set { executableURL = newValue.map { URL(fileURLWithPath: $0) } }
  }

  open var currentDirectoryPath: String {
    get { currentDirectoryURL?.path ?? FileManager.default.currentDirectoryPath }
    set { currentDirectoryURL = URL(fileURLWithPath: newValue) }
  }

  @discardableResult
  open class func run(
    _ url: URL, arguments: [String], terminationHandler: ((Process) -> Void)?
  ) throws -> Process {
    let process = try run(url, arguments: arguments)
    process.terminationHandler = terminationHandler
    return process
  }

  @discardableResult
  open class func run(_ url: URL, arguments: [String]) throws -> Process {
    let process = Process()
    (process.executableURL, process.arguments) = (url, arguments)
    try process.run()
    return process
  }

  @discardableResult
  open class func launchedProcess(launchPath path: String, arguments: [String]) -> Process {
    try! run(URL(fileURLWithPath: path), arguments: arguments)
  }

  open func launch() { try! run() }

  open func run() throws {
    guard processIdentifier == 0 else { throw CocoaError(.executableNotLoadable, path: launchPath) }
    guard let path = launchPath else { throw CocoaError(.fileNoSuchFile, path: nil) }
    let streams = [standardInput, standardOutput, standardError]
    let handles = streams.enumerated().map { (number: Int, stream: Any?) -> FileHandle in
      guard let pipe = stream as? Pipe else { return stream as? FileHandle ?? FileHandle.nullDevice }
      return number == 0 ? pipe.fileHandleForReading : pipe.fileHandleForWriting
    }
    let words = ([path] + (arguments ?? [])).map { strdup($0) }
    let variables = (environment ?? ProcessInfo.processInfo.environment).map { strdup("\($0.key)=\($0.value)") }
    defer { for text in words + variables { free(text) } }
    var child: Int32 = 0
    let failure = _spawn(
      &child, words + [nil], variables + [nil], currentDirectoryURL?.path ?? ".", handles.map { $0.fileDescriptor })
    guard failure == 0 else { throw CocoaError(reading: path, failure) }
    processIdentifier = child
    for (stream, handle) in zip(streams, handles) where stream is Pipe { try handle.close() }
    _startWatching?(self)
  }

  /// Nil until the child ends. Collecting it under the lock means that no signal goes to a number that was reused.
  final func _update(sending signal: Int32? = nil) -> Int32? {
    _lock.withLock {
      guard processIdentifier != 0, _status == nil else { return _status }
      var status: Int32 = 0
      if _childEnded(processIdentifier, false, &status) {
        _status = status
        _ = _collect(processIdentifier, nil, 0)
      } else if let signal {
        _ = _send(processIdentifier, signal: signal)
      }
      return _status
    }
  }

  final var _finalStatus: Int32 {
    guard let status = _update() else { fatalError("The process has not ended") }
    return status
  }

  open func waitUntilExit() {
    var status: Int32 = 0
    while isRunning { _ = _childEnded(processIdentifier, true, &status) }
  }

  open var isRunning: Bool { processIdentifier != 0 && _update() == nil }
  open var terminationStatus: Int32 { abs(_finalStatus) }
  open var terminationReason: TerminationReason { _finalStatus < 0 ? .uncaughtSignal : .exit }
  open func interrupt() { _ = _update(sending: 2) }
  open func terminate() { _ = _update(sending: 15) }
  open func resume() -> Bool { _update(sending: 18) == nil }
  open func suspend() -> Bool { _update(sending: 19) == nil }
}
