// Resolving written types, and checking that each declared type keeps its promises.
extension Checker {
  static var builtinTypes: [String] {
    ["Int", "Bool", "Double", "String", "UUID", "Date", "Void", "Text", "AnyView"]
  }

  func builtinType(named name: String) -> ValueType? {
    switch name {
    case "Int": .int
    case "Bool": .bool
    case "Double", "CGFloat", "TimeInterval": .double
    case "String", "LocalizedStringKey": .string
    case "UUID": .uuid
    case "Date": .date
    case "Void": .void
    case "Hasher": .hasher
    case "Text": .text
    case "AnyView": .anyView
    default: nil
    }
  }

  func resolve(_ syntax: TypeSyntax, in owner: TypeInfo?, at origin: Origin) throws -> ValueType {
    func resolve(_ inner: TypeSyntax) throws -> ValueType {
      try self.resolve(inner, in: owner, at: origin)
    }
    switch syntax {
    case .named(let name):
      if let type = name == "Self" ? owner : typesByName[name] { return .declared(type.index) }
      if let type = builtinType(named: name) { return type }
      if SwiftUINames.values.contains(name) { return .opaque(name) }
      if SwiftUINames.outsideTypes.contains(name) {
        throw Diagnostic.unsupported("the type '\(name)'", at: origin)
      }
      let hint = Spelling.hint(for: name, in: program.types.map(\.name) + Self.builtinTypes)
      throw Diagnostic("unknown type '\(name)'\(hint)", at: origin)
    case .array(let element): return .array(try resolve(element))
    case .optional(let wrapped): return .optional(try resolve(wrapped))
    case .function(let inputs, let output):
      return .function(try inputs.map(resolve), try resolve(output))
    case .generic("Range", .named("Int")): return .range(isClosed: false)
    case .generic("ClosedRange", .named("Int")): return .range(isClosed: true)
    case .generic("Binding", let value): return .binding(try resolve(value))
    case .generic: throw Diagnostic.unsupported("the type '\(Printer.print(syntax))'", at: origin)
    case .someView: throw Diagnostic.unsupported("'some View' other than as a result", at: origin)
    }
  }

  func resolveResult(_ syntax: TypeSyntax, in owner: TypeInfo?, at origin: Origin) throws
    -> ValueType
  {
    syntax == .someView ? .view(shapes.addOpaque()) : try resolve(syntax, in: owner, at: origin)
  }

  func validate(_ type: TypeInfo) throws {
    for field in type.fields {
      let fieldType = try self.type(of: field)
      if field.observesObject, program.info(of: fieldType)?.observation != .observableObject {
        throw Diagnostic(
          "'\(field.name)' is observed, but \(quoted(fieldType)) is not an ObservableObject",
          at: field.origin)
      }
      if field.wrapper == .published, type.observation != .observableObject {
        // Nothing can subscribe to such an object.
        field.wrapper = .plain
      }
    }
    if type.isView {
      guard type.kind == .structure else {
        throw Diagnostic("a view must be a struct", at: type.origin)
      }
      guard let body = type.body, isViewLike(try resultType(of: body)) else {
        throw Diagnostic("'\(type.name)' needs 'var body: some View { … }'", at: type.origin)
      }
    }
    if type.conformances.contains("Identifiable"), !type.isClass || type.members["id"] != nil {
      guard let id = try propertyType("id", of: type), program.isHashable(id) else {
        throw Diagnostic("'\(type.name)' is Identifiable but has no Hashable 'id'", at: type.origin)
      }
    }
    if type.isClass, type.initializers.isEmpty, let field = type.fields.first(where: needsValue) {
      throw Diagnostic("'\(field.name)' needs a default value or an 'init'", at: field.origin)
    }
    try validateEquality(of: type)
    type.constructor =
      type.hasImplicitInitializer && !type.isClass
      ? try memberwiseParameters(of: type).map(\.parameter)
      : type.initializers.first.map { program.functions[$0].parameters } ?? []
  }

  private func propertyType(_ name: String, of type: TypeInfo) throws -> ValueType? {
    switch type.members[name] {
    case .field(let index): try self.type(of: type.fields[index])
    case .computed(let function): try resultType(of: function)
    default: nil
    }
  }

  private func validateEquality(of type: TypeInfo) throws {
    func require(_ name: String, _ conforms: (FieldInfo) -> Bool) throws {
      if type.isClass {
        let member = name == "Equatable" ? "==" : "hash(into:)"
        throw Diagnostic(
          "the class '\(type.name)' is \(name) but has no \(member)", at: type.origin)
      }
      guard let field = type.fields.first(where: { !conforms($0) }) else { return }
      throw Diagnostic(
        "'\(type.name)' cannot be \(name) by synthesis, since '\(field.name)' is not \(name)",
        at: field.origin)
    }
    if case .macro = type.equality {
      for field in type.fields where type.equalityCovers(field) && !program.isEquatable(field.type)
      {
        throw Diagnostic(
          "'\(field.name)' is not Equatable; make it so, or mark it @SkipEquatable",
          at: field.origin)
      }
    } else if let skipped = type.fields.first(where: \.isSkipped) {
      throw Diagnostic("@SkipEquatable needs @Equatable on '\(type.name)'", at: skipped.origin)
    } else if case .synthesized = type.equality, type.isEquatable {
      try require("Equatable") { $0.wrapper == .plain && program.isEquatable($0.type) }
    }
    if type.isHashable, type.hashFunction == nil {
      try require("Hashable") { $0.wrapper == .plain && program.isHashable($0.type) }
    }
  }

  /// Also refuses a struct that holds itself, which would have no finite size.
  func classifyPlainData() throws {
    var isFinished = [Bool?](repeating: nil, count: program.types.count)
    func visit(_ type: TypeInfo, depth: Int) throws {
      if isFinished[type.index] == true || type.isClass { return }
      guard isFinished[type.index] == nil else {
        throw Diagnostic("the struct '\(type.name)' contains itself", at: type.origin)
      }
      guard depth <= Limits.depth else {
        throw Diagnostic(
          "structs are nested more than \(Limits.depth) levels deep", at: type.origin)
      }
      isFinished[type.index] = false
      for field in type.fields {
        if let inner = program.info(of: field.type.withoutOptionals) {
          try visit(inner, depth: depth + 1)
        }
      }
      type.isPlainData =
        !type.hasWrappers && type.fields.allSatisfy { program.isPlainData($0.type) }
      isFinished[type.index] = true
    }
    for type in program.types { try visit(type, depth: 1) }
  }
}
