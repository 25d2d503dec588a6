/// Who relies on the `==` of which types, as the checker finds out. Each goes by the name of the type
/// that its code is in, or else of its function.
struct Comparisons {
  /// The methods of the standard library that compare elements, and that the model does not have.
  static let libraryMethods: Set<String> = [
    "lastIndex", "difference", "elementsEqual", "starts", "split", "firstRange", "ranges",
    "removeDuplicates", "trimmingPrefix", "replacing", "replace",
  ]

  var comparers: [ValueType: Set<String>] = [:]
  /// The types that generic code is used with.
  var genericArguments: [String: Set<ValueType>] = [:]
}

extension Program {
  /// The types whose values the source compares, watches or uses as ids, each with the names of
  /// those that do. Asking checks every body.
  package var comparedTypes: [(type: ValueType, comparer: String)] {
    for function in ownChecker.writtenFunctions { _ = checked(function) }
    return comparisons.comparers.flatMap { type, names in
      let isGeneric =
        type.mentionsParameter || (isAbstract(type) && !type.withoutOptionals.isOpaque)
      return names.flatMap { name in
        let types = isGeneric ? Array(comparisons.genericArguments[name] ?? []) : [type]
        return types.map { ($0, name) }
      }
    }
  }
}

extension Checker {
  /// What another `==` compares is left out, since that matters only if someone calls that one.
  func noteComparison(of type: ValueType) {
    guard scope.function.name != "==", scope.function.origin.file >= 0 else { return }
    program.comparisons.comparers[type, default: []].insert(
      scope.owner?.name ?? scope.function.name)
  }

  func noteUse(of function: FunctionInfo, with types: some Sequence<ValueType>) {
    guard function.origin.file >= 0 else { return }
    program.comparisons.genericArguments[function.owner?.name ?? function.name, default: []]
      .formUnion(types)
  }
}
