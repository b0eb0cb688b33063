/// A regular expression, as a tree.
indirect enum _Pattern {
  enum Boundary { case textStart, textEnd, finalNewline, lineStart, lineEnd, word, notWord, searchStart, character }

  case scalar(_ScalarTest)
  case boundary(Boundary)
  case sequence([_Pattern])
  case choice([_Pattern])
  case group(_Pattern, number: Int)
  case reference(number: Int, ignoresCase: Bool)
  case repeated(_Pattern, least: Int, most: Int?, isGreedy: Bool)
  case atomic(_Pattern)
  case look(_Pattern, isBehind: Bool, isNegated: Bool)

  /// The most scalars that it can match, if there is a limit.
  var longest: Int? {
    switch self {
    case .scalar: return 1
    case .boundary, .look: return 0
    case .reference: return nil
    case .group(let inner, _), .atomic(let inner): return inner.longest
    case .repeated(let inner, _, let most, _):
      return most.flatMap { most in inner.longest.map { min($0 * most, 1 << 30) } }
    case .sequence(let parts), .choice(let parts):
      let lengths = parts.compactMap { $0.longest }
      return lengths.count == parts.count ? lengths.reduce(0, +) : nil
    }
  }

  /// The ASCII bytes with which a match can start, and whether it can be empty.
  var opening: (bytes: _ASCIISet, isOptional: Bool) {
    switch self {
    case .scalar(let test): return (test.ascii, false)
    case .boundary, .look: return (_ASCIISet(), true)
    case .reference: return (_ASCIISet(0..<128), true)
    case .group(let inner, _), .atomic(let inner): return inner.opening
    case .repeated(let inner, let least, _, _):
      let opening = inner.opening
      return (opening.bytes, opening.isOptional || least == 0)
    case .choice(let parts):
      return parts.map { $0.opening }.reduce((_ASCIISet(), false)) { ($0.0.combined(with: $1.0, |), $0.1 || $1.1) }
    case .sequence(let parts):
      var bytes = _ASCIISet()
      for part in parts {
        let opening = part.opening
        bytes = bytes.combined(with: opening.bytes, |)
        if !opening.isOptional { return (bytes, false) }
      }
      return (bytes, true)
    }
  }
}
