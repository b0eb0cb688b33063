/// Where a value is in its document, as a chain that ends at the root.
final class _JSONPath {
  let parent: _JSONPath?
  let key: any CodingKey

  init(_ parent: _JSONPath?, _ key: any CodingKey) {
    self.parent = parent
    self.key = key
  }

  /// A dictionary's keys are named as Foundation's own are, since errors print them.
  var keys: [any CodingKey] {
    (parent?.keys ?? []) + [key is _DictionaryCodingKey && key.intValue == nil ? _CodingKey(stringValue: key.stringValue) : key]
  }
}

struct _CodingKey: CodingKey {
  let name: String?
  let intValue: Int?

  init(stringValue: String) { (name, intValue) = (stringValue, nil) }
  init(intValue: Int) { (name, self.intValue) = (nil, intValue) }
  var stringValue: String { name ?? "Index \(intValue!)" }
}
