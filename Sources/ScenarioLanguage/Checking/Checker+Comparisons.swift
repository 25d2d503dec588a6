// Noting who relies on which `==`, so that a fix does not change one that the app needs as it is.
extension Program {
  /// The types whose values the source compares, watches or uses as ids, each with the names of
  /// those that do. Asking checks every body.
  package var comparedTypes: [(type: ValueType, comparer: String)] {
    for function in ownChecker.writtenFunctions { _ = checked(function) }
    return comparisons.comparers.flatMap { type, names in
      let isGeneric =
        type.mentionsParameter || (isAbstract(type) && !type.withoutOptionals.isOpaque)
      return names.flatMap { name -> [(ValueType, String)] in
        guard isGeneric else { return [(type, name)] }
        // In a protocol's extension, `Self` may be any type that conforms.
        let conformers = self.type(named: name).map { owner in
          types.filter { $0.isKind(of: owner) }.map(\.selfType)
        }
        let given = (conformers ?? []) + (comparisons.genericArguments[name] ?? [])
        return given.map { ($0, name) }
      }
    }
  }
}

extension Checker {
  /// What another `==` compares is left out, since that matters only if someone calls that one.
  func noteComparison(of type: ValueType) {
    guard scope.function.kind != .equality, scope.function.origin.file >= 0 else { return }
    program.comparisons.comparers[type, default: []].insert(
      scope.owner?.name ?? scope.function.name)
  }

  func noteUse(of function: FunctionInfo, with types: some Sequence<ValueType>) {
    guard function.origin.file >= 0 else { return }
    program.comparisons.genericArguments[function.owner?.name ?? function.name, default: []]
      .formUnion(types)
  }
}
