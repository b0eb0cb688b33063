// The classes that stand for Swift's own values, with their most used members.

/// What a value is compared as inside an NSArray or an NSDictionary.
func _comparable(_ value: Any) -> AnyHashable? {
  let object: NSObject? = value as? NSString ?? value as? NSNumber ?? value as? NSArray ?? value as? NSDictionary
  return object.map { AnyHashable($0) } ?? value as? AnyHashable
}

func _areAlike(_ a: Any, _ b: Any?) -> Bool {
  guard let mine = _comparable(a), let b else { return false }
  return mine == _comparable(b)
}

open class NSArray: NSObject, _Bridge, Sequence, ExpressibleByArrayLiteral {
  var _elements: [Any]

  public init(array: [Any]) { _elements = array }
  public required init(arrayLiteral elements: Any...) { _elements = elements }
  public override convenience init() { self.init(array: []) }

  open var count: Int { _elements.count }
  open var firstObject: Any? { _elements.first }
  open var lastObject: Any? { _elements.last }
  open subscript(index: Int) -> Any { _elements[index] }
  open func object(at index: Int) -> Any { _elements[index] }
  open func index(of object: Any) -> Int { _elements.firstIndex { _areAlike($0, object) } ?? NSNotFound }
  open func contains(_ object: Any) -> Bool { index(of: object) != NSNotFound }
  open func componentsJoined(by separator: String) -> String { _elements.map { "\($0)" }.joined(separator: separator) }
  open func isEqual(to other: [Any]) -> Bool { _elements.elementsEqual(other) { _areAlike($0, $1) } }
  public func makeIterator() -> IndexingIterator<[Any]> { _elements.makeIterator() }
  open override var hash: Int { count }
  open override var description: String { _elements.description }
  open override func isEqual(_ object: Any?) -> Bool { (object as? NSArray).map { isEqual(to: $0._elements) } ?? false }
}

open class NSMutableArray: NSArray {
  open override subscript(index: Int) -> Any {
    get { _elements[index] }
    set { _elements[index] = newValue }
  }

  open func add(_ object: Any) { _elements.append(object) }
  open func addObjects(from others: [Any]) { _elements += others }
  open func insert(_ object: Any, at index: Int) { _elements.insert(object, at: index) }
  open func removeObject(at index: Int) { _elements.remove(at: index) }
  open func removeLastObject() { _ = _elements.popLast() }
  open func removeAllObjects() { _elements = [] }
}

extension Array: _Bridged {
  public var _bridged: NSArray { NSArray(array: map { $0 as Any }) }

  public init?(_bridging array: NSArray) {
    guard let elements = array._elements as? [Element] else { return nil }
    self = elements
  }
}

/// An NSString is the same key as its String.
func _key(_ key: Any) -> AnyHashable { (key as? String).map { AnyHashable($0) } ?? key as! AnyHashable }

open class NSSet: NSObject, _Bridge, Sequence {
  var _members: Set<AnyHashable>

  public init(array: [Any]) { _members = Set(array.map(_key)) }
  public override convenience init() { self.init(array: []) }

  open var count: Int { _members.count }
  open var allObjects: [Any] { _members.map { $0.base } }
  open func contains(_ object: Any) -> Bool { _members.contains(_key(object)) }
  public func makeIterator() -> IndexingIterator<[Any]> { allObjects.makeIterator() }
  open override var hash: Int { count }
  open override var description: String { allObjects.description }
  open override func isEqual(_ object: Any?) -> Bool { (object as? NSSet)?._members == _members }
}

open class NSMutableSet: NSSet {
  open func add(_ object: Any) { _members.insert(_key(object)) }
  open func remove(_ object: Any) { _members.remove(_key(object)) }
}

open class NSCountedSet: NSMutableSet {
  var _counts = [AnyHashable: Int]()

  public override init(array: [Any]) {
    super.init(array: [])
    array.forEach(add)
  }

  open func count(for object: Any) -> Int { _counts[_key(object)] ?? 0 }

  open override func add(_ object: Any) {
    _counts[_key(object), default: 0] += 1
    super.add(object)
  }

  open override func remove(_ object: Any) {
    let left = count(for: object) - 1
    _counts[_key(object)] = left > 0 ? left : nil
    if left == 0 { super.remove(object) }
  }
}

extension Set: _Bridged {
  public var _bridged: NSSet { NSSet(array: Array(self)) }

  public init?(_bridging set: NSSet) {
    guard let members = set._members as? Set<Element> else { return nil }
    self = members
  }
}

open class NSDictionary: NSObject, _Bridge, Sequence, ExpressibleByDictionaryLiteral {
  var _entries: [AnyHashable: Any]

  public init(dictionary: [AnyHashable: Any]) { _entries = dictionary }
  public required init(dictionaryLiteral entries: (AnyHashable, Any)...) { _entries = Dictionary(entries) { $1 } }
  public override convenience init() { self.init(dictionary: [:]) }

  public convenience init(objects: [Any], forKeys keys: [NSObject]) {
    self.init()
    for (key, object) in zip(keys, objects) { _entries[_key(key)] = object }
  }

  open var count: Int { _entries.count }
  open var allKeys: [Any] { _entries.keys.map { $0.base } }
  open var allValues: [Any] { Array(_entries.values) }
  open subscript(key: Any) -> Any? { _entries[_key(key)] }
  open func object(forKey key: Any) -> Any? { self[key] }
  open func value(forKey key: String) -> Any? { self[key] }
  public func makeIterator() -> IndexingIterator<[(key: Any, value: Any)]> {
    _entries.map { ($0.key.base, $0.value) }.makeIterator()
  }
  open override var hash: Int { count }
  open override var description: String { _entries.description }
  open override func isEqual(_ object: Any?) -> Bool {
    (object as? NSDictionary).map { isEqual(to: $0._entries) } ?? false
  }

  open func isEqual(to other: [AnyHashable: Any]) -> Bool {
    count == other.count && _entries.allSatisfy { _areAlike($0.value, other[$0.key]) }
  }
}

open class NSMutableDictionary: NSDictionary {
  open override subscript(key: Any) -> Any? {
    get { _entries[_key(key)] }
    set { _entries[_key(key)] = newValue }
  }

  open func setObject(_ object: Any, forKey key: AnyHashable) { self[key] = object }
  open func removeObject(forKey key: Any) { self[key] = nil }
  open func removeAllObjects() { _entries = [:] }
}

extension Dictionary: _Bridged {
  public var _bridged: NSDictionary {
    NSDictionary(dictionary: .init(map { (AnyHashable($0.key), $0.value as Any) }) { $1 })
  }

  public init?(_bridging dictionary: NSDictionary) {
    guard let entries = dictionary._entries as? [Key: Value] else { return nil }
    self = entries
  }
}
