/// Runs a program over a string. Positions are offsets in its UTF-8.
struct _Matcher {
  let program: _PatternProgram
  let text: String

  /// What a match may cover, what may be looked at, and what `^` and `$` take for the text.
  let region: Range<Int>
  let visible: Range<Int>
  let anchors: Range<Int>

  var searchStart: Int
  var slots: [Int]

  /// The choices not yet tried, and among them the slots to put back, which have negative numbers.
  var trail = [(step: Int, position: Int)]()

  init(_ program: _PatternProgram, in part: Substring, options: NSRegularExpression.MatchingOptions = []) {
    (self.program, text, region) = (program, part.base, part._lower..<part._upper)
    visible = options.contains(.withTransparentBounds) ? 0..<text.utf8.count : region
    anchors = options.contains(.withoutAnchoringBounds) ? 0..<text.utf8.count : region
    (searchStart, slots) = (region.lowerBound, [Int](repeating: -1, count: program.slotCount))
  }

  func index(_ position: Int) -> String.Index { String.Index(encodedOffset: position) }
  func byte(_ position: Int) -> UInt8 { text._byte(position) }
  func scalar(_ position: Int) -> Unicode.Scalar { text._scalar(position) }
  func before(_ position: Int) -> Int { text.unicodeScalars.index(before: index(position)).encodedOffset }

  /// Nil for a group that took no part.
  func range(of group: Int) -> Range<String.Index>? {
    slots[group * 2] >= 0 && slots[group * 2] <= slots[group * 2 + 1]
      ? index(slots[group * 2])..<index(slots[group * 2 + 1]) : nil
  }

  /// Finds the next match, and leaves its groups in the slots.
  mutating func next(isAnchored: Bool = false) -> Bool {
    var start = searchStart + (slots[1] >= 0 && slots[0] == slots[1] ? 1 : 0)
    for i in slots.indices { slots[i] = -1 }
    while start <= region.upperBound {
      if mayStart(at: start), let end = run(from: 0, at: start, limit: region.upperBound) {
        (slots[0], slots[1], searchStart) = (start, end, end)
        trail.removeAll(keepingCapacity: true)
        return true
      }
      if isAnchored, start == region.upperBound || !UTF8.isContinuation(byte(start)) { break }
      start += 1
    }
    searchStart = start + 1
    return false
  }

  func mayStart(at position: Int) -> Bool {
    if position == region.upperBound { return true }
    let lead = byte(position)
    return lead < 0x80 ? !program.hopeless.contains(lead) : !UTF8.isContinuation(lead)
  }

  /// The position after the scalar, if it passes.
  @inline(__always)
  func pass(test: Int, at position: Int, limit: Int) -> Int? {
    guard position < limit else { return nil }
    let lead = byte(position)
    if lead < 0x80 { return program.tests[test].ascii.contains(lead) ? position + 1 : nil }
    return program.tests[test].test(scalar(position)) ? position + (~lead).leadingZeroBitCount : nil
  }

  /// Where the match ends. After a failure the slots are as they were. After a success the trail has only slots more.
  mutating func run(from first: Int, at start: Int, limit: Int, reachingLimit: Bool = false) -> Int? {
    let floor = trail.count
    var (step, position) = (first, start)
    while true {
      var holds = true
      let current = program.steps[step]
      step += 1
      switch current {
      case .scalar(let test):
        let end = pass(test: test, at: position, limit: limit)
        (holds, position) = (end != nil, end ?? position)
      case .span(let test):
        while let end = pass(test: test, at: position, limit: limit) {
          trail.append((step, position))
          position = end
        }
      case .boundary(let boundary): holds = isAt(boundary, position)
      case .fork(let first, let second):
        trail.append((second, position))
        step = first
      case .jump(let target): step = target
      case .save(let slot):
        trail.append((~slot, slots[slot]))
        slots[slot] = position
      case .requireProgress(let slot, let exit): step = slots[slot] == position ? exit : step
      case .reference(let number, let ignoresCase):
        let end = repeats(number, at: position, limit: limit, ignoresCase: ignoresCase)
        (holds, position) = (end != nil, end ?? position)
      case .atomic(let next):
        let end = run(from: step, at: position, limit: limit)
        (holds, position, step) = (end != nil, end ?? position, next)
      case .look(let behind, let isNegated, let next):
        holds = looks(from: step, at: position, behind: behind) != isNegated
        step = next
      case .accept:
        holds = !reachingLimit || position == limit
        if holds {
          if first > 0 { trail[floor...].removeAll { $0.step >= 0 } }
          return position
        }
      }
      while !holds {
        guard trail.count > floor else { return nil }
        (step, position) = trail.removeLast()
        if step < 0 { slots[~step] = position } else { holds = true }
      }
    }
  }

  mutating func looks(from step: Int, at position: Int, behind: Int?) -> Bool {
    guard let behind else { return run(from: step, at: position, limit: visible.upperBound) != nil }
    var start = position
    for _ in 0...behind {
      if run(from: step, at: start, limit: position, reachingLimit: true) != nil { return true }
      if start <= visible.lowerBound { break }
      start = before(start)
    }
    return false
  }

  func repeats(_ group: Int, at start: Int, limit: Int, ignoresCase: Bool) -> Int? {
    guard let range = range(of: group) else { return nil }
    var position = start
    for expected in text.unicodeScalars[range] {
      guard position < limit,
        scalar(position) == expected || ignoresCase && _otherCases(of: expected).contains(scalar(position))
      else { return nil }
      position += UTF8.width(scalar(position))
    }
    return position
  }

  func isAt(_ boundary: _Pattern.Boundary, _ position: Int) -> Bool {
    let (isFirst, isLast) = (position <= anchors.lowerBound, position >= anchors.upperBound)
    let splitsPair = !isFirst && !isLast && byte(position) == 10 && byte(position - 1) == 13
    switch boundary {
    case .searchStart: return position == searchStart
    case .textStart: return isFirst
    case .textEnd: return isLast
    case .character: return isLast || index(position).samePosition(in: text) != nil
    case .lineStart: return isFirst || !isLast && !splitsPair && _isNewline(scalar(before(position)))
    case .lineEnd: return isLast || !splitsPair && _isNewline(scalar(position))
    case .finalNewline:
      return isLast || isAt(.lineEnd, position) && text[index(position)..<index(anchors.upperBound)].dropFirst().isEmpty
    case .word, .notWord:
      let follows = position > visible.lowerBound && _isWordScalar(scalar(before(position)))
      let precedes = position < visible.upperBound && _isWordScalar(scalar(position))
      return (follows != precedes) == (boundary == .word)
    }
  }

  /// The region with each match replaced.
  mutating func replacing(with template: String, isAnchored: Bool = false) -> (text: String, count: Int) {
    var (result, count, copied) = ("", 0, index(region.lowerBound))
    while next(isAnchored: isAnchored) {
      result += text[copied..<index(slots[0])]
      result += program.expand(template) { range(of: $0).map { text[$0] } }
      (count, copied) = (count + 1, index(slots[1]))
    }
    return (result + text[copied..<index(region.upperBound)], count)
  }
}
