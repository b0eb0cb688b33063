open class Formatter: NSObject {
  open func string(for value: Any?) -> String? { nil }
}
