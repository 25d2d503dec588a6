// What a name, or a name after a dot, refers to.
extension Checker {
  func inferName(_ name: String, hint: ValueType?, at origin: Origin) throws -> Typed {
    if name == "self" { return try checkSelf(at: origin) }
    if let local = scope.lookUp(name) { return Typed(local.code, local.type) }
    if let value = try ownMember(name, hint: hint, at: origin) { return value }
    if let member = scope.owner?.staticMembers[name] ?? globalMembers[name] {
      return try read(member, named: name, of: scope.owner, receiver: nil, hint: hint, at: origin)
    }
    if scope.isInStep, let view = typesByName[name], view.isView {
      return Typed(.instance(type: view.index, index: nil, origin), .declared(view.index))
    }
    if typesByName[name] != nil || builtinType(named: name) != nil {
      throw Diagnostic("'\(name)' is a type; to make a value, write '\(name)(…)'", at: origin)
    }
    throw unknown("name", name, at: origin)
  }

  func unknown(_ what: String, _ name: String, at origin: Origin) -> Diagnostic {
    if SwiftUINames.outsideTypes.contains(name) { return .unsupported("'\(name)'", at: origin) }
    if scope.owner?.members[name] != nil {
      return Diagnostic("'\(name)' needs an instance, and there is no 'self' here", at: origin)
    }
    if scope.isInStep,
      let view = program.types.first(where: { $0.isView && $0.members[name] != nil })
    {
      return Diagnostic(
        "unknown \(what) '\(name)'; did you mean '\(view.name).\(name)'?", at: origin)
    }
    return Diagnostic(
      "unknown \(what) '\(name)'\(Spelling.hint(for: name, in: declaredNames))", at: origin)
  }

  var declaredNames: [String] {
    scope.visibleNames + (scope.owner.map { Array($0.members.keys) } ?? []) + globalMembers.keys
      + typesByName.keys
  }

  func checkSelf(at origin: Origin, reading field: Int? = nil) throws -> Typed {
    guard let local = scope.lookUp("self") else {
      throw Diagnostic("there is no 'self' here", at: origin)
    }
    var outermost = scope
    while let parent = outermost.parent { outermost = parent }
    // Until an `init` has set every property, it may read only those that it has set.
    if field.map({ outermost !== scope || scope.uninitialized?.contains($0) == true }) ?? true {
      try within(outermost) { try requireInitialized(at: origin) }
    }
    return Typed(local.code, local.type)
  }

  /// A member of `self`, written with or without `self.`.
  private func ownMember(_ name: String, hint: ValueType?, at origin: Origin) throws -> Typed? {
    guard scope.hasSelf, let owner = scope.owner,
      let member = owner.members[name.hasPrefix("$") ? String(name.dropFirst()) : name]
    else { return nil }
    var field: Int?
    if case .field(let index) = member { field = index }
    let this = try checkSelf(at: origin, reading: field)
    // `[weak self]` leaves an optional.
    guard !this.type.isOptional else {
      throw Diagnostic("'self' is optional here; write 'self?.\(name)'", at: origin)
    }
    return try self.member(name, of: this, hint: hint, at: origin)
  }

  /// The type that an expression names, as `Stage` does in `Stage.packed`.
  func typeNamed(by expr: Expr) -> ValueType? {
    if case .array(let elements) = expr.kind, elements.count == 1 {
      return typeNamed(by: elements[0]).map(ValueType.array)
    }
    guard let name = expr.identifier, !isValue(name) else { return nil }
    if let type = name == "Self" ? scope.owner : typesByName[name] { return .declared(type.index) }
    return builtinType(named: name) ?? (SwiftUINames.values.contains(name) ? .opaque(name) : nil)
  }

  func isValue(_ name: String) -> Bool {
    scope.lookUp(name) != nil || scope.owner?.members[name] != nil || globalMembers[name] != nil
  }

  func inferMember(_ name: String, of base: Expr, hint: ValueType?, at origin: Origin) throws
    -> Typed
  {
    if base.identifier == "self", scope.uninitialized != nil,
      let value = try ownMember(name, hint: hint, at: origin)
    {
      return value
    }
    if let type = typeNamed(by: base), !namesInstance(type, before: name) {
      return try staticMember(name, of: type, hint: hint, at: origin)
    }
    let receiver = try inferLink(base, hint: base.startsWithDot ? hint : nil)
    return try member(name, of: receiver, hint: hint, at: origin)
  }

  /// In a step, a view's name stands for its live instance.
  func namesInstance(_ type: ValueType, before member: String) -> Bool {
    guard scope.isInStep, let view = program.info(of: type) else { return false }
    return view.isView && view.staticMembers[member] == nil
  }

  func staticMember(
    _ name: String, of type: ValueType, hint: ValueType? = nil, at origin: Origin
  ) throws -> Typed {
    if let info = program.info(of: type) {
      if let member = info.staticMembers[name] {
        return try read(member, named: name, of: info, receiver: nil, hint: hint, at: origin)
      }
      if name == "allCases", info.conformances.contains("CaseIterable") {
        let cases = info.cases.indices.map {
          Code.constant(.enumeration(type: info.index, index: $0))
        }
        return Typed(.array(cases), .array(type))
      }
    }
    if case .opaque(let owner) = type {
      return Typed(.constant(.string(".\(name)")), .opaque(owner))
    }
    if let constant = builtinConstant(name, of: type, at: origin) { return constant }
    let known = program.info(of: type).map { Array($0.staticMembers.keys) } ?? []
    throw Diagnostic(
      "the type \(quoted(type)) has no member '\(name)'\(Spelling.hint(for: name, in: known))",
      at: origin)
  }

