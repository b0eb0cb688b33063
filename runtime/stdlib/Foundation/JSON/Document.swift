enum _JSONKind {
  case unset, null, bool, number, string, array, object

  var isContainer: Bool { self == .array || self == .object }
}

/// The keys of an object, in order.
struct _JSONKeys {
  private(set) var names = [String]()

  /// The positions of the keys, once there are too many to search.
  private var positions = [String: Int]()

  func position(of key: String) -> Int? { positions.isEmpty ? names.firstIndex(of: key) : positions[key] }

  /// The key must be new.
  mutating func add(_ key: String) {
    names.append(key)
    while names.count > 16, positions.count < names.count {
      let position = positions.count
      positions[names[position]] = position
    }
  }
}

/// A value to be written. An encoder may add to any part of it at any time, so it is a tree.
final class _JSONNode {
  var kind: _JSONKind

  /// A string's value, or the spelling of a number or a Bool.
  var text: String
  var children = [_JSONNode]()
  private(set) var keys = _JSONKeys()

  init(_ kind: _JSONKind, _ text: String = "") {
    self.kind = kind
    self.text = text
  }

  func child(_ key: String) -> _JSONNode? { keys.position(of: key).map { children[$0] } }
  func clear() { (kind, children, keys) = (.unset, [], _JSONKeys()) }

  /// The key must be new.
  func add(_ key: String, _ child: _JSONNode) {
    keys.add(key)
    children.append(child)
  }
}

/// A value that was read. Its whole document is one list, in the order of the text, to spare an object for each value.
struct _JSONValue {
  struct Entry {
    let kind: _JSONKind
    var text = ""

    /// How many of the entries that follow lie inside it. In an object, each value follows its key.
    var extent = 0
  }

  let entries: [Entry]
  var index = 0

  var kind: _JSONKind { entries[index].kind }
  var text: String { entries[index].text }
  var end: Int { index + 1 + entries[index].extent }
  func value(at index: Int) -> _JSONValue { _JSONValue(entries: entries, index: index) }

  /// Where an array's elements or an object's values are.
  var children: [Int] {
    let keyExtent = kind == .object ? 1 : 0
    var children = [Int]()
    var next = index + 1
    while next < end {
      children.append(next + keyExtent)
      next = value(at: next + keyExtent).end
    }
    return children
  }

  func key(of child: Int) -> String { entries[child - 1].text }
}

/// Arrays and objects may nest this deeply.
var _jsonDepthLimit: Int { 512 }

struct _JSONSyntaxError: Error {
  let description: String
}

let _jsonEscapes: [(scalar: Unicode.Scalar, letter: Unicode.Scalar)] = [
  ("\"", "\""), ("\\", "\\"), ("\n", "n"), ("\t", "t"), ("\r", "r"), ("\u{8}", "b"), ("\u{C}", "f"),
]
