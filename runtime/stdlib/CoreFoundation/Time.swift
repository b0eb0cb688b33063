@_implementationOnly import Foundation

public typealias CFAbsoluteTime = Double
public typealias CFTimeInterval = Double

public func CFAbsoluteTimeGetCurrent() -> CFAbsoluteTime { Date.timeIntervalSinceReferenceDate }
