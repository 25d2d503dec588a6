// The first pass: learns every type, property and signature, and checks no body.
extension Checker {
  private static let protocols: [String] = [
    "View", "Equatable", "Hashable", "Identifiable", "ObservableObject", "EnvironmentKey",
    "CaseIterable", "Sendable", "Codable", "Encodable", "Decodable",
  ]

  private static let wrappers: [String: FieldInfo.Wrapper] = [
    "State": .state, "StateObject": .stateObject, "ObservedObject": .observedObject,
    "Binding": .binding, "Environment": .environment, "EnvironmentObject": .environment,
    "Published": .published,
  ]

  func declareAll(_ declarations: [Declaration]) throws {
    let types = declarations.compactMap(\.type)
    for declaration in types where declaration.kind != .addition {
      guard typesByName[declaration.name] == nil else {
        throw Diagnostic("'\(declaration.name)' is declared twice", at: declaration.origin)
      }
      guard !SwiftUINames.reserved.contains(declaration.name) else {
        throw Diagnostic(
          "'\(declaration.name)' would hide a type that the model relies on; rename it",
          at: declaration.origin)
      }
      let type = TypeInfo(declaration, index: program.types.count)
      program.types.append(type)
      typesByName[type.name] = type
    }
    var parts: [(TypeDeclaration, TypeInfo)] = []
    for declaration in types {
      if declaration.name == "EnvironmentValues" { continue }
      guard let type = typesByName[declaration.name] else {
        throw Diagnostic.unsupported(
          "an extension of '\(declaration.name)'", "only the scenario's own types can be extended",
          at: declaration.origin)
      }
      try declareHeader(declaration, of: type)
      parts.append((declaration, type))
    }
    for (declaration, type) in parts {
      for member in declaration.members {
        try declare(member, in: type, isInExtension: declaration.kind == .addition)
      }
    }
    for declaration in declarations {
      if declaration.type == nil { try declare(declaration, in: nil, isInExtension: false) }
    }
    try declareEnvironment(types.filter { $0.name == "EnvironmentValues" })
  }

  private func declareHeader(_ declaration: TypeDeclaration, of type: TypeInfo) throws {
    let allowed = type.isClass ? ["Observable"] : type.kind == .structure ? ["Equatable"] : []
    try refuseAttributes(of: declaration.prelude, except: allowed, on: "this type")
    for name in declaration.conformances where !Self.protocols.contains(name) {
      if type.kind == .enumeration, name == "String" || name == "Int" { continue }
      let isInheritance = type.isClass && (typesByName[name] != nil || name == "NSObject")
      let hint = Spelling.nearest(to: name, in: Self.protocols).map { "did you mean '\($0)'?" }
      throw Diagnostic.unsupported(
        isInheritance ? "inheritance" : "the protocol '\(name)'", hint ?? "", at: declaration.origin
      )
    }
    type.conformances += declaration.conformances
    if declaration.prelude.has("Equatable") {
      type.equality = .macro
      type.conformances.append("Equatable")
    }
    if declaration.prelude.has("Observable") { type.observation = .observable }
    if declaration.conformances.contains("ObservableObject") {
      guard type.isClass, type.observation == .unobserved else {
        throw Diagnostic(
          "an ObservableObject must be a class that is not @Observable", at: declaration.origin)
      }
      type.observation = .observableObject
    }
    type.isView = type.conformances.contains("View")
    type.isHashable = type.kind == .enumeration || type.conformances.contains("Hashable")
    type.isEquatable = type.isHashable || type.conformances.contains("Equatable")
    for name in declaration.cases {
      try add(.enumCase(type.cases.count), named: name, to: type, isStatic: true, at: type.origin)
      type.cases.append(name)
    }
  }

  private func declare(_ member: Declaration, in owner: TypeInfo?, isInExtension: Bool) throws {
    switch member {
    case .type(let type):
      throw Diagnostic.unsupported("a nested type", at: type.origin)
    case .function(let function):
      try declare(function, in: owner)
      if function.name == "init", !isInExtension { owner?.hasImplicitInitializer = false }
    case .property(let property):
      if let getter = property.getter { return try declareComputed(property, getter, in: owner) }
      guard let owner, !property.prelude.isStatic else {
        return try declareConstant(property, in: owner)
      }
      guard !isInExtension, owner.kind != .enumeration else {
        throw Diagnostic("an enum or an extension cannot store a property", at: property.origin)
      }
      try declareField(property, in: owner)
    }
  }

