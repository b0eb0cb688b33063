public final class Target {
  public enum TargetType: String {
    case regular, executable, test, system, binary, plugin, macro
  }

  public enum Dependency: ExpressibleByStringLiteral {
    case targetItem(name: String, condition: TargetDependencyCondition?)
    case productItem(name: String, package: String?, moduleAliases: [String: String]?, condition: TargetDependencyCondition?)
    case byNameItem(name: String, condition: TargetDependencyCondition?)

    public init(stringLiteral name: String) { self = .byNameItem(name: name, condition: nil) }

    public static func target(name: String) -> Dependency { .targetItem(name: name, condition: nil) }
    public static func target(name: String, condition: TargetDependencyCondition?) -> Dependency {
      .targetItem(name: name, condition: condition)
    }

    public static func byName(name: String) -> Dependency { .byNameItem(name: name, condition: nil) }
    public static func byName(name: String, condition: TargetDependencyCondition?) -> Dependency {
      .byNameItem(name: name, condition: condition)
    }

    public static func product(
      name: String, package: String? = nil, moduleAliases: [String: String]? = nil, condition: TargetDependencyCondition? = nil
    ) -> Dependency {
      .productItem(name: name, package: package, moduleAliases: moduleAliases, condition: condition)
    }
  }

  public enum PluginCapability {
    case buildTool
    case command(intent: PluginCommandIntent, permissions: [PluginPermission] = [])

    public static func buildTool() -> PluginCapability { .buildTool }
  }

  public enum PluginUsage: ExpressibleByStringLiteral {
    case plugin(name: String, package: String?)

    public static func plugin(name: String) -> PluginUsage { .plugin(name: name, package: nil) }
    public init(stringLiteral name: String) { self = .plugin(name: name, package: nil) }
  }

  public var name: String
  public let type: TargetType
  public var dependencies: [Dependency]
  public var path: String?
  public var url: String?
  public var checksum: String?
  public var exclude: [String]
  public var sources: [String]?
  public var resources: [Resource]?
  public var publicHeadersPath: String?
  public let packageAccess: Bool
  public private(set) var pkgConfig: String?
  public private(set) var providers: [SystemPackageProvider]?
  public var pluginCapability: PluginCapability?
  public var cSettings: [CSetting]?
  public var cxxSettings: [CXXSetting]?
  public var swiftSettings: [SwiftSetting]?
  public var linkerSettings: [LinkerSetting]?
  public var plugins: [PluginUsage]?
  let line: Int

  public var isTest: Bool { type == .test }

  /// Public for the sake of CompilerPluginSupport.
  public init(
    _type type: TargetType, _ name: String, _ line: Int, _ dependencies: [Dependency] = [], _ path: String? = nil,
    _ exclude: [String] = [], _ sources: [String]? = nil, resources: [Resource]? = nil, headers: String? = nil,
    packageAccess: Bool = false, c: [CSetting]? = nil, cxx: [CXXSetting]? = nil, swift: [SwiftSetting]? = nil,
    linker: [LinkerSetting]? = nil, plugins: [PluginUsage]? = nil
  ) {
    self.type = type
    self.name = name
    self.line = line
    self.dependencies = dependencies
    self.path = path
    self.exclude = exclude
    self.sources = sources
    self.resources = resources
    publicHeadersPath = headers
    self.packageAccess = packageAccess
    cSettings = c
    cxxSettings = cxx
    swiftSettings = swift
    linkerSettings = linker
    self.plugins = plugins
  }

  public static func target(
    name: String, dependencies: [Dependency] = [], path: String? = nil, exclude: [String] = [], sources: [String]? = nil,
    resources: [Resource]? = nil, publicHeadersPath: String? = nil, packageAccess: Bool = true,
    cSettings: [CSetting]? = nil, cxxSettings: [CXXSetting]? = nil, swiftSettings: [SwiftSetting]? = nil,
    linkerSettings: [LinkerSetting]? = nil, plugins: [PluginUsage]? = nil, _line: Int = #line
  ) -> Target {
    Target(
      _type: .regular, name, _line, dependencies, path, exclude, sources, resources: resources, headers: publicHeadersPath,
      packageAccess: packageAccess, c: cSettings, cxx: cxxSettings, swift: swiftSettings, linker: linkerSettings, plugins: plugins)
  }

  public static func executableTarget(
    name: String, dependencies: [Dependency] = [], path: String? = nil, exclude: [String] = [], sources: [String]? = nil,
    resources: [Resource]? = nil, publicHeadersPath: String? = nil, packageAccess: Bool = true,
    cSettings: [CSetting]? = nil, cxxSettings: [CXXSetting]? = nil, swiftSettings: [SwiftSetting]? = nil,
    linkerSettings: [LinkerSetting]? = nil, plugins: [PluginUsage]? = nil, _line: Int = #line
  ) -> Target {
    Target(
      _type: .executable, name, _line, dependencies, path, exclude, sources, resources: resources, headers: publicHeadersPath,
      packageAccess: packageAccess, c: cSettings, cxx: cxxSettings, swift: swiftSettings, linker: linkerSettings, plugins: plugins)
  }

  public static func testTarget(
    name: String, dependencies: [Dependency] = [], path: String? = nil, exclude: [String] = [], sources: [String]? = nil,
    resources: [Resource]? = nil, packageAccess: Bool = true,
    cSettings: [CSetting]? = nil, cxxSettings: [CXXSetting]? = nil, swiftSettings: [SwiftSetting]? = nil,
    linkerSettings: [LinkerSetting]? = nil, plugins: [PluginUsage]? = nil, _line: Int = #line
  ) -> Target {
    Target(
      _type: .test, name, _line, dependencies, path, exclude, sources, resources: resources,
      packageAccess: packageAccess, c: cSettings, cxx: cxxSettings, swift: swiftSettings, linker: linkerSettings, plugins: plugins)
  }

  public static func systemLibrary(
    name: String, path: String? = nil, pkgConfig: String? = nil, providers: [SystemPackageProvider]? = nil, _line: Int = #line
  ) -> Target {
    let target = Target(_type: .system, name, _line, [], path)
    target.pkgConfig = pkgConfig
    target.providers = providers
    return target
  }

  public static func binaryTarget(name: String, path: String, _line: Int = #line) -> Target {
    Target(_type: .binary, name, _line, [], path)
  }

  public static func binaryTarget(name: String, url: String, checksum: String, _line: Int = #line) -> Target {
    let target = Target(_type: .binary, name, _line)
    target.url = url
    target.checksum = checksum
    return target
  }

  public static func plugin(
    name: String, capability: PluginCapability, dependencies: [Dependency] = [], path: String? = nil,
    exclude: [String] = [], sources: [String]? = nil, packageAccess: Bool = true, _line: Int = #line
  ) -> Target {
    let target = Target(_type: .plugin, name, _line, dependencies, path, exclude, sources, packageAccess: packageAccess)
    target.pluginCapability = capability
    return target
  }
}

