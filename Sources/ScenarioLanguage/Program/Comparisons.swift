/// Who relies on the `==` of which types, as the checker finds out. Each goes by the name of the type
/// that its code is in, or else of its function.
struct Comparisons {
  var comparers: [ValueType: Set<String>] = [:]
  /// The types that generic code is used with.
  var genericArguments: [String: Set<ValueType>] = [:]
}