  private func declareField(_ property: PropertyDeclaration, in owner: TypeInfo) throws {
    let field = FieldInfo(property)
    let allowed =
      switch owner.observation {
      case .observable: ["ObservationIgnored"]
      case .observableObject: ["Published"]
      case .unobserved where owner.isView:
        ["SkipEquatable"] + Self.wrappers.keys.filter { $0 != "Published" }
      case .unobserved: owner.isClass ? ["Published"] : ["SkipEquatable"]
      }
    try refuseAttributes(of: property.prelude, except: allowed, on: "a property of '\(owner.name)'")
    for attribute in property.prelude.attributes {
      guard let wrapper = Self.wrappers[attribute.name] else { continue }
      guard property.isMutable, field.wrapper == .plain else {
        throw Diagnostic("@\(attribute.name) needs a 'var' of its own", at: attribute.origin)
      }
      guard attribute.argument == nil || attribute.name == "Environment" else {
        throw Diagnostic("@\(attribute.name) takes no argument here", at: attribute.origin)
      }
      field.wrapper = wrapper
      field.observesObject = attribute.name.hasSuffix("Object")
      owner.hasWrappers = true
      if wrapper == .state || wrapper == .stateObject {
        owner.stateFields.append(owner.fields.count)
      }
      if wrapper == .environment { environment.readers.append((field, property, attribute)) }
    }
    if owner.observation == .observable, property.isMutable,
      !property.prelude.has("ObservationIgnored")
    {
      field.wrapper = .observable
    }
    field.isSkipped = property.prelude.has("SkipEquatable")
    let type = try property.type.map { try resolve($0, in: owner, at: property.origin) }
    (field.type, field.isTypeKnown) = (type ?? .void, type != nil)
    if let initial = property.initial {
      guard field.wrapper != .binding, field.wrapper != .environment else {
        throw Diagnostic("'\(field.name)' cannot have a default value", at: initial.origin)
      }
      field.initial = addThunk(field.name, initial, type: type, owner: owner)
    } else if type == nil, field.wrapper != .environment {
      throw Diagnostic("'\(field.name)' needs a type or a default value", at: property.origin)
    }
    try add(
      .field(owner.fields.count), named: field.name, to: owner, isStatic: false, at: field.origin)
    owner.fields.append(field)
  }

  private func declareConstant(_ property: PropertyDeclaration, in owner: TypeInfo?) throws {
    try refuseAttributes(of: property.prelude, except: [], on: "a constant")
    guard !property.isMutable || property.name == "defaultValue" else {
      throw Diagnostic.unsupported("a global or static 'var'", "use 'let'", at: property.origin)
    }
    let global = try addGlobal(property, in: owner)
    program.namedGlobals.append(
      (owner.map { Expr.name($0.name).member(property.name) } ?? .name(property.name), global))
    try add(.constant(global), named: property.name, to: owner, isStatic: true, at: property.origin)
  }

  func addGlobal(_ property: PropertyDeclaration, in owner: TypeInfo?) throws -> Int {
    let type = try property.type.map { try resolve($0, in: owner, at: property.origin) }
    let implied = property.isMutable && type?.isOptional == true ? Expr(.nilLiteral) : nil
    guard let value = property.initial ?? implied else {
      throw Diagnostic("'\(property.name)' needs a value", at: property.origin)
    }
    program.globals.append(addThunk(property.name, value, type: type, owner: owner))
    return program.globals.count - 1
  }

  private func declareComputed(
    _ property: PropertyDeclaration, _ getter: [Stmt], in owner: TypeInfo?
  ) throws {
    try refuseAttributes(of: property.prelude, except: ["ViewBuilder"], on: "a computed property")
    guard property.setter == nil else {
      throw Diagnostic.unsupported("a setter", at: property.origin)
    }
    guard let type = property.type, property.isMutable, property.initial == nil else {
      throw Diagnostic("a computed property is a 'var' with a type", at: property.origin)
    }
    let (index, function) = addFunction(property.name, at: property.origin)
    function.result = try resolveResult(type, in: owner, at: property.origin)
    let isStatic = owner == nil || property.prelude.isStatic
    let isBody = owner?.isView == true && property.name == "body" && !isStatic
    if isBody { owner?.body = index }
    pendingBodies[index] = PendingBody(
      owner: owner, hasSelf: !isStatic, isBuilder: isBody || property.prelude.has("ViewBuilder"),
      body: getter)
    try add(
      .computed(index), named: property.name, to: owner, isStatic: isStatic, at: property.origin)
  }

