/// How a step changes one value. It names no address, so it means the same in every run.
package enum Variation: Hashable, Codable {
  /// Some other value of the type. Different numbers give different ones, where there are several.
  case other(Int)
  case bool(Bool)
  case int(Int)
  case double(Double)
  case string(String)
  case enumCase(String)
  /// `nil`, or an empty collection.
  case empty
  case append, prepend, dropFirst, reverse
}
