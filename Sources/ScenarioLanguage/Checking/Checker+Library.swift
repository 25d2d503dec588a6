// Declaring the parts of the preludes that a program uses.
extension Checker {
  func libraryType(named name: String) -> TypeInfo? {
    guard StandardType(rawValue: name) != nil else { return nil }
    return names.library[name]
      ?? declareFromLibrary(name) { addType($0.kind, named: name, at: $0.origin) }
  }

  /// What the library adds to a built-in type.
  func libraryMembers(named name: String, of type: ValueType) -> [TypeInfo.Member] {
    guard program.info(of: type) == nil, !type.isOpaque, let home = extensionName(of: type) else {
      return []
    }
    let added =
      names.library[home] ?? declareFromLibrary(home) { addExtension(of: home, at: $0.origin) }
    return added?.members[name] ?? []
  }

  private func declareFromLibrary(_ name: String, make: (TypeDeclaration) -> TypeInfo) -> TypeInfo?
  {
    guard let declaration = Prelude.declarations[name]?.first?.type else { return nil }
    let type = make(declaration)
    type.isWritten = false
    type.declarations = [declaration]
    type.standard = StandardType(rawValue: name)
    type.isPlainData = type.standard.map { $0.isGeometry || $0.isRange } ?? false
    names.library[name] = type
    var done: Set<TypeIndex> = []
    try? declareHeader(of: type, done: &done)
    try? declareMembers(of: type)
    type.constructor = ((try? memberwiseParameters(of: type)) ?? []).map(\.parameter)
    return type
  }

  func libraryFunctions(named name: String) -> [TypeInfo.Member] {
    if let known = names.libraryFunctions[name] { return known }
    let members = (Prelude.declarations[name] ?? []).compactMap(\.function).compactMap { function in
      (try? declare(function, in: Context())).map {
        TypeInfo.Member(kind: $0, origin: function.origin)
      }
    }
    names.libraryFunctions[name] = members
    return members
  }

  /// Calls one of the library's functions on values that are already checked.
  func applyLibrary(_ name: String, to values: [Typed], at origin: Origin) throws -> Typed {
    let result = try withValues(values, at: origin) { arguments in
      try libraryFunctions(named: name).first.map {
        try call($0, on: nil, arguments, hint: nil, at: origin)
      }
    }
    guard let result else { throw Diagnostic("the library has no '\(name)'", at: origin) }
    return result
  }
}
