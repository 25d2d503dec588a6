/// What a run of an app has touched. A witness is cut from the source by it.
package final class Footprint {
  /// The functions that were called.
  package internal(set) var functions: Set<FunctionIndex> = []
  /// Each term that was given a generated value, with that value.
  package internal(set) var terms: [(term: Term, value: Value, type: ValueType)] = []

  package init() {}
}
