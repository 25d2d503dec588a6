extension Checker {
  func checkAssignment(to target: Expr, by symbol: Operator?, _ value: Expr) throws -> Code {
    if target.identifier == "_", symbol == nil { return try infer(value).code }
    if symbol == nil, let code = try checkInitialization(of: target, value) { return code }
    let place = try inferLink(target, hint: nil)
    try requireMutable(place.code, at: target.origin)
    noteStored(place.type)
    let assigned = try check(value, as: place.type)
    var code = Code.assign(place.code, assigned, target.origin)
    if let symbol {
      try requireArithmetic(symbol, on: place.type, at: target.origin)
      code = .mutate(place.code, .arithmetic(symbol), [assigned], target.origin)
    }
    return target.startsOptionalChain ? .chain(code, wrapsResult: false) : code
  }

  /// In an `init`, `self.name = value` gives a property its value, even a `let`.
  private func checkInitialization(of target: Expr, _ value: Expr) throws -> Code? {
    guard scope.uninitialized != nil, let owner = scope.owner else { return nil }
    var name = target.identifier.flatMap { scope.lookUp($0) == nil ? $0 : nil }
    if case .member(.name("self"), let member) = target.kind { name = member }
    if let name, name.hasPrefix("_"), owner.members[String(name.dropFirst())] != nil {
      throw Diagnostic.unsupported(
        "setting up '\(name)' in an init", "use the memberwise initialiser", at: target.origin)
    }
    guard let name, case .field(let index) = owner.members[name], let this = scope.lookUp("self")
    else { return nil }
    let field = owner.fields[index]
    guard owner.isClass || field.wrapper == .plain || field.wrapper == .observedObject else {
      throw Diagnostic.unsupported(
        "setting '\(name)' in an init", "use the memberwise initialiser", at: target.origin)
    }
    guard field.isMutable || scope.uninitialized?.contains(index) == true else {
      throw Diagnostic("cannot change '\(name)': it is a 'let' with a value", at: target.origin)
    }
    let code = try check(value, as: try type(of: field))
    scope.uninitialized?.remove(index)
    return .initialize(.local(this.slot), FieldReference(type: owner.index, index: index), code)
  }

  /// An action that stores a value acts differently if any part of that value differs.
  func noteStored(_ type: ValueType) {
    if !scope.isInStep { usage.useWhole(type, in: scope) }
  }

  /// Checks that `place` can be written. Passing through a property on the way is not a read of it.
  func requireMutable(_ place: Code, at origin: Origin) throws {
    func writable(_ reference: FieldReference) throws -> FieldInfo {
      let field = program.types[reference.type].fields[reference.index]
      guard field.isMutable else {
        throw Diagnostic("cannot change '\(field.name)': it is a 'let'", at: origin)
      }
      return field
    }
    switch place {
    case .variable, .bound:
      return
    case .property(_, let reference):
      _ = try writable(reference)
    case .wrapped(_, let reference, _):
      let field = try writable(reference)
      guard field.wrapper == .state || field.wrapper == .binding else {
        throw Diagnostic("cannot change '\(field.name)': its wrapper is read-only", at: origin)
      }
    case .field(let base, let reference):
      let field = try writable(reference)
      let owner = program.types[reference.type]
      if case .variable = base {
      } else if owner.isView {
        throw Diagnostic("cannot change '\(field.name)': it is not @State or @Binding", at: origin)
      }
      if !scope.isInEquality { field.reads -= 1 }
      try requireMutable(base, at: origin)
    case .element(let base, _, _), .unwrap(let base, _):
      try requireMutable(base, at: origin)
    case .local, .global:
      throw Diagnostic(
        "cannot change a constant: it is a 'let', a parameter, or 'self' in a method that is not "
          + "'mutating'", at: origin)
    default:
      throw Diagnostic("cannot change this value: it is computed", at: origin)
    }
  }
}
