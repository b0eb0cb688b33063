/// A regular expression as instructions for a machine that backtracks.
struct _PatternProgram {
  enum Step {
    case scalar(test: Int)

    /// Takes as many scalars as it can, and gives them back one at a time.
    case span(test: Int)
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

  /// Where one of these bytes is, no match starts.
  let hopeless: _ASCIISet

  init(_ text: String, options: NSRegularExpression.Options) throws {
    var parser = _PatternParser(rest: text.unicodeScalars[...], options: options)
    let pattern = try parser.whole()
    (groupCount, groupNumbers, slotCount) = (parser.groupCount, parser.groupNumbers, parser.groupCount * 2 + 2)
    let opening = pattern.opening
    hopeless = opening.isOptional ? _ASCIISet() : opening.bytes.combined(with: _ASCIISet(0..<128), ^)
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
    case .repeated(.scalar(let test), let least, nil, true):
      for _ in 0..<least { try add(.scalar(test)) }
      steps.append(.span(test: tests.count))
      tests.append(test)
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
