/// A class that values cast to and from: Foundation's NSString, NSNumber and NSError.
public protocol _Bridge: _BridgeRoot {}

/// Their superclass, NSObject.
public protocol _BridgeRoot: AnyObject {}

public protocol _Bridged {
  associatedtype _Object: _Bridge
  var _bridged: _Object { get }
  init?(_bridging object: _Object)
}

/// What any error becomes with `as`, though not with `as?`.
public protocol _ErrorBridge: _Bridge {
  static func _bridge(_ error: any Error) -> AnyObject
}

func _bridgeError<Class: _ErrorBridge>(_ error: (any Error)?) -> Class? { error.map { Class._bridge($0) as! Class } }
func _castToBridge<Value: _Bridged, Class: _Bridge>(_ value: Value) -> Class? { value._bridged as? Class }

func _castFromBridge<Class: _BridgeRoot, Value: _Bridged>(_ object: Class) -> Value? {
  guard let bridge = object as? Value._Object else { return nil }
  return Value(_bridging: bridge)
}
