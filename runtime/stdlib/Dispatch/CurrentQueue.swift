@_extern(c, "swc_current_queue") func _currentTurn() -> UnsafeMutablePointer<UnsafePointer<_Turn>?>
@_extern(c, "gettid") public func _threadID() -> Int32

/// A queue that the thread is working for, and the one that it was working for before.
struct _Turn {
  let queue: DispatchQueue
  let outer: UnsafePointer<_Turn>?
}

public final class DispatchSpecificKey<T>: Sendable {
  final class Box {
    let value: T

    init(_ value: T) { self.value = value }
  }

  public init() {}
}

public enum DispatchPredicate: Sendable {
  case onQueue(DispatchQueue), onQueueAsBarrier(DispatchQueue), notOnQueue(DispatchQueue)
}

public func dispatchPrecondition(condition: @autoclosure () -> DispatchPredicate) {
  switch condition() {
  case .onQueue(let queue): precondition(queue._isCurrent, "The code is not on the queue that it requires")
  case .notOnQueue(let queue): precondition(!queue._isCurrent, "The code is on a queue that it forbids")
  case .onQueueAsBarrier(let queue):
    precondition(queue._isCurrent && (queue._kind == .main || queue._runsBarrier), "The code is not a barrier on its queue")
  }
}

extension DispatchQueue {
  func _asCurrent<R>(_ work: () throws -> R) rethrows -> R {
    let slot = _currentTurn()
    return try withUnsafePointer(to: _Turn(queue: self, outer: slot.pointee)) { turn in
      slot.pointee = turn
      defer { slot.pointee = turn.pointee.outer }
      return try work()
    }
  }

  /// From the innermost. The main thread is always working for the main queue.
  static var _current: [DispatchQueue] {
    let turns = sequence(state: _currentTurn().pointee) { turn -> DispatchQueue? in
      defer { turn = turn?.pointee.outer }
      return turn?.pointee.queue
    }
    return Array(turns) + (_threadID() == getpid() ? [main] : [])
  }

  var _isCurrent: Bool { DispatchQueue._current.contains(self) }

  public func setSpecific<T>(key: DispatchSpecificKey<T>, value: T?) {
    _monitor.withLock { _specifics[ObjectIdentifier(key)] = value.map { DispatchSpecificKey<T>.Box($0) } }
  }

  public func getSpecific<T>(key: DispatchSpecificKey<T>) -> T? {
    _monitor.withLock { (_specifics[ObjectIdentifier(key)] as? DispatchSpecificKey<T>.Box)?.value }
  }

  /// The value on the innermost queue, or on one that it targets.
  public static func getSpecific<T>(key: DispatchSpecificKey<T>) -> T? {
    var queue = _current.first
    while let searched = queue {
      if let value = searched.getSpecific(key: key) { return value }
      queue = searched._target
    }
    return nil
  }
}
