extension Package {
  public class Dependency {
    public enum Kind {
      case fileSystem(name: String?, path: String)
      case sourceControl(name: String?, location: String, requirement: SourceControlRequirement)
      case registry(id: String, requirement: RegistryRequirement)
    }

    public enum SourceControlRequirement {
      case exact(Version)
      case range(Range<Version>)
      case revision(String)
      case branch(String)
    }

    public enum RegistryRequirement {
      case exact(Version)
      case range(Range<Version>)
    }

    /// The form of a requirement before tools version 5.6.
    public enum Requirement {
      case exactItem(Version)
      case rangeItem(Range<Version>)
      case revisionItem(String)
      case branchItem(String)
      case localPackageItem

      public static func exact(_ version: Version) -> Requirement { .exactItem(version) }
      public static func revision(_ name: String) -> Requirement { .revisionItem(name) }
      public static func branch(_ name: String) -> Requirement { .branchItem(name) }
      public static func upToNextMajor(from version: Version) -> Requirement { .rangeItem(.upToNextMajor(from: version)) }
      public static func upToNextMinor(from version: Version) -> Requirement { .rangeItem(.upToNextMinor(from: version)) }
    }

    public let kind: Kind
    let line: Int

    init(_ kind: Kind, _ line: Int) {
      self.kind = kind
      self.line = line
    }

    public var name: String? {
      switch kind {
      case .fileSystem(let name, _), .sourceControl(let name, _, _): name
      case .registry: nil
      }
    }

    public var url: String? {
      switch kind {
      case .fileSystem(_, let location), .sourceControl(_, let location, _): location
      case .registry: nil
      }
    }
  }
}

extension Package.Dependency {
  public static func package(name: String? = nil, path: String, _line: Int = #line) -> Package.Dependency {
    Package.Dependency(.fileSystem(name: name, path: path), _line)
  }

  public static func package(name: String? = nil, url: String, from version: Version, _line: Int = #line) -> Package.Dependency {
    git(name, url, .range(.upToNextMajor(from: version)), _line)
  }

  public static func package(name: String? = nil, url: String, _ range: Range<Version>, _line: Int = #line) -> Package.Dependency {
    git(name, url, .range(range), _line)
  }

  public static func package(
    name: String? = nil, url: String, _ range: ClosedRange<Version>, _line: Int = #line
  ) -> Package.Dependency {
    git(name, url, .range(halfOpen(range)), _line)
  }

  public static func package(name: String? = nil, url: String, branch: String, _line: Int = #line) -> Package.Dependency {
    git(name, url, .branch(branch), _line)
  }

  public static func package(name: String? = nil, url: String, revision: String, _line: Int = #line) -> Package.Dependency {
    git(name, url, .revision(revision), _line)
  }

  public static func package(url: String, exact version: Version, _line: Int = #line) -> Package.Dependency {
    git(nil, url, .exact(version), _line)
  }

  @_disfavoredOverload
  public static func package(
    name: String? = nil, url: String, _ requirement: Requirement, _line: Int = #line
  ) -> Package.Dependency {
    switch requirement {
    case .exactItem(let version): git(name, url, .exact(version), _line)
    case .rangeItem(let range): git(name, url, .range(range), _line)
    case .revisionItem(let revision): git(name, url, .revision(revision), _line)
    case .branchItem(let branch): git(name, url, .branch(branch), _line)
    case .localPackageItem: Package.Dependency(.fileSystem(name: name, path: url), _line)
    }
  }

  public static func package(id: String, from version: Version, _line: Int = #line) -> Package.Dependency {
    Package.Dependency(.registry(id: id, requirement: .range(.upToNextMajor(from: version))), _line)
  }

  public static func package(id: String, exact version: Version, _line: Int = #line) -> Package.Dependency {
    Package.Dependency(.registry(id: id, requirement: .exact(version)), _line)
  }

  public static func package(id: String, _ range: Range<Version>, _line: Int = #line) -> Package.Dependency {
    Package.Dependency(.registry(id: id, requirement: .range(range)), _line)
  }

  public static func package(id: String, _ range: ClosedRange<Version>, _line: Int = #line) -> Package.Dependency {
    Package.Dependency(.registry(id: id, requirement: .range(halfOpen(range))), _line)
  }

  private static func git(
    _ name: String?, _ url: String, _ requirement: SourceControlRequirement, _ line: Int
  ) -> Package.Dependency {
    Package.Dependency(.sourceControl(name: name, location: url, requirement: requirement), line)
  }

  private static func halfOpen(_ range: ClosedRange<Version>) -> Range<Version> {
    let last = range.upperBound
    let next = Version(
      last.major, last.minor, last.patch + 1, prereleaseIdentifiers: last.prereleaseIdentifiers,
      buildMetadataIdentifiers: last.buildMetadataIdentifiers)
    return Range(uncheckedBounds: (range.lowerBound, next))
  }
}

extension Range where Bound == Version {
  public static func upToNextMajor(from version: Version) -> Range<Version> {
    Range(uncheckedBounds: (version, Version(version.major + 1, 0, 0)))
  }

  public static func upToNextMinor(from version: Version) -> Range<Version> {
    Range(uncheckedBounds: (version, Version(version.major, version.minor + 1, 0)))
  }
}
