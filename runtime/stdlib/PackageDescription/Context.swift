@_implementationOnly import Foundation

/// Where the manifest runs. swc passes the folder, and then what git says of it, as arguments.
public struct Context {
  public static var packageDirectory: String { CommandLine.arguments[1] }
  public static var environment: [String: String] { ProcessInfo.processInfo.environment }

  public static var gitInformation: GitInformation? {
    let arguments = CommandLine.arguments
    guard arguments.count == 5 else { return nil }
    return GitInformation(
      currentTag: arguments[2].isEmpty ? nil : arguments[2], currentCommit: arguments[3],
      hasUncommittedChanges: arguments[4] == "true")
  }
}

public struct GitInformation {
  public let currentTag: String?
  public let currentCommit: String
  public let hasUncommittedChanges: Bool
}
