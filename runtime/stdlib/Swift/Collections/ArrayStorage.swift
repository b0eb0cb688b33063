/// The elements follow the fields. The shared empty storage has no capacity, so nothing is ever written to it.
final class _ArrayStorage<Element> {
  var count: Int = 0
  var capacity: Int = 0

  deinit { _tail(of: self, as: Element.self).deinitialize(count: count) }

  /// New storage with the same elements and at least the given capacity.
  @inline(never)
  func relocated(capacity wanted: Int, moving: Bool) -> _ArrayStorage<Element> {
    let room = _select(_less(wanted, count), count, wanted)
    let storage = _allocate(_ArrayStorage<Element>.self, tail: Element.self, count: room)
    storage.capacity = room
    storage.count = count
    let source = _tail(of: self, as: Element.self)
    let target = _tail(of: storage, as: Element.self)
    if _isTrivial(Element.self) {
      target.moveInitialize(from: source, count: count)
    } else if moving {
      target.moveInitialize(from: source, count: count)
      count = 0
    } else {
      target.initialize(from: source._immutable, count: count)
    }
    _keepAlive(self)
    return storage
  }
}

@inline(never)
func _grownCapacity(_ count: Int, _ extra: Int, _ capacity: Int) -> Int {
  let needed = count + extra
  return needed <= capacity ? needed : max(max(needed, capacity &* 2), 2)
}

extension UnsafeMutablePointer {
  /// Works in pieces, as above 2 KB glibc may choose `rep movsb`, which is slow for ranges that overlap.
  func _moveDown(from source: UnsafeMutablePointer<Pointee>, count: Int) {
    let piece = Swift.max(2048 / _stride(of: Pointee.self), 1)
    if _unlikely(count > piece) { return _moveDown(from: source, count: count, inPiecesOf: piece) }
    moveInitialize(from: source, count: count)
  }

  /// Apart, because a loop that holds another is not versioned.
  @inline(never)
  func _moveDown(from source: UnsafeMutablePointer<Pointee>, count: Int, inPiecesOf piece: Int) {
    var done = 0
    while done < count {
      (self + done).moveInitialize(from: source + done, count: Swift.min(piece, count &- done))
      done &+= piece
    }
  }
}
