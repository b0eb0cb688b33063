/// A semantic version.
public struct Version: Comparable, ExpressibleByStringLiteral, LosslessStringConvertible {
  public let major: Int
  public let minor: Int
  public let patch: Int
  public let prereleaseIdentifiers: [String]
  public let buildMetadataIdentifiers: [String]

  public init(
    _ major: Int, _ minor: Int, _ patch: Int, prereleaseIdentifiers: [String] = [], buildMetadataIdentifiers: [String] = []
  ) {
    precondition(major >= 0 && minor >= 0 && patch >= 0, "Negative versioning is invalid.")
    self.major = major
    self.minor = minor
    self.patch = patch
    self.prereleaseIdentifiers = prereleaseIdentifiers
    self.buildMetadataIdentifiers = buildMetadataIdentifiers
  }

  public init(_ version: Version) { self = version }

  public init(stringLiteral text: String) {
    guard let version = Version(text) else { Report.malformedVersion(text) }
    self = version
  }

  /// Reads bytes, since nearly every manifest compiles this, and the general algorithms are slow to compile.
  public init?(_ text: String) {
    var core = [0]
    var prerelease: [String] = []
    var build: [String] = []
    var word = ""
    var section: Unicode.Scalar = "."
    for byte in (text + ".").utf8 {
      let scalar = Unicode.Scalar(byte)
      switch scalar {
      case ".", "+" where section != "+", "-" where section == ".":
        if word.isEmpty { return nil }
        if section == "." { core.append(0) } else if section == "-" { prerelease.append(word) } else { build.append(word) }
        if scalar != "." { section = scalar }
        word = ""
        continue
      case _ where byte &- 48 < 10:
        if section == "." {
          if word.utf8.count >= 18 { return nil }
          core[core.count - 1] = core[core.count - 1] * 10 + Int(byte - 48)
        }
      default:
        guard section != ".", scalar == "-" || (byte | 32) &- 97 < 26 else { return nil }
      }
      word += String(scalar)
    }
    guard core.count == 4 else { return nil }
    self.init(core[0], core[1], core[2], prereleaseIdentifiers: prerelease, buildMetadataIdentifiers: build)
  }

  public var description: String {
    var text = String(major) + "." + String(minor) + "." + String(patch)
    for i in 0..<prereleaseIdentifiers.count { text += (i == 0 ? "-" : ".") + prereleaseIdentifiers[i] }
    for i in 0..<buildMetadataIdentifiers.count { text += (i == 0 ? "+" : ".") + buildMetadataIdentifiers[i] }
    return text
  }

  public static func == (a: Version, b: Version) -> Bool { !(a < b) && !(b < a) }

  public static func < (a: Version, b: Version) -> Bool {
    if a.major != b.major { return a.major < b.major }
    if a.minor != b.minor { return a.minor < b.minor }
    if a.patch != b.patch { return a.patch < b.patch }
    let (left, right) = (a.prereleaseIdentifiers, b.prereleaseIdentifiers)
    if left.isEmpty || right.isEmpty { return !left.isEmpty }
    for i in 0..<min(left.count, right.count) where left[i] != right[i] {
      switch (Int(left[i]), Int(right[i])) {
      case (let x?, let y?): return x < y
      case (nil, nil): return left[i] < right[i]
      case (let x, _): return x != nil
      }
    }
    return left.count < right.count
  }
}
