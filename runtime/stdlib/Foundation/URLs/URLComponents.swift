/// The parts of a URL, by the symbols that each may hold besides letters, digits and `-._~`.
enum _URLPart {
  case user, host, path, query, queryItem

  func allows(_ byte: UInt8) -> Bool {
    if (byte | 32) &- 97 < 26 || byte &- 48 < 10 || "-._~!$'()*+,;".utf8.contains(byte) { return true }
    switch self {
    case .user: return "&=".utf8.contains(byte)
    case .host: return "&=:[]".utf8.contains(byte)
    case .path: return "&=:@/".utf8.contains(byte)
    case .query: return "&=:@/?".utf8.contains(byte)
    case .queryItem: return ":@/?".utf8.contains(byte)
    }
  }

  @inline(never) func encode(_ text: String) -> String { text._percentEncoded(keeping: allows) }
  func isValid(_ text: String) -> Bool {
    text.utf8.allSatisfy { $0 == 37 || allows($0) } && _hasWellFormedEscapes(text)
  }
  var characters: CharacterSet { CharacterSet(_ascii: _ASCIISet { allows(UInt8($0.value)) }) }
}

func _hasWellFormedEscapes(_ text: String) -> Bool {
  text.utf8.split(separator: 37, omittingEmptySubsequences: false).dropFirst().allSatisfy {
    var rest = $0
    return rest._takeDigit(radix: 16) != nil && rest._takeDigit(radix: 16) != nil
  }
}

extension CharacterSet {
  public static let urlUserAllowed = _URLPart.user.characters
  public static let urlPasswordAllowed = _URLPart.user.characters
  public static let urlHostAllowed = _URLPart.host.characters
  public static let urlPathAllowed = _URLPart.path.characters.subtracting([";"])
  public static let urlQueryAllowed = _URLPart.query.characters
  public static let urlFragmentAllowed = _URLPart.query.characters
}

public struct URLQueryItem: Hashable, CustomStringConvertible, Sendable {
  public var name: String
  public var value: String?

  public init(name: String, value: String?) { (self.name, self.value) = (name, value) }
  public var description: String { value.map { name + "=" + $0 } ?? name }

  func _map(_ change: (String) -> String) -> URLQueryItem { URLQueryItem(name: change(name), value: value.map(change)) }
}

/// A URI reference, as RFC 3986 has it.
public struct URLComponents: Hashable, CustomStringConvertible, Sendable {
  public var scheme: String?
  public var percentEncodedUser: String?
  public var percentEncodedPassword: String?
  public var percentEncodedHost: String?
  public var port: Int?
  public var percentEncodedPath = ""
  public var percentEncodedQuery: String?
  public var percentEncodedFragment: String?

  public init() {}
  public init?(url: URL, resolvingAgainstBaseURL resolves: Bool) { self = resolves ? url._absolute : url._parts }

  /// A part that is not valid as it stands is encoded whole. The scheme, host and port must be valid.
  public init?(string: String, encodingInvalidCharacters: Bool = true) {
    var rest = string.utf8[...]
    var isValid = true
    func checked(_ text: String, as part: _URLPart) -> String {
      if part.isValid(text) { return text }
      isValid = isValid && encodingInvalidCharacters && part != .host
      guard part == .path, scheme == nil else { return part.encode(text) }
      let first = text.utf8.prefix { $0 != 47 }  // where a colon would end a scheme
      return first.description._percentEncoded { $0 != 58 && part.allows($0) }
        + part.encode(text.utf8[first.endIndex...].description)
    }
    let head = rest.prefix { ($0 | 32) &- 97 < 26 || $0 &- 48 < 10 || "+-.".utf8.contains($0) }
    if let first = head.first, rest[head.endIndex...].first == 58 {
      guard (first | 32) &- 97 < 26 else { return nil }
      scheme = head.description
      rest = rest.dropFirst(head.count + 1)
    }
    if rest._take(word: "//") {
      var authority = rest._take { !"/?#".utf8.contains($0) }.utf8[...]
      if let at = authority.lastIndex(of: 64) {
        var credentials = authority[..<at]
        percentEncodedUser = checked(credentials._take { $0 != 58 }, as: .user)
        if credentials._take(":") { percentEncodedPassword = checked(credentials.description, as: .user) }
        authority = authority[at...].dropFirst()
      }
      var host = ""
      if authority.first == 91 {
        host = authority._take { $0 != 93 } + "]"
        guard authority._take("]") else { return nil }
      } else {
        host = authority._take { $0 != 58 }
      }
      percentEncodedHost = checked(host, as: .host)
      if authority._take(":") { port = authority._takeNumber(maximumDigits: 18) }
      guard authority.isEmpty else { return nil }
    }
    percentEncodedPath = checked(rest._take { $0 != 63 && $0 != 35 }, as: .path)
    if rest._take("?") { percentEncodedQuery = checked(rest._take { $0 != 35 }, as: .query) }
    if rest._take("#") { percentEncodedFragment = checked(rest.description, as: .query) }
    guard isValid else { return nil }
  }

