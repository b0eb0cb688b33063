public struct Platform: Equatable {
  let name: String

  public static func custom(_ name: String) -> Platform { Platform(name: name) }

  public static var macOS: Platform { custom("macos") }
  public static var macCatalyst: Platform { custom("maccatalyst") }
  public static var iOS: Platform { custom("ios") }
  public static var tvOS: Platform { custom("tvos") }
  public static var watchOS: Platform { custom("watchos") }
  public static var visionOS: Platform { custom("visionos") }
  public static var driverKit: Platform { custom("driverkit") }
  public static var linux: Platform { custom("linux") }
  public static var windows: Platform { custom("windows") }
  public static var android: Platform { custom("android") }
  public static var wasi: Platform { custom("wasi") }
  public static var openbsd: Platform { custom("openbsd") }
}

/// The oldest version of a system that a package runs on. Linux has none, so these are only accepted.
public struct SupportedPlatform: Equatable {
  let platform: Platform

  public enum MacOSVersion { case v10_10, v10_11, v10_12, v10_13, v10_14, v10_15, v10_16, v11, v12, v13, v14, v15 }
  public enum MacCatalystVersion { case v13, v14, v15, v16, v17, v18 }
  public enum IOSVersion { case v8, v9, v10, v11, v12, v13, v14, v15, v16, v17, v18 }
  public enum TVOSVersion { case v9, v10, v11, v12, v13, v14, v15, v16, v17, v18 }
  public enum WatchOSVersion { case v2, v3, v4, v5, v6, v7, v8, v9, v10, v11 }
  public enum VisionOSVersion { case v1, v2 }
  public enum DriverKitVersion { case v19, v20, v21, v22, v23, v24 }

  public static func macOS(_ version: MacOSVersion) -> Self { Self(platform: .macOS) }
  public static func macOS(_ version: String) -> Self { Self(platform: .macOS) }
  public static func macCatalyst(_ version: MacCatalystVersion) -> Self { Self(platform: .macCatalyst) }
  public static func macCatalyst(_ version: String) -> Self { Self(platform: .macCatalyst) }
  public static func iOS(_ version: IOSVersion) -> Self { Self(platform: .iOS) }
  public static func iOS(_ version: String) -> Self { Self(platform: .iOS) }
  public static func tvOS(_ version: TVOSVersion) -> Self { Self(platform: .tvOS) }
  public static func tvOS(_ version: String) -> Self { Self(platform: .tvOS) }
  public static func watchOS(_ version: WatchOSVersion) -> Self { Self(platform: .watchOS) }
  public static func watchOS(_ version: String) -> Self { Self(platform: .watchOS) }
  public static func visionOS(_ version: VisionOSVersion) -> Self { Self(platform: .visionOS) }
  public static func visionOS(_ version: String) -> Self { Self(platform: .visionOS) }
  public static func driverKit(_ version: DriverKitVersion) -> Self { Self(platform: .driverKit) }
  public static func driverKit(_ version: String) -> Self { Self(platform: .driverKit) }
  public static func custom(_ name: String, versionString: String) -> Self { Self(platform: .custom(name)) }
}
