@_exported import PackageDescription

extension Target {
  public static func macro(
    name: String, dependencies: [Dependency] = [], path: String? = nil, exclude: [String] = [], sources: [String]? = nil,
    packageAccess: Bool = true, swiftSettings: [SwiftSetting]? = nil, linkerSettings: [LinkerSetting]? = nil,
    plugins: [PluginUsage]? = nil, _line: Int = #line
  ) -> Target {
    Target(
      _type: .macro, name, _line, dependencies, path, exclude, sources, packageAccess: packageAccess,
      swift: swiftSettings, linker: linkerSettings, plugins: plugins)
  }
}
