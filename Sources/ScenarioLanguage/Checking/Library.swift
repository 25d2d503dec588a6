/// The part of the standard library that is written in the scenario language itself.
///
/// It is read once, and each part is declared only in a program that uses it.
enum Library {
  /// By name. Their origins are in file -1, so that an error in one is put down to its caller.
  static let declarations: [String: [Declaration]] = {
    let start = Origin(line: 1, column: 1, file: -1)
    var parser = Parser((try? Lexer(Array((collections + values).utf8), at: start).tokens) ?? [])
    return Dictionary(grouping: (try? parser.parseFile()) ?? [], by: \.name)
  }()

  static let typeNames: Set<String> = [
    "Set", "Dictionary", "Result", "Range", "ClosedRange", "CGSize", "CGPoint", "CGRect",
  ]

  /// The methods of an array that any other sequence has too.
  static let sequenceMethods: Set<String> = [
    "map", "compactMap", "flatMap", "filter", "forEach", "reduce", "sorted", "first", "contains",
    "allSatisfy", "enumerated", "reversed", "min", "max", "count", "prefix", "suffix", "dropFirst",
    "dropLast", "joined", "last",
  ]

  static func isFunction(_ name: String) -> Bool { declarations[name]?.first?.function != nil }
}

extension Checker {
  func libraryType(named name: String) -> TypeInfo? {
    guard Library.typeNames.contains(name) else { return nil }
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
    guard let declaration = Library.declarations[name]?.first?.type else { return nil }
    let type = make(declaration)
    (type.isWritten, type.declarations, names.library[name]) = (false, [declaration], type)
    type.isPlainData = name.hasPrefix("CG") || name.hasSuffix("Range")
    var done: Set<TypeIndex> = []
    try? declareHeader(of: type, done: &done)
    try? declareMembers(of: type)
    type.constructor = ((try? memberwiseParameters(of: type)) ?? []).map(\.parameter)
    return type
  }

  func libraryFunctions(named name: String) -> [TypeInfo.Member] {
    if let known = names.libraryFunctions[name] { return known }
    let members = (Library.declarations[name] ?? []).compactMap(\.function).compactMap { function in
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
