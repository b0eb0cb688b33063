@_extern(c, "swc_current_thread") func _currentThread() -> UnsafeMutablePointer<UnsafeMutableRawPointer?>

extension timespec {
  init(_seconds seconds: TimeInterval) {
    let whole = max(-0x1p62, min(seconds, 0x1p62)).rounded(.down)
    self.init(tv_sec: Int(whole), tv_nsec: Int(max(0, min((seconds - whole) * 1e9, 999_999_999))))
  }
}

open class Thread: NSObject {
  let _lock = NSLock()
  var _state = (isStarted: false, isFinished: false, isCancelled: false)
  var _body: (() -> Void)?
  open var name: String?
  open lazy var threadDictionary = NSMutableDictionary()

  /// Zero asks for the system's default.
  open var stackSize = 0

  public override init() {}

  public convenience init(block: @escaping () -> Void) {
    self.init()
    _body = block
  }

  open class var isMainThread: Bool { _threadID() == getpid() }
  public static let mainThread = Thread._adopted()
  open class var main: Thread { mainThread }
  open class func detachNewThread(_ block: @escaping () -> Void) { Thread(block: block).start() }
  open class func sleep(until date: Date) { sleep(forTimeInterval: date.timeIntervalSinceNow) }

  open class func sleep(forTimeInterval seconds: TimeInterval) {
    guard seconds > 0 else { return }
    var rest = timespec(_seconds: seconds)
    withUnsafeMutablePointer(to: &rest) { rest in
      while nanosleep(rest, rest) != 0, errno == EINTR {}
    }
  }

  /// A thread that C started keeps its object for ever.
  open class var current: Thread {
    if isMainThread { return mainThread }
    let slot = _currentThread()
    if slot.pointee == nil { slot.pointee = Unmanaged.passRetained(_adopted()).toOpaque() }
    return Unmanaged<Thread>.fromOpaque(slot.pointee!).takeUnretainedValue()
  }

  static func _adopted() -> Thread {
    let thread = Thread()
    thread._state.isStarted = true
    return thread
  }

  open var isMainThread: Bool { self === Thread.mainThread }
  open var isExecuting: Bool { _lock.withLock { _state.isStarted && !_state.isFinished } }
  open var isFinished: Bool { _lock.withLock { _state.isFinished } }
  open var isCancelled: Bool { _lock.withLock { _state.isCancelled } }
  open func cancel() { _lock.withLock { _state.isCancelled = true } }
  open func main() { _body?() }

  open func start() {
    _lock.withLock {
      precondition(!_state.isStarted, "A thread cannot be started twice")
      _state.isStarted = true
    }
    _detachThread(stackSize: stackSize, _run)
  }

  final func _run() {
    _currentThread().pointee = Unmanaged.passUnretained(self).toOpaque()
    if !isCancelled { main() }
    _body = nil
    _lock.withLock { _state.isFinished = true }
  }
}
