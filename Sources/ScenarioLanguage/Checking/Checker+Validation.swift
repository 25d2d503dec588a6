// Settling what depends on a type's members, and checking that it keeps its promises.
extension Checker {
  func validateAll() throws {
    let types = program.types
    for type in types {
      for field in type.fields {
        _ = try self.type(of: field)
        try completeObservers(of: field)
        if let source = field.liftedFrom?.field { field.type = try self.type(of: source) }
        field.holdsCancellables = holdsCancellables(field.type)
        if type.isView, isUndeclaredStore(field.type) {
          field.gap = "'\(field.name)' is a store that is not declared"
        }
        if let stored = field.storage?.field { program[stored].type = field.type }
      }
    }
    for type in types where type.isWritten && type.kind != .protocol {
      if type.isView { try validateBody(of: type) }
      type.constructor =
        type.hasImplicitInitializer && type.kind == .structure
        ? try memberwiseParameters(of: type).map(\.parameter)
        : initializers(of: type).first.map { program.functions[$0].parameters } ?? []
      do { try validate(type) } catch let diagnostic as Diagnostic { try concede(diagnostic) }
    }
    try classifyPlainData()
  }

  func findBody(of type: TypeInfo) {
    let candidates = members(named: "body", of: type, isStatic: false)
    for member in candidates where type.body == nil {
      switch member.kind {
      case .computed(let accessor): type.body = accessor.getter
      case .method(let method) where type.role == .modifier:
        type.body = addBody(ofModifier: type, calling: method)
      case .method(let method)
      where type.role == .view && candidates.allSatisfy({ $0.function != nil }) && concedes:
        type.body = addBody(ofView: type, calling: method)
      default: break
      }
    }
    if type.role == .representable { type.body = addBody(ofRepresentable: type) }
  }

  private func isUndeclaredStore(_ type: ValueType) -> Bool {
    guard case .opaque(let name) = type.withoutOptionals else { return false }
    return Frameworks.types[name] == .undeclaredStore
  }

  private func validateBody(of type: TypeInfo) throws {
    if type.role == .representable, type.body != nil,
      !type.methods.contains(where: { RepresentableMethod(named: $0.name) == .update })
    {
      try concede(
        Diagnostic("'\(type.name)' needs a method that updates its view", at: type.origin))
    }

    if let body = type.body, isViewLike(try resultType(of: body)), !type.isClass {
      if type.kind != .structure {
        try concede(Diagnostic("a view must be a struct", at: type.origin))
      }
      return
    }
    try concede(
      Diagnostic(
        type.kind != .structure
          ? "a view must be a struct"
          : type.role == .representable
            ? "'\(type.name)' needs a method that makes its view"
            : "'\(type.name)' needs 'var body: some View { … }'",
        at: type.origin))
    let (index, function) = addFunction("body", at: type.origin, owner: type)
    function.frameSize = 1
    function.result = .someView
    type.body = index
    function.code = .hole(
      Hole(
        reason: "its body was not read", origin: type.origin, type: .someView, mentions: [.local(0)]
      ))
  }

  private func validate(_ type: TypeInfo) throws {
    for field in type.fields where field.observesObject && !program.isAbstract(field.type) {
      guard program.info(of: field.type)?.tracking == .observableObject else {
        throw Diagnostic(
          "'\(field.name)' is observed, but \(quoted(field.type)) is not an ObservableObject",
          at: field.origin)
      }
    }
    let id = members(named: "id", of: type, isStatic: false).first
    if type.conformances.contains("Identifiable"), !type.isClass || id != nil {
      guard let id = try id.flatMap(propertyType), program.isHashable(id) else {
        throw Diagnostic("'\(type.name)' is Identifiable but has no Hashable 'id'", at: type.origin)
      }
    }
    if type.isClass, initializers(of: type).isEmpty,
      let field = type.fields.first(where: needsValue)
    {
      throw Diagnostic("'\(field.name)' needs a default value or an 'init'", at: field.origin)
    }
    try validateEquality(of: type)
  }

  private func propertyType(_ member: TypeInfo.Member) throws -> ValueType? {
    switch member.kind {
    case .field(let field): try type(of: field)
    case .computed(let accessor): try resultType(of: accessor.getter)
    default: nil
    }
  }

  private func validateEquality(of type: TypeInfo) throws {
    func require(_ name: String, _ conforms: (FieldInfo) -> Bool) throws {
      if type.isClass {
        // `NSObject` has both, and so has a store's model.
        if type.conformances.contains("NSObject") || type.store != nil { return }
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
  private func classifyPlainData() throws {
    var isFinished: [TypeIndex: Bool] = [:]
    func visit(_ type: TypeInfo, depth: Int) throws {
      if isFinished[type.index] == true || !type.isWritten { return }
      guard type.kind == .structure || type.kind == .enumeration,
        !type.declarations[0].heading.modifiers.contains("indirect")
      else { return }
      guard isFinished[type.index] == nil else {
        return try concede(
          Diagnostic("the \(type.kind.rawValue) '\(type.name)' contains itself", at: type.origin))
      }
      guard depth <= Limits.depth else {
        return try concede(
          Diagnostic(
            "structs are nested more than \(Limits.depth) levels deep", at: type.origin))
      }
      isFinished[type.index] = false
      for field in type.fields {
        if let inner = program.info(of: field.type.withoutOptionals) {
          try visit(inner, depth: depth + 1)
        }
        try visitArguments(of: field.type, depth: depth + 1)
      }
      type.isPlainData =
        !type.hasWrappers
        && type.fields.allSatisfy {
          // A generic type is plain data when its arguments are.
          if case .parameter(let name, _) = $0.type.withoutOptionals {
            return type.genericNames.contains(name)
          }
          return program.isPlainData($0.type)
        }
      isFinished[type.index] = true
    }
    // `Pair<Point>` is plain data if `Point` is, wherever that is declared.
    func visitArguments(of whole: ValueType, depth: Int) throws {
      guard case .applied(let index, let arguments) = whole.withoutOptionals,
        program.types[index].isPlainData
      else { return }
      for argument in arguments {
        if let inner = program.info(of: argument.withoutOptionals), isFinished[inner.index] == nil {
          try visit(inner, depth: depth)
        }
        try visitArguments(of: argument, depth: depth)
      }
    }
    for type in program.types { try visit(type, depth: 1) }
  }
}
