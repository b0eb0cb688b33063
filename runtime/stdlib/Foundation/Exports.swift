@_exported import Glibc

public typealias CGFloat = Double
