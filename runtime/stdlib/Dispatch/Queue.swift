/// It is accepted, and changes nothing.
public struct DispatchQoS: Equatable, Sendable {
  public enum QoSClass: Sendable { case background, utility, `default`, userInitiated, userInteractive, unspecified }

  public let qosClass: QoSClass
  public let relativePriority: Int

  public init(qosClass: QoSClass, relativePriority: Int) {
    (self.qosClass, self.relativePriority) = (qosClass, relativePriority)
  }
  public static var background: Self { Self(qosClass: .background, relativePriority: 0) }
  public static var utility: Self { Self(qosClass: .utility, relativePriority: 0) }
  public static var `default`: Self { Self(qosClass: .default, relativePriority: 0) }
  public static var userInitiated: Self { Self(qosClass: .userInitiated, relativePriority: 0) }
  public static var userInteractive: Self { Self(qosClass: .userInteractive, relativePriority: 0) }
  public static var unspecified: Self { Self(qosClass: .unspecified, relativePriority: 0) }
}

public struct DispatchWorkItemFlags: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }
  public static var barrier: Self { Self(rawValue: 1) }
  public static var detached: Self { Self(rawValue: 2) }
  public static var inheritQoS: Self { Self(rawValue: 16) }
  public static var enforceQoS: Self { Self(rawValue: 32) }
}

/// Starts jobs in order. A barrier runs alone, and on a serial queue every job is one.
public final class DispatchQueue: Hashable, Sendable {
  public struct Attributes: OptionSet, Sendable {
    public let rawValue: UInt64

    public init(rawValue: UInt64) { self.rawValue = rawValue }
    public static var concurrent: Self { Self(rawValue: 2) }
    public static var initiallyInactive: Self { Self(rawValue: 4) }
  }

  public enum AutoreleaseFrequency: Sendable { case inherit, workItem, never }
  enum _Kind { case serial, concurrent, main, global }

  public let label: String
  let _kind: _Kind
  let _target: DispatchQueue?
  let _monitor = _Monitor()
  var _waiting = _Line<(flags: DispatchWorkItemFlags, start: () -> Void)>()
  var _running = 0
  var _runsBarrier = false
  var _suspensions = 0
  var _isInactive = false
  var _specifics = [ObjectIdentifier: AnyObject]()

  init(_ label: String, _ kind: _Kind, target: DispatchQueue? = nil) {
    (self.label, _kind, _target) = (label, kind, target)
  }

  public convenience init(
    label: String, qos: DispatchQoS = .unspecified, attributes: Attributes = [],
    autoreleaseFrequency: AutoreleaseFrequency = .inherit, target: DispatchQueue? = nil
  ) {
    self.init(label, attributes.contains(.concurrent) ? .concurrent : .serial, target: target)
    _isInactive = attributes.contains(.initiallyInactive)
  }

  public static let main = DispatchQueue("com.apple.main-thread", .main)
  static let _global = DispatchQueue("com.apple.root.default-qos", .global)
  public static func global(qos: DispatchQoS.QoSClass = .default) -> DispatchQueue { _global }
  public static func == (lhs: DispatchQueue, rhs: DispatchQueue) -> Bool { lhs === rhs }
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

  // MARK: Taking turns

  /// Makes a change, and then starts every job whose turn that brings.
  func _update(_ change: () -> Void) {
    _monitor.withLock {
      change()
      while let next = _waiting.first, _admit(next.flags) { _waiting.popFirst()!.start() }
    }
  }

  /// Counts a job as running, if it may. The caller has the lock.
  func _admit(_ flags: DispatchWorkItemFlags) -> Bool {
    let isBarrier = _kind == .concurrent ? flags.contains(.barrier) : _kind != .global
    guard _suspensions == 0, !_isInactive, _running == 0 || !isBarrier && !_runsBarrier else { return false }
    (_running, _runsBarrier) = (_running + 1, isBarrier)
    return true
  }

  func _enqueue(_ flags: DispatchWorkItemFlags, start: @escaping () -> Void) {
    _update { _waiting.append((flags, start)) }
  }

  func _awaitTurn(_ flags: DispatchWorkItemFlags) {
    let turn = DispatchSemaphore(value: 0)
    _enqueue(flags) { [_kind] in
      if _kind == .main { _Workers.main.add { turn.signal() } } else { turn.signal() }
    }
    turn.wait()
  }

  func _finish() { _update { _running -= 1 } }
  public func suspend() { _update { _suspensions += 1 } }
  public func activate() { _update { _isInactive = false } }
  public func resume() { _update { if _suspensions == 0 { _isInactive = false } else { _suspensions -= 1 } } }

  // MARK: Submitting

  public func sync<T>(execute work: () throws -> T) rethrows -> T { try sync(flags: [], execute: work) }
  public func sync(execute item: DispatchWorkItem) { sync(flags: item._flags, execute: item.perform) }

  /// The work runs on the caller's thread.
  public func sync<T>(flags: DispatchWorkItemFlags, execute work: () throws -> T) rethrows -> T {
    if _kind == .main || !_monitor.withLock({ _waiting.count == 0 && _admit(flags) }) { _awaitTurn(flags) }
    defer { _finish() }
    guard let _target else { return try _asCurrent(work) }
    return try _target.sync { try _asCurrent(work) }
  }

  public func async(
    group: DispatchGroup? = nil, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
    execute work: @escaping () -> Void
  ) {
    group?.enter()
    let job = {
      self._asCurrent(work)
      self._finish()
      group?.leave()
    }
    _enqueue(flags) { [_kind, _target] in
      if let _target { return _target.async(execute: job) }
      if _kind == .main { _Workers.main.add(job) } else { _Workers.shared.addHiring(job) }
    }
  }

  public func async(group: DispatchGroup? = nil, execute item: DispatchWorkItem) {
    async(group: group, flags: item._flags, execute: item.perform)
  }

  public func asyncAfter(
    deadline: DispatchTime, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
    execute work: @escaping () -> Void
  ) {
    _Alarms.shared.add(at: deadline) { self.async(flags: flags, execute: work) }
  }

  public func asyncAfter(deadline: DispatchTime, execute item: DispatchWorkItem) {
    asyncAfter(deadline: deadline, flags: item._flags, execute: item.perform)
  }

  /// Each processor takes a share of what is left, so the shares shrink toward the end.
  public static func concurrentPerform(iterations: Int, execute work: (Int) -> Void) {
    let (monitor, group, threads) = (_Monitor(), DispatchGroup(), min(Int(_processorCount()), iterations))
    guard threads > 1 else { return (0..<max(iterations, 0)).forEach(work) }
    withoutActuallyEscaping(work) { work in
      var (body, next): (((Int) -> Void)?, Int) = (work, 0)
      func takeShares() {
        while true {
          let share = monitor.withLock { () -> Range<Int> in
            let start = next
            next += (iterations - next + threads * 4 - 1) / (threads * 4)
            if start < next { group.enter() }
            return start..<next
          }
          if share.isEmpty { return }
          share.forEach(body!)
          group.leave()
        }
      }
      for _ in 1..<threads { _Workers.shared.addHiring(takeShares) }
      takeShares()
      group.wait()
      body = nil
    }
  }
}
