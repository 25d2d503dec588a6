/// How a step changes one value. It names no address, so it means the same in every run.
package enum Variation: Hashable, Codable {
  /// Some other value of the type. Different numbers give different ones, where there are several.
  case other(Int)
  case bool(Bool)
  case int(Int)
  case double(Double)
  case string(String)
  case uuid(UInt64)
  case enumCase(String)
  /// One of the values that a picker or a list offers, by its place among them.
  case tag(Int)
  /// `nil`, or an empty collection.
  case empty
  /// A whole generated value, as a list with several elements.
  case filled
  case append, prepend, dropFirst, reverse
}
