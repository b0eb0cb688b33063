@_extern(c, "get_phys_pages") func _memoryPages() -> Int
@_extern(c, "getpagesize") func _pageSize() -> Int32
@_extern(c, "gethostname") func _hostName(_ name: UnsafeMutablePointer<CChar>, _ size: Int) -> Int32
@_extern(c, "geteuid") func _userID() -> UInt32

/// These give a record that starts with its name. A user's has the home folder as its fifth word.
@_extern(c, "getpwuid") func _user(_ id: UInt32) -> UnsafePointer<UnsafePointer<CChar>>?
@_extern(c, "getpwnam") func _user(named name: UnsafePointer<CChar>) -> UnsafePointer<UnsafePointer<CChar>>?
@_extern(c, "getgrgid") func _group(_ id: UInt32) -> UnsafePointer<UnsafePointer<CChar>>?

func _variable(_ name: String) -> String? { getenv(name).map { String(cString: UnsafePointer<CChar>($0)) } }

public func NSUserName() -> String { _user(_userID()).map { String(cString: $0[0]) } ?? "" }
public func NSHomeDirectory() -> String { NSHomeDirectoryForUser(nil) ?? "/" }

public func NSHomeDirectoryForUser(_ name: String?) -> String? {
  guard let name else { return _user(_userID()).map { String(cString: $0[4]) } ?? _variable("HOME") }
  return _user(named: name).map { String(cString: $0[4]) }
}

public func NSTemporaryDirectory() -> String {
  guard let path = _variable("TMPDIR"), !path.isEmpty else { return "/tmp/" }
  return path.hasSuffix("/") ? path : path + "/"
}

/// Writes a line to standard error, after the time and the process's name.
public func NSLog(_ format: String, _ arguments: any CVarArg...) {
  let formatter = DateFormatter()
  formatter.dateFormat = "yyyy-MM-dd HH:mm:ss.SSS"
  let origin = "\(formatter.string(from: Date())) \(ProcessInfo.processInfo.processName)[\(getpid()):\(_threadID())]"
  fputs("\(origin) \(String(format: format, arguments: arguments))\n", stderr)
}

public final class ProcessInfo {
  public static let processInfo = ProcessInfo()

  public var arguments: [String] { CommandLine.arguments }
  public var processName: String { arguments[0]._lastPathComponent }
  public var processorCount: Int { Int(_processorCount()) }
  public var activeProcessorCount: Int { processorCount }
  public var processIdentifier: Int32 { getpid() }
  public var physicalMemory: UInt64 { UInt64(_memoryPages()) * UInt64(_pageSize()) }
  public var userName: String { NSUserName() }
  public var globallyUniqueString: String { UUID().uuidString }
  public var systemUptime: TimeInterval { Double(DispatchTime.now().uptimeNanoseconds) / 1e9 }

  public var hostName: String {
    var name = [CChar](repeating: 0, count: 256)
    return _hostName(&name, 255) == 0 ? String(cString: name) : "localhost"
  }

  public var environment: [String: String] {
    var variables = [String: String]()
    var cursor = environ
    while let entry = cursor.pointee {
      let parts = String(cString: entry).utf8.split(separator: 61, maxSplits: 1, omittingEmptySubsequences: false)
      if parts.count == 2 { variables[parts[0].description] = parts[1].description }
      cursor += 1
    }
    return variables
  }
}