  public var user: String? {
    get { percentEncodedUser?.removingPercentEncoding }
    set { percentEncodedUser = newValue.map(_URLPart.user.encode) }
  }

  public var password: String? {
    get { percentEncodedPassword?.removingPercentEncoding }
    set { percentEncodedPassword = newValue?._percentEncoded { $0 == 58 || _URLPart.user.allows($0) } }
  }

  public var host: String? {
    get { percentEncodedHost?.removingPercentEncoding }
    set { percentEncodedHost = newValue.map(_URLPart.host.encode) }
  }

  public var path: String {
    get { percentEncodedPath.removingPercentEncoding ?? "" }
    set { percentEncodedPath = _URLPart.path.encode(newValue) }
  }

  public var query: String? {
    get { percentEncodedQuery?.removingPercentEncoding }
    set { percentEncodedQuery = newValue.map(_URLPart.query.encode) }
  }

  public var fragment: String? {
    get { percentEncodedFragment?.removingPercentEncoding }
    set { percentEncodedFragment = newValue.map(_URLPart.query.encode) }
  }

  public var percentEncodedQueryItems: [URLQueryItem]? {
    get {
      guard let query = percentEncodedQuery else { return nil }
      return query.utf8.split(separator: 38, omittingEmptySubsequences: query.isEmpty).map {
        var rest = $0
        return URLQueryItem(name: rest._take { $0 != 61 }, value: rest._take("=") ? rest.description : nil)
      }
    }
    set { percentEncodedQuery = newValue?.map { $0.description }.joined(separator: "&") }
  }

  public var queryItems: [URLQueryItem]? {
    get { percentEncodedQueryItems?.map { $0._map { $0.removingPercentEncoding ?? "" } } }
    set { percentEncodedQueryItems = newValue?.map { $0._map(_URLPart.queryItem.encode) } }
  }

  var _hasAuthority: Bool {
    percentEncodedHost != nil || percentEncodedUser != nil || percentEncodedPassword != nil || port != nil
  }

  public var description: String {
    var text = scheme.map { $0 + ":" } ?? ""
    if _hasAuthority { text += "//" }
    if let user = percentEncodedUser { text += user }
    if let password = percentEncodedPassword { text += ":" + password }
    if percentEncodedUser != nil || percentEncodedPassword != nil { text += "@" }
    text += percentEncodedHost ?? ""
    if let port { text += ":\(port)" }
    text += percentEncodedPath
    if let query = percentEncodedQuery { text += "?" + query }
    if let fragment = percentEncodedFragment { text += "#" + fragment }
    return text
  }

  /// Nil if the path would be read as part of an authority.
  public var string: String? {
    let path = percentEncodedPath
    return (_hasAuthority ? path.isEmpty || path._isAbsolutePath : !path.hasPrefix("//")) ? description : nil
  }

  public var url: URL? { url(relativeTo: nil) }
  public func url(relativeTo base: URL?) -> URL? { string == nil ? nil : URL(_parts: self, base: base) }

  func _resolved(against base: URLComponents) -> URLComponents {
    if scheme != nil { return self }
    var result = _hasAuthority ? self : base
    (result.scheme, result.percentEncodedFragment) = (base.scheme, percentEncodedFragment)
    if percentEncodedPath.isEmpty {
      result.percentEncodedQuery = percentEncodedQuery ?? result.percentEncodedQuery
      return result
    }
    var path = percentEncodedPath
    if !path._isAbsolutePath {
      let folder = base.percentEncodedPath.utf8.lastIndex(of: 47).map {
        base.percentEncodedPath.utf8[...$0].description
      }
      path = (folder ?? (base._hasAuthority ? "/" : "")) + path
    }
    (result.percentEncodedPath, result.percentEncodedQuery) = (_removingDotSegments(path), percentEncodedQuery)
    return result
  }
}

func _removingDotSegments(_ path: String) -> String {
  let segments = path.utf8.split(separator: 47, omittingEmptySubsequences: false).map { $0.description }
  var kept = [String]()
  for segment in segments where segment != "." {
    if segment != ".." { kept.append(segment) } else if kept != [""] { _ = kept.popLast() }
  }
  if segments.last == "." || segments.last == ".." { kept.append("") }
  return kept.joined(separator: "/")
}
