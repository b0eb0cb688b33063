/// There are no timers or ports, so a run loop only serves the main queue, and only on the main thread.
open class RunLoop: NSObject {
  public enum Mode: Sendable { case `default`, common }

  public static let main = RunLoop()
  open class var current: RunLoop { Thread.isMainThread ? main : RunLoop() }

  public func run() { run(until: .distantFuture) }

  public func run(until limit: Date) {
    while run(mode: .default, before: limit), Date() < limit {}
  }

  @discardableResult
  public func run(mode: Mode, before limit: Date) -> Bool {
    guard Thread.isMainThread else { return false }
    _ = _runMainQueue(before: DispatchTime(_at: limit))
    return true
  }
}
