/// A regular expression as instructions for a machine that backtracks.
struct _PatternProgram {
  enum Step {
    case scalar(test: Int)
    case boundary(_Pattern.Boundary)
    case fork(first: Int, second: Int)
    case jump(Int)
    case save(slot: Int)

    /// Leaves a loop whose body matched nothing since the slot was saved.
    case requireProgress(slot: Int, exit: Int)
    case reference(number: Int, ignoresCase: Bool)

    /// The steps after these two, up to an `accept`, are run on their own.
    case atomic(next: Int)
    case look(behind: Int?, isNegated: Bool, next: Int)
    case accept
  }

  var steps = [Step]()
  var tests = [_ScalarTest]()

  /// The parts of the pattern so far, with its repetitions written out.
  var size = 0
  let groupCount: Int
  let groupNumbers: [String: Int]

  /// Two for each group, from the whole match on, and then one for each loop.
  var slotCount: Int

  init(_ text: String, options: NSRegularExpression.Options) throws {
    var parser = _PatternParser(rest: text.unicodeScalars[...], options: options)
    let pattern = try parser.whole()
    (groupCount, groupNumbers, slotCount) = (parser.groupCount, parser.groupNumbers, parser.groupCount * 2 + 2)
    try add(pattern)
    steps.append(.accept)
  }

  /// The position of a step that is filled in later.
  mutating func reserve() -> Int {
    steps.append(.accept)
    return steps.count - 1
  }

  mutating func add(_ pattern: _Pattern) throws {
    size += 1
    guard size < 1_000_000 else { throw CocoaError(.formatting, path: nil) }
    switch pattern {
    case .scalar(let test):
      steps.append(.scalar(test: tests.count))
      tests.append(test)
    case .boundary(let boundary): steps.append(.boundary(boundary))
    case .reference(let number, let ignoresCase): steps.append(.reference(number: number, ignoresCase: ignoresCase))
    case .sequence(let parts): for part in parts { try add(part) }
    case .choice(let choices):
      var exits = [Int]()
      for choice in choices.dropLast() {
        let fork = reserve()
        try add(choice)
        exits.append(reserve())
        steps[fork] = .fork(first: fork + 1, second: steps.count)
      }
      try add(choices.last!)
      for exit in exits { steps[exit] = .jump(steps.count) }
    case .group(let inner, let number):
      steps.append(.save(slot: number * 2))
      try add(inner)
      steps.append(.save(slot: number * 2 + 1))
    case .atomic(let inner):
      let start = try addApart(inner)
      steps[start] = .atomic(next: steps.count)
    case .look(let inner, let isBehind, let isNegated):
      let start = try addApart(inner)
      steps[start] = .look(behind: isBehind ? inner.longest : nil, isNegated: isNegated, next: steps.count)
    case .repeated(let inner, let least, let most, let isGreedy):
      for _ in 0..<least { try add(inner) }
      var forks = [Int]()
      for _ in least..<(most ?? least + 1) {
        forks.append(reserve())
        if most == nil { try addLoop(inner, fork: forks[0]) } else { try add(inner) }
      }
      for fork in forks {
        steps[fork] =
          isGreedy ? .fork(first: fork + 1, second: steps.count) : .fork(first: steps.count, second: fork + 1)
      }
    }
  }

  mutating func addApart(_ pattern: _Pattern) throws -> Int {
    let start = reserve()
    try add(pattern)
    steps.append(.accept)
    return start
  }

  mutating func addLoop(_ body: _Pattern, fork: Int) throws {
    if case .scalar = body {
      try add(body)
    } else {
      let slot = slotCount
      slotCount += 1
      steps.append(.save(slot: slot))
      try add(body)
      steps.append(.requireProgress(slot: slot, exit: steps.count + 2))
    }
    steps.append(.jump(fork))
  }
}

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
  func byte(_ position: Int) -> UInt8 { text.utf8[index(position)] }
  func scalar(_ position: Int) -> Unicode.Scalar { text.unicodeScalars[index(position)] }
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
      if start == region.upperBound || !UTF8.isContinuation(byte(start)) {
        if let end = run(from: 0, at: start, limit: region.upperBound) {
          (slots[0], slots[1], searchStart) = (start, end, end)
          trail.removeAll(keepingCapacity: true)
          return true
        }
        if isAnchored { break }
      }
      start += 1
    }
    searchStart = start + 1
    return false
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
        holds = position < limit
        if holds {
          let lead = byte(position)
          holds = lead < 0x80 ? program.tests[test].contains(ascii: lead) : program.tests[test].test(scalar(position))
          position += lead < 0x80 ? 1 : (~lead).leadingZeroBitCount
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

extension _PatternProgram {
  /// A template names groups as `$1`, and a backslash quotes what follows it.
  func expand(_ template: String, group: (Int) -> Substring?) -> String {
    var result = ""
    var rest = template.utf8[...]
    while true {
      result += rest._take { $0 != UInt8(ascii: "$") && $0 != UInt8(ascii: "\\") }
      if rest.isEmpty { return result }
      if rest._take("\\") {
        if rest._take("$") { result += "$" } else if rest._take("\\") { result += "\\" }
      } else if rest._take("$") {
        let number = rest._takeNumber(maximumDigits: groupCount < 10 ? 1 : 2)
        result += number.map { $0 <= groupCount ? group($0) ?? "" : "" } ?? "$"
      }
    }
  }
}
