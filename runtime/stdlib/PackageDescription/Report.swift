@_implementationOnly import Glibc

/// The JSON that swc reads from descriptor 3, in the shape of `manifest` in internal/packages. It is written without
/// Codable, which every manifest would have to compile.
final class Report {
  private static var package: Package?
  private var bytes: [UInt8] = []
  private var needsComma = false

  /// A manifest may go on changing its package until it ends.
  static func describeAtExit(_ package: Package) {
    if self.package == nil {
      atexit { Report.send { $0.describe(Report.package!) } }
    }
    self.package = package
  }

  static func malformedVersion(_ text: String) -> Never {
    send { $0.field("malformedVersion", text) }
    _exit(0)
  }

  private static func send(_ fields: (Report) -> Void) {
    let report = Report()
    report.enclose("{", "}") { fields(report) }
    write(3, report.bytes, report.bytes.count)
  }

  private func describe(_ package: Package) {
    field("name", package.name)
    field("line", package.line)
    field("cStandard", package.cLanguageStandard?.rawValue)
    field("languageModes", package.swiftLanguageModes?.map { $0.description })
    objects("products", package.products.count) { describe(package.products[$0]) }
    objects("dependencies", package.dependencies.count) { describe(package.dependencies[$0]) }
    objects("targets", package.targets.count) { describe(package.targets[$0]) }
  }

  private func describe(_ product: Product) {
    field("name", product.name)
    field("line", product.line)
    field("kind", product.kind)
    field("targets", product.targetNames)
  }

  private func describe(_ dependency: Package.Dependency) {
    field("name", dependency.name)
    field("line", dependency.line)
    switch dependency.kind {
    case .fileSystem(_, let path): located(path, by: "path")
    case .registry(let id, _): located(id, by: "registry")
    case .sourceControl(_, let url, .branch(let name)): located(url, by: "branch", name)
    case .sourceControl(_, let url, .revision(let name)): located(url, by: "revision", name)
    case .sourceControl(_, let url, .exact(let version)): located(url, by: "exact", version.description)
    case .sourceControl(_, let url, .range(let range)):
      located(url, by: "range", range.lowerBound.description)
      field("below", range.upperBound.description)
    }
  }

  private func located(_ location: String, by kind: String, _ value: String? = nil) {
    field("location", location)
    field("kind", kind)
    field("value", value)
  }

  private func describe(_ target: Target) {
    field("name", target.name)
    field("line", target.line)
    field("kind", target.type.rawValue)
    field("path", target.path)
    field("exclude", target.exclude)
    field("sources", target.sources)
    field("publicHeaders", target.publicHeadersPath)
    field("pkgConfig", target.pkgConfig)
    key("packageAccess")
    append(target.packageAccess ? "true" : "false")
    objects("dependencies", target.dependencies.count) { describe(target.dependencies[$0]) }
    objects("resources", target.resources?.count) { field("path", target.resources![$0].path) }
    objects("cSettings", target.cSettings?.count) { describe(target.cSettings![$0].setting) }
    objects("swiftSettings", target.swiftSettings?.count) { describe(target.swiftSettings![$0].setting) }
    objects("linkerSettings", target.linkerSettings?.count) { describe(target.linkerSettings![$0].setting) }
    objects("plugins", target.plugins?.count) {
      if case .plugin(let name, _) = target.plugins![$0] { field("name", name) }
    }
    objects("providers", target.providers?.count) {
      if case .aptItem(let names) = target.providers![$0] { field("apt", names) }
    }
  }

  private func describe(_ dependency: Target.Dependency) {
    switch dependency {
    case .targetItem(let name, let condition): refer(to: name, as: "target", condition)
    case .byNameItem(let name, let condition): refer(to: name, as: "either", condition)
    case .productItem(let name, let package, let aliases, let condition):
      refer(to: name, as: "product", condition)
      field("package", package)
      field("aliases", aliases?.count ?? 0)
    }
  }

  private func refer(to name: String, as kind: String, _ condition: TargetDependencyCondition?) {
    field("name", name)
    field("kind", kind)
    objects("platforms", condition?.platforms.count) { field("name", condition!.platforms[$0].name) }
  }

  private func describe(_ setting: Setting) {
    field("kind", setting.kind)
    field("values", setting.values)
    field("configuration", setting.condition?.configuration?.name)
    let platforms = setting.condition?.platforms
    objects("platforms", platforms?.count) { field("name", platforms![$0].name) }
  }

  // A field whose value is nil is left out.

  private func field(_ name: String, _ number: Int) {
    key(name)
    append(String(number))
  }

  private func field(_ name: String, _ text: String?) {
    guard let text else { return }
    key(name)
    quote(text)
  }

  private func field(_ name: String, _ texts: [String]?) {
    list(name, texts?.count) { quote(texts![$0]) }
  }

  private func objects(_ name: String, _ count: Int?, _ fields: (Int) -> Void) {
    list(name, count) { i in enclose("{", "}") { fields(i) } }
  }

  private func list(_ name: String, _ count: Int?, _ element: (Int) -> Void) {
    guard let count else { return }
    key(name)
    enclose("[", "]") {
      for i in 0..<count {
        separate()
        element(i)
      }
    }
  }

  private func enclose(_ open: String, _ close: String, _ contents: () -> Void) {
    append(open)
    needsComma = false
    contents()
    append(close)
    needsComma = true
  }

  private func key(_ name: String) {
    separate()
    quote(name)
    append(":")
  }

  private func separate() {
    if needsComma { append(",") }
    needsComma = true
  }

  private func quote(_ text: String) {
    append("\"")
    for byte in text.utf8 {
      if byte < 0x20 || byte == 0x22 || byte == 0x5C {
        append("\\u00")
        appendHexDigit(byte / 16)
        appendHexDigit(byte % 16)
      } else {
        bytes.append(byte)
      }
    }
    append("\"")
  }

  private func appendHexDigit(_ digit: UInt8) { bytes.append(digit < 10 ? 48 + digit : 87 + digit) }

  private func append(_ text: String) {
    for byte in text.utf8 { bytes.append(byte) }
  }
}
