open class NSRegularExpression: NSObject {
  public struct Options: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var caseInsensitive: Self { Self(rawValue: 1) }
    public static var allowCommentsAndWhitespace: Self { Self(rawValue: 2) }
    public static var ignoreMetacharacters: Self { Self(rawValue: 4) }
    public static var dotMatchesLineSeparators: Self { Self(rawValue: 8) }
    public static var anchorsMatchLines: Self { Self(rawValue: 16) }
    public static var useUnixLineSeparators: Self { Self(rawValue: 32) }
  }

  public struct MatchingOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var reportProgress: Self { Self(rawValue: 1) }
    public static var reportCompletion: Self { Self(rawValue: 2) }
    public static var anchored: Self { Self(rawValue: 4) }
    public static var withTransparentBounds: Self { Self(rawValue: 8) }
    public static var withoutAnchoringBounds: Self { Self(rawValue: 16) }
  }

  public struct MatchingFlags: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var progress: Self { Self(rawValue: 1) }
    public static var completed: Self { Self(rawValue: 2) }
  }

  public let pattern: String
  public let options: Options
  let _program: _PatternProgram

  public init(pattern: String, options: Options = []) throws {
    if pattern.isEmpty { throw CocoaError(.formatting, path: nil) }
    (self.pattern, self.options, _program) = (pattern, options, try _PatternProgram(pattern, options: options))
  }

  open var numberOfCaptureGroups: Int { _program.groupCount }
  open override var hash: Int { pattern.hashValue }

  open override func isEqual(_ object: Any?) -> Bool {
    (object as? NSRegularExpression).map { $0.pattern == pattern && $0.options == options } ?? false
  }

  open class func escapedPattern(for text: String) -> String { _escape("*?+[(){}^$|\\./", in: text) }
  open class func escapedTemplate(for text: String) -> String { _escape("$\\", in: text) }

  static func _escape(_ symbols: String, in text: String) -> String {
    text.unicodeScalars.map { (symbols.unicodeScalars.contains($0) ? "\\" : "") + String($0) }.joined()
  }

  open func enumerateMatches(
    in string: String, options: MatchingOptions = [], range: NSRange,
    using body: (NSTextCheckingResult?, MatchingFlags, UnsafeMutablePointer<ObjCBool>) -> Void
  ) {
    var matcher = _Matcher(_program, in: string[range._bounds(in: string)], options: options)
    var stops: ObjCBool = false
    while !stops.boolValue, matcher.next(isAnchored: options.contains(.anchored)) {
      let ranges = (0..._program.groupCount).map { NSRange(_ifFound: matcher.range(of: $0), in: string) }
      body(NSTextCheckingResult(ranges, of: self), [], &stops)
    }
    if !stops.boolValue, options.contains(.reportCompletion) { body(nil, .completed, &stops) }
  }

  open func matches(in string: String, options: MatchingOptions = [], range: NSRange) -> [NSTextCheckingResult] {
    var all = [NSTextCheckingResult]()
    enumerateMatches(in: string, options: options.subtracting(.reportCompletion), range: range) { match, _, _ in
      all.append(match!)
    }
    return all
  }

  open func firstMatch(in string: String, options: MatchingOptions = [], range: NSRange) -> NSTextCheckingResult? {
    var first: NSTextCheckingResult?
    enumerateMatches(in: string, options: options, range: range) { match, _, stops in
      (first, stops.pointee) = (match, true)
    }
    return first
  }

  open func numberOfMatches(in string: String, options: MatchingOptions = [], range: NSRange) -> Int {
    matches(in: string, options: options, range: range).count
  }

  open func rangeOfFirstMatch(in string: String, options: MatchingOptions = [], range: NSRange) -> NSRange {
    firstMatch(in: string, options: options, range: range)?.range ?? NSRange(location: NSNotFound, length: 0)
  }

  final func _replace(
    in string: inout String, _ options: MatchingOptions, _ range: NSRange, with template: String
  ) -> Int {
    let bounds = range._bounds(in: string)
    var matcher = _Matcher(_program, in: string[bounds], options: options)
    let (text, count) = matcher.replacing(with: template, isAnchored: options.contains(.anchored))
    string.replaceSubrange(bounds, with: text)
    return count
  }

  open func stringByReplacingMatches(
    in string: String, options: MatchingOptions = [], range: NSRange, withTemplate template: String
  ) -> String {
    var result = string
    _ = _replace(in: &result, options, range, with: template)
    return result
  }

  @discardableResult
  open func replaceMatches(
    in string: NSMutableString, options: MatchingOptions = [], range: NSRange, withTemplate template: String
  ) -> Int { _replace(in: &string._text, options, range, with: template) }

  open func replacementString(
    for match: NSTextCheckingResult, in string: String, offset: Int, template: String
  ) -> String {
    let moved = match.adjustingRanges(offset: offset)
    return _program.expand(template) { Range(moved.range(at: $0), in: string).map { string[$0] } }
  }
}

open class NSTextCheckingResult: NSObject {
  let _ranges: [NSRange]
  public let regularExpression: NSRegularExpression?

  init(_ ranges: [NSRange], of expression: NSRegularExpression?) { (_ranges, regularExpression) = (ranges, expression) }

  open var range: NSRange { _ranges[0] }
  open var numberOfRanges: Int { _ranges.count }
  open func range(at index: Int) -> NSRange { _ranges[index] }

  open func range(withName name: String) -> NSRange {
    regularExpression?._program.groupNumbers[name].map { _ranges[$0] } ?? NSRange(location: NSNotFound, length: 0)
  }

  open func adjustingRanges(offset: Int) -> NSTextCheckingResult {
    let moved = _ranges.map {
      $0.location == NSNotFound ? $0 : NSRange(location: $0.location + offset, length: $0.length)
    }
    return NSTextCheckingResult(moved, of: regularExpression)
  }
}

/// What the option `regularExpression` adds to a search. A faulty pattern matches nothing.
struct _PatternSearch {
  let find: (_ pattern: String, Substring, String.CompareOptions) -> Range<String.Index>?
  let replace: (_ pattern: String, Substring, String.CompareOptions, _ template: String) -> String

  init() {
    func matcher(_ pattern: String, _ text: Substring, _ options: String.CompareOptions) -> _Matcher? {
      let program = try? _PatternProgram(pattern, options: options._ignoresCase ? .caseInsensitive : [])
      return pattern.isEmpty ? nil : program.map { _Matcher($0, in: text) }
    }
    find = { pattern, text, options in
      guard var matcher = matcher(pattern, text, options), matcher.next(isAnchored: options.contains(.anchored)) else {
        return nil
      }
      return matcher.range(of: 0)
    }
    replace = { pattern, text, options, template in
      var matcher = matcher(pattern, text, options)
      return matcher?.replacing(with: template, isAnchored: options.contains(.anchored)).text ?? String(text)
    }
  }
}