public struct TargetDependencyCondition {
  let platforms: [Platform]

  /// No platforms make no condition.
  public static func when(platforms: [Platform]? = nil) -> TargetDependencyCondition? {
    guard let platforms, !platforms.isEmpty else { return nil }
    return TargetDependencyCondition(platforms: platforms)
  }
}

public struct Resource {
  public enum Localization: String {
    case `default`, base
  }

  let path: String

  public static func process(_ path: String, localization: Localization? = nil) -> Resource { Resource(path: path) }
  public static func copy(_ path: String) -> Resource { Resource(path: path) }
  public static func embedInCode(_ path: String) -> Resource { Resource(path: path) }
}

public enum PluginCommandIntent {
  case documentationGeneration
  case sourceCodeFormatting
  case custom(verb: String, description: String)

  public static func documentationGeneration() -> PluginCommandIntent { .documentationGeneration }
  public static func sourceCodeFormatting() -> PluginCommandIntent { .sourceCodeFormatting }
}

public enum PluginPermission {
  case allowNetworkConnections(scope: PluginNetworkPermissionScope, reason: String)
  case writeToPackageDirectory(reason: String)
}

public enum PluginNetworkPermissionScope {
  case none, docker, unixDomainSocket
  case local(ports: [Int] = [])
  case all(ports: [Int] = [])

  public static func local(ports: Range<Int>) -> PluginNetworkPermissionScope { .local(ports: Array(ports)) }
  public static func all(ports: Range<Int>) -> PluginNetworkPermissionScope { .all(ports: Array(ports)) }
}
