extension Dictionary {
  public var keys: Keys { Keys(_table: _table) }

  public var values: Values {
    get { Values(_table: _table) }
    _modify {
      var view = Values(_table: _HashTable<Key, Value>())
      swap(&view._table, &_table)
      defer { swap(&view._table, &_table) }
      yield &view
    }
  }

  public struct Keys: _HashedCollection, Equatable, CustomStringConvertible, CustomDebugStringConvertible {
    public typealias Element = Key
    public typealias Index = _HashIndex
    public typealias Indices = DefaultIndices<Keys>
    public typealias SubSequence = Slice<Keys>
    public typealias Iterator = IndexingIterator<Keys>

    let _table: _HashTable<Key, Value>

    public var count: Int { _table.storage.count }
    public var _age: Int32 { _table.storage.age }
    public var description: String { _describeElements(self) }
    public var debugDescription: String { "Dictionary.Keys(" + description + ")" }
    public func _customContainsEquatableElement(_ element: Key) -> Bool? { _table.position(of: element) >= 0 }
    public func _customIndexOfEquatableElement(_ element: Key) -> _HashIndex?? { .some(_table.index(of: element)) }

    public subscript(position: _HashIndex) -> Key {
      defer { _keepAlive(self) }
      return _table.entry(at: position).pointee.key
    }

    public static func == (lhs: Keys, rhs: Keys) -> Bool {
      lhs.count == rhs.count && lhs.allSatisfy { key in rhs._table.position(of: key) >= 0 }
    }
  }

  public struct Values: _HashedCollection, MutableCollection, CustomStringConvertible, CustomDebugStringConvertible {
    public typealias Element = Value
    public typealias Index = _HashIndex
    public typealias Indices = DefaultIndices<Values>
    public typealias SubSequence = Slice<Values>
    public typealias Iterator = IndexingIterator<Values>

    var _table: _HashTable<Key, Value>

    public var count: Int { _table.storage.count }
    public var _age: Int32 { _table.storage.age }
    public var description: String { _describeElements(self) }
    public var debugDescription: String { "Dictionary.Values(" + description + ")" }

    public subscript(position: _HashIndex) -> Value {
      get {
        defer { _keepAlive(self) }
        return _table.entry(at: position).pointee.value
      }
      _modify {
        _table.makeUnique()
        yield &_table.entry(at: position).pointee.value
      }
    }
  }
}
