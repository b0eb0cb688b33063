public struct BuildConfiguration {
  let name: String

  public static var debug: BuildConfiguration { BuildConfiguration(name: "debug") }
  public static var release: BuildConfiguration { BuildConfiguration(name: "release") }
}

public struct BuildSettingCondition {
  let platforms: [Platform]?
  let configuration: BuildConfiguration?

  public static func when(platforms: [Platform]? = nil, configuration: BuildConfiguration? = nil) -> BuildSettingCondition {
    BuildSettingCondition(platforms: platforms, configuration: configuration)
  }
}

/// A setting of any tool.
struct Setting {
  let kind: String
  let values: [String]
  let condition: BuildSettingCondition?

  init(_ kind: String, _ values: [String], _ condition: BuildSettingCondition?) {
    self.kind = kind
    self.values = values
    self.condition = condition
  }

  init(define name: String, to value: String?, _ condition: BuildSettingCondition?) {
    self.init("define", [value.map { name + "=" + $0 } ?? name], condition)
  }
}

public struct CSetting {
  let setting: Setting

  public static func headerSearchPath(_ path: String, _ condition: BuildSettingCondition? = nil) -> CSetting {
    CSetting(setting: Setting("headerSearchPath", [path], condition))
  }

  public static func define(_ name: String, to value: String? = nil, _ condition: BuildSettingCondition? = nil) -> CSetting {
    CSetting(setting: Setting(define: name, to: value, condition))
  }

  public static func unsafeFlags(_ flags: [String], _ condition: BuildSettingCondition? = nil) -> CSetting {
    CSetting(setting: Setting("unsafeFlags", flags, condition))
  }
}

public struct CXXSetting {
  let setting: Setting

  public static func headerSearchPath(_ path: String, _ condition: BuildSettingCondition? = nil) -> CXXSetting {
    CXXSetting(setting: Setting("headerSearchPath", [path], condition))
  }

  public static func define(_ name: String, to value: String? = nil, _ condition: BuildSettingCondition? = nil) -> CXXSetting {
    CXXSetting(setting: Setting(define: name, to: value, condition))
  }

  public static func unsafeFlags(_ flags: [String], _ condition: BuildSettingCondition? = nil) -> CXXSetting {
    CXXSetting(setting: Setting("unsafeFlags", flags, condition))
  }
}

public struct SwiftSetting {
  public enum InteroperabilityMode: String {
    case C, Cxx
  }

  let setting: Setting

  public static func define(_ name: String, _ condition: BuildSettingCondition? = nil) -> SwiftSetting {
    SwiftSetting(setting: Setting("define", [name], condition))
  }

  public static func unsafeFlags(_ flags: [String], _ condition: BuildSettingCondition? = nil) -> SwiftSetting {
    SwiftSetting(setting: Setting("unsafeFlags", flags, condition))
  }

  public static func enableUpcomingFeature(_ name: String, _ condition: BuildSettingCondition? = nil) -> SwiftSetting {
    SwiftSetting(setting: Setting("feature", [name], condition))
  }

  public static func enableExperimentalFeature(_ name: String, _ condition: BuildSettingCondition? = nil) -> SwiftSetting {
    SwiftSetting(setting: Setting("feature", [name], condition))
  }

  public static func interoperabilityMode(_ mode: InteroperabilityMode, _ condition: BuildSettingCondition? = nil) -> SwiftSetting {
    SwiftSetting(setting: Setting("interoperabilityMode", [mode.rawValue], condition))
  }

  public static func swiftLanguageMode(_ mode: SwiftLanguageMode, _ condition: BuildSettingCondition? = nil) -> SwiftSetting {
    SwiftSetting(setting: Setting("languageMode", [mode.description], condition))
  }

  public static func swiftLanguageVersion(_ mode: SwiftVersion, _ condition: BuildSettingCondition? = nil) -> SwiftSetting {
    swiftLanguageMode(mode, condition)
  }
}

public struct LinkerSetting {
  let setting: Setting

  public static func linkedLibrary(_ library: String, _ condition: BuildSettingCondition? = nil) -> LinkerSetting {
    LinkerSetting(setting: Setting("linkedLibrary", [library], condition))
  }

  public static func linkedFramework(_ framework: String, _ condition: BuildSettingCondition? = nil) -> LinkerSetting {
    LinkerSetting(setting: Setting("linkedFramework", [framework], condition))
  }

  public static func unsafeFlags(_ flags: [String], _ condition: BuildSettingCondition? = nil) -> LinkerSetting {
    LinkerSetting(setting: Setting("unsafeFlags", flags, condition))
  }
}

public typealias SwiftVersion = SwiftLanguageMode

public enum SwiftLanguageMode: CustomStringConvertible {
  case v3, v4, v4_2, v5, v6
  case version(String)

  public var description: String {
    switch self {
    case .v3: "3"
    case .v4: "4"
    case .v4_2: "4.2"
    case .v5: "5"
    case .v6: "6"
    case .version(let name): name
    }
  }
}

public enum CLanguageStandard: String {
  case c89, c90, c99, c11, c17, c18, c2x, gnu89, gnu90, gnu99, gnu11, gnu17, gnu18, gnu2x
  case iso9899_1990 = "iso9899:1990", iso9899_199409 = "iso9899:199409", iso9899_1999 = "iso9899:1999"
  case iso9899_2011 = "iso9899:2011", iso9899_2017 = "iso9899:2017", iso9899_2018 = "iso9899:2018"
}

public enum CXXLanguageStandard: String {
  case cxx98 = "c++98", cxx03 = "c++03", cxx11 = "c++11", cxx14 = "c++14", cxx17 = "c++17", cxx1z = "c++1z"
  case cxx20 = "c++20", cxx2b = "c++2b"
  case gnucxx98 = "gnu++98", gnucxx03 = "gnu++03", gnucxx11 = "gnu++11", gnucxx14 = "gnu++14", gnucxx17 = "gnu++17"
  case gnucxx1z = "gnu++1z", gnucxx20 = "gnu++20", gnucxx2b = "gnu++2b"
}