  func member(_ name: String, of base: Typed, hint: ValueType? = nil, at origin: Origin) throws
    -> Typed
  {
    if name == "self" { return base }
    switch base.type {
    case .binding(let value) where name == "wrappedValue":
      return Typed(.bound(base.code, origin), value)
    case .binding(let value), .bindable(let value):
      return try project(name, of: base, value, at: origin)
    default: break
    }
    guard let info = program.info(of: base.type) else {
      if let property = builtinProperty(name, of: base, at: origin) { return property }
      throw noMember(name, of: base.type, at: origin)
    }
    if let member = info.members[name] {
      return try read(member, named: name, of: info, receiver: base, hint: hint, at: origin)
    }
    if name.hasPrefix("$"), case .field(let index) = info.members[String(name.dropFirst())] {
      return try projectedValue(
        of: FieldReference(type: info.index, index: index), base.code, at: origin)
    }
    if name == "id", info.isClass, info.conformances.contains("Identifiable") {
      return Typed(.builtin(.objectIdentifier, [base.code], origin), .int)
    }
    if name == "rawValue", info.conformances.contains("String") {
      return Typed(.interpolation([base.code]), .string)
    }
    if name == "rawValue", info.conformances.contains("Int") {
      return Typed(.builtin(.enumIndex, [base.code], origin), .int)
    }
    throw noMember(name, of: base.type, at: origin)
  }

  func noMember(_ name: String, of type: ValueType, at origin: Origin) -> Diagnostic {
    guard let info = program.info(of: type) else {
      let advice = type.isOptional ? "; unwrap it with '?' first" : " in the scenario language"
      return Diagnostic("\(quoted(type)) has no member '\(name)'\(advice)", at: origin)
    }
    let hint = Spelling.hint(for: name, in: info.members.keys)
    return Diagnostic("\(quoted(type)) has no member '\(name)'\(hint)", at: origin)
  }

  private func read(
    _ member: TypeInfo.Member, named name: String, of owner: TypeInfo?, receiver: Typed?,
    hint: ValueType?, at origin: Origin
  ) throws -> Typed {
    switch member {
    case .field(let index):
      guard let owner, let receiver else { throw unknown("name", name, at: origin) }
      return try readField(
        FieldReference(type: owner.index, index: index), of: receiver.code, at: origin)
    case .computed(let function):
      return try call(function, receiver.map { [$0.code] } ?? [], at: origin)
    case .methods(let overloads):
      return try reference(to: overloads, receiver: receiver, hint: hint, at: origin)
    case .constant(let global):
      return Typed(.global(global), try resultType(of: program.globals[global]))
    case .enumCase(let index):
      guard let owner else { throw unknown("name", name, at: origin) }
      return Typed(.constant(.enumeration(type: owner.index, index: index)), .declared(owner.index))
    }
  }

  private func use(_ reference: FieldReference) throws -> FieldInfo {
    let field = program.types[reference.type].fields[reference.index]
    _ = try type(of: field)
    if scope.isInEquality { field.isReadByEquality = true } else { field.reads += 1 }
    return field
  }

  private func readField(_ reference: FieldReference, of base: Code, at origin: Origin) throws
    -> Typed
  {
    let field = try use(reference)
    if program.types[reference.type].isClass {
      return Typed(.property(base, reference), field.type)
    }
    let isBare = field.wrapper == .plain || field.wrapper == .observedObject
    return Typed(isBare ? .field(base, reference) : .wrapped(base, reference, origin), field.type)
  }

  // MARK: Bindings

  private func projectedValue(of reference: FieldReference, _ view: Code, at origin: Origin) throws
    -> Typed
  {
    let field = try use(reference)
    switch field.wrapper {
    case .state: return Typed(.bindState(view, reference), .binding(field.type))
    case .binding: return Typed(.field(view, reference), .binding(field.type))
    case _ where field.observesObject:
      let object = try readField(reference, of: view, at: origin).code
      return Typed(object, .bindable(field.type))
    default:
      throw Diagnostic(
        "'\(field.name)' has no binding: it is not state or an observed object", at: origin)
    }
  }

  private func project(_ name: String, of base: Typed, _ value: ValueType, at origin: Origin) throws
    -> Typed
  {
    guard let info = program.info(of: value), case .field(let index) = info.members[name] else {
      throw Diagnostic("\(quoted(value)) has no stored property '\(name)' to bind", at: origin)
    }
    let reference = FieldReference(type: info.index, index: index)
    let field = try use(reference)
    guard field.isMutable, info.isClass || field.wrapper == .plain else {
      throw Diagnostic("cannot bind '\(name)': it cannot be changed", at: origin)
    }
    if case .bindable = base.type {
      return Typed(.bindProperty(base.code, reference), .binding(field.type))
    }
    return Typed(.bindInside(base.code, reference), .binding(field.type))
  }
}

extension Expr {
  /// Whether its type has to come from the context, as with `.red.opacity(0.5)`.
  package var startsWithDot: Bool {
    switch kind {
    case .implicitMember: true
    case .member(let base, _), .call(let base, _): base.startsWithDot
    default: false
    }
  }
}