  private func declare(_ declaration: FunctionDeclaration, in owner: TypeInfo?) throws {
    let origin = declaration.origin
    try refuseAttributes(
      of: declaration.prelude, except: ["ViewBuilder", "discardableResult"], on: "a function")
    let (index, function) = addFunction(declaration.name, at: origin)
    function.isMutating = declaration.prelude.modifiers.contains("mutating")
    function.result =
      try declaration.result.map { try resolveResult($0, in: owner, at: origin) } ?? .void
    function.parameters = try declaration.parameters.map { parameter in
      let type = try resolve(parameter.type, in: owner, at: origin)
      guard !parameter.specifiers.contains("inout") || type == .hasher else {
        throw Diagnostic.unsupported("an 'inout' parameter", at: origin)
      }
      let initial = parameter.initial.map { addThunk(parameter.name, $0, type: type, owner: owner) }
      return .init(label: parameter.label, type: type, initial: initial, hasDefault: initial != nil)
    }
    let isStatic = owner == nil || declaration.prelude.isStatic
    guard !function.isMutating || (!isStatic && owner?.isClass == false) else {
      throw Diagnostic("only a method of a struct or an enum can be 'mutating'", at: origin)
    }
    pendingBodies[index] = PendingBody(
      owner: owner, hasSelf: !isStatic, parameters: declaration.parameters.map(\.name),
      isBuilder: declaration.prelude.has("ViewBuilder"), body: declaration.body)
    switch declaration.name {
    case "init":
      guard let owner, !isStatic, owner.kind != .enumeration, declaration.result == nil else {
        throw Diagnostic("an 'init' belongs in a struct or a class", at: origin)
      }
      owner.initializers.append(index)
    case "==":
      guard let owner, isStatic, function.result == .bool,
        function.parameters.map(\.type) == [.declared(owner.index), .declared(owner.index)]
      else {
        throw Diagnostic(
          "write == inside its type, as 'static func == (lhs: Self, rhs: Self) -> Bool'", at: origin
        )
      }
      guard case .synthesized = owner.equality else {
        throw Diagnostic("'\(owner.name)' already has a ==", at: origin)
      }
      owner.equality = .written(index)
    default:
      if !isStatic, declaration.name == "hash", function.parameters.map(\.type) == [.hasher] {
        owner?.hashFunction = index
      }
      if !isStatic { owner?.methods.append(function) }
      try add(.methods([index]), named: declaration.name, to: owner, isStatic: isStatic, at: origin)
    }
  }

  private func add(
    _ member: TypeInfo.Member, named name: String, to owner: TypeInfo?, isStatic: Bool,
    at origin: Origin
  ) throws {
    func add(to members: inout [String: TypeInfo.Member]) throws {
      guard let earlier = members.updateValue(member, forKey: name) else { return }
      guard case .methods(let overloads) = earlier, case .methods(let added) = member else {
        throw Diagnostic("'\(name)' is declared twice", at: origin)
      }
      let labels = program.functions[added[0]].parameters.map(\.label)
      guard overloads.count < 64,
        !overloads.contains(where: { program.functions[$0].parameters.map(\.label) == labels })
      else { throw Diagnostic("'\(name)' is declared twice with the same labels", at: origin) }
      members[name] = .methods(overloads + added)
    }
    guard let owner else { return try add(to: &globalMembers) }
    try isStatic ? add(to: &owner.staticMembers) : add(to: &owner.members)
  }

  func refuseAttributes(
    of prelude: Prelude, except allowed: @autoclosure () -> [String],
    on place: @autoclosure () -> String
  ) throws {
    for attribute in prelude.attributes
    where attribute.name != "MainActor" && !allowed().contains(attribute.name) {
      let hint = Spelling.nearest(to: attribute.name, in: allowed()).map {
        "did you mean '@\($0)'?"
      }
      throw Diagnostic.unsupported(
        "'@\(attribute.name)' on \(place())", hint ?? "", at: attribute.origin)
    }
  }
}
