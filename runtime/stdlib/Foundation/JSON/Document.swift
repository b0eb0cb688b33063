/// A JSON value. An object keeps its members in order.
final class _JSONNode {
  enum Kind { case unset, null, bool, number, string, array, object }

  var kind: Kind

  /// A string's value, or the spelling of a number or a Bool.
  var text: String
  var children = [_JSONNode]()
  private(set) var keys = [String]()

  /// The positions of the keys, once there are too many to search.
  private var positions = [String: Int]()

  init(_ kind: Kind, _ text: String = "") {
    self.kind = kind
    self.text = text
  }

  var isContainer: Bool { kind == .array || kind == .object }

  func position(of key: String) -> Int? { positions.isEmpty ? keys.firstIndex(of: key) : positions[key] }
  func child(_ key: String) -> _JSONNode? { position(of: key).map { children[$0] } }
  func clear() { (kind, children, keys, positions) = (.unset, [], [], [:]) }

  /// The key must be new.
  func add(_ key: String, _ child: _JSONNode) {
    keys.append(key)
    children.append(child)
    while keys.count > 16, positions.count < keys.count {
      let position = positions.count
      positions[keys[position]] = position
    }
  }
}

/// Arrays and objects may nest this deeply.
var _jsonDepthLimit: Int { 512 }

struct _JSONSyntaxError: Error {
  let description: String
}

let _jsonEscapes: [(scalar: Unicode.Scalar, letter: Unicode.Scalar)] = [
  ("\"", "\""), ("\\", "\\"), ("\n", "n"), ("\t", "t"), ("\r", "r"), ("\u{8}", "b"), ("\u{C}", "f"),
]
