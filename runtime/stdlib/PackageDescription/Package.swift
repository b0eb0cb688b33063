// The API of Package.swift. It only records what the manifest says: internal/packages judges that, and uses each
// `_line` to point at the call that is to blame.

public final class Package {
  public var name: String
  public var defaultLocalization: LanguageTag?
  public var platforms: [SupportedPlatform]?
  public var pkgConfig: String?
  public var providers: [SystemPackageProvider]?
  public var products: [Product]
  public var dependencies: [Dependency]
  public var targets: [Target]
  public var swiftLanguageModes: [SwiftLanguageMode]?
  public var cLanguageStandard: CLanguageStandard?
  public var cxxLanguageStandard: CXXLanguageStandard?
  let line: Int

  public var swiftLanguageVersions: [SwiftVersion]? {
    get { swiftLanguageModes }
    set { swiftLanguageModes = newValue }
  }

  public init(
    name: String, defaultLocalization: LanguageTag? = nil, platforms: [SupportedPlatform]? = nil,
    pkgConfig: String? = nil, providers: [SystemPackageProvider]? = nil, products: [Product] = [],
    dependencies: [Dependency] = [], targets: [Target] = [], swiftLanguageModes: [SwiftLanguageMode]? = nil,
    cLanguageStandard: CLanguageStandard? = nil, cxxLanguageStandard: CXXLanguageStandard? = nil, _line: Int = #line
  ) {
    self.name = name
    self.defaultLocalization = defaultLocalization
    self.platforms = platforms
    self.pkgConfig = pkgConfig
    self.providers = providers
    self.products = products
    self.dependencies = dependencies
    self.targets = targets
    self.swiftLanguageModes = swiftLanguageModes
    self.cLanguageStandard = cLanguageStandard
    self.cxxLanguageStandard = cxxLanguageStandard
    line = _line
    Report.describeAtExit(self)
  }

  public convenience init(
    name: String, defaultLocalization: LanguageTag? = nil, platforms: [SupportedPlatform]? = nil,
    pkgConfig: String? = nil, providers: [SystemPackageProvider]? = nil, products: [Product] = [],
    dependencies: [Dependency] = [], targets: [Target] = [], swiftLanguageVersions: [SwiftVersion]?,
    cLanguageStandard: CLanguageStandard? = nil, cxxLanguageStandard: CXXLanguageStandard? = nil, _line: Int = #line
  ) {
    self.init(
      name: name, defaultLocalization: defaultLocalization, platforms: platforms, pkgConfig: pkgConfig,
      providers: providers, products: products, dependencies: dependencies, targets: targets,
      swiftLanguageModes: swiftLanguageVersions, cLanguageStandard: cLanguageStandard,
      cxxLanguageStandard: cxxLanguageStandard, _line: _line)
  }

  /// The form of tools version 4.0.
  public convenience init(
    name: String, pkgConfig: String? = nil, providers: [SystemPackageProvider]? = nil, products: [Product] = [],
    dependencies: [Dependency] = [], targets: [Target] = [], swiftLanguageVersions: [Int],
    cLanguageStandard: CLanguageStandard? = nil, cxxLanguageStandard: CXXLanguageStandard? = nil, _line: Int = #line
  ) {
    self.init(
      name: name, pkgConfig: pkgConfig, providers: providers, products: products, dependencies: dependencies,
      targets: targets, swiftLanguageModes: swiftLanguageVersions.map { .version(String($0)) },
      cLanguageStandard: cLanguageStandard, cxxLanguageStandard: cxxLanguageStandard, _line: _line)
  }
}

public class Product {
  public let name: String
  let kind: String
  let targetNames: [String]
  let line: Int

  init(name: String, kind: String, targets: [String], line: Int) {
    self.name = name
    self.kind = kind
    targetNames = targets
    self.line = line
  }

  public final class Executable: Product {
    public var targets: [String] { targetNames }
  }

  public final class Plugin: Product {
    public var targets: [String] { targetNames }
  }

  public final class Library: Product {
    public enum LibraryType: String {
      case `static`, `dynamic`
    }

    public var targets: [String] { targetNames }
    public let type: LibraryType?

    init(name: String, type: LibraryType?, targets: [String], line: Int) {
      self.type = type
      super.init(name: name, kind: "library", targets: targets, line: line)
    }
  }

  public static func library(
    name: String, type: Library.LibraryType? = nil, targets: [String], _line: Int = #line
  ) -> Product {
    Library(name: name, type: type, targets: targets, line: _line)
  }

  public static func executable(name: String, targets: [String], _line: Int = #line) -> Product {
    Executable(name: name, kind: "executable", targets: targets, line: _line)
  }

  public static func plugin(name: String, targets: [String], _line: Int = #line) -> Product {
    Plugin(name: name, kind: "plugin", targets: targets, line: _line)
  }
}

public enum SystemPackageProvider {
  case brewItem([String])
  case aptItem([String])
  case yumItem([String])
  case nugetItem([String])

  public static func brew(_ packages: [String]) -> SystemPackageProvider { .brewItem(packages) }
  public static func apt(_ packages: [String]) -> SystemPackageProvider { .aptItem(packages) }
  public static func yum(_ packages: [String]) -> SystemPackageProvider { .yumItem(packages) }
  public static func nuget(_ packages: [String]) -> SystemPackageProvider { .nugetItem(packages) }
}

public struct LanguageTag: Hashable, RawRepresentable, ExpressibleByStringLiteral, CustomStringConvertible {
  public let rawValue: String

  public init(_ tag: String) { rawValue = tag }
  public init?(rawValue: String) { self.rawValue = rawValue }
  public init(stringLiteral value: String) { rawValue = value }
  public var description: String { rawValue }
}
