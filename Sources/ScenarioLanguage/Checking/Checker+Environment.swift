/// The environment's keys, and the properties that are waiting to be matched with them.
struct EnvironmentDeclarations {
  /// `\.currency` by its name, and an object by its class's index followed by `.self`.
  var keys: [String: Int] = [:]
  var readers: [(field: FieldInfo, property: PropertyDeclaration, attribute: AttributeSyntax)] = []
  private var setKeys: Set<String>?

  /// The keys that some call is given as its first argument, as `.environment(\.cart, cart)` is.
  mutating func setKeys(in program: Program) -> Set<String> {
    if let setKeys { return setKeys }
    var found: Set<String> = []
    let finder = Rewriter(expressions: { expr in
      guard case .call(_, let arguments) = expr.kind, arguments.count > 1,
        case .keyPath(let path) = arguments[0].value.kind
      else { return }
      found.formUnion(path.prefix(1))
    })
    _ = program.scenario.declarations.map(finder.rewrite)
    setKeys = found
    return found
  }
}

extension Checker {
  func declareEnvironment(_ extensions: [TypeDeclaration]) throws {
    for member in extensions.flatMap(\.members) {
      do { try declareKey(member) } catch let diagnostic as Diagnostic { try concede(diagnostic) }
    }
    for (field, property, attribute) in environment.readers {
      do {
        field.environmentKey = try key(readBy: field, attribute)
      } catch let diagnostic as Diagnostic {
        try concede(diagnostic)
        field.environmentKey = foreignKey(named: field.name, at: field.origin)
      }
      let key = program.environmentKeys[field.environmentKey]
      let mayBeMissing = key.holdsObject && !field.observesObject
      if property.type == nil || readsOlderKey(attribute) {
        (field.type, field.isTypeKnown) = (key.type, true)
      } else if field.type != key.type, !mayBeMissing || field.type != .optional(key.type) {
        try concede(Diagnostic("this environment value is \(quoted(key.type))", at: field.origin))
      }
    }
  }

  private func readsOlderKey(_ attribute: AttributeSyntax) -> Bool {
    guard case .keyPath(let parts)? = attribute.argument?.kind else { return false }
    return newerKey(for: parts.joined(separator: ".")) != nil
  }

  /// A scenario is kept to the newer keys, and an app's own key comes first.
  private func newerKey(for name: String) -> String? {
    guard program.dialect.usesUndeclaredCode, environment.keys[name] == nil else { return nil }
    return Frameworks.olderEnvironmentKeys[name]
  }

  private func declareKey(_ member: Declaration) throws {
    guard let property = member.property else {
      throw Diagnostic.unsupported("a method of EnvironmentValues", at: member.origin)
    }
    for attribute in property.heading.attributes
    where attribute.name != "Entry" && !Frameworks.isInert(attribute: attribute.name) {
      throw refusal(of: attribute, on: "an environment value", allowing: ["Entry"])
    }
    let isEntry = property.heading.has("Entry") && property.isMutable && property.getter == nil
    let global = isEntry ? try addGlobal(property, in: Context()) : try keyDefault(property)
    guard environment.keys[property.name] == nil else {
      throw Diagnostic("'\(property.name)' is declared twice", at: property.origin)
    }
    let type = try resultType(of: program.globals[global])
    if let written = property.type, try resolve(written, in: Context(), at: property.origin) != type
    {
      throw Diagnostic("the key's default value is \(quoted(type))", at: property.origin)
    }
    environment.keys[property.name] = program.environmentKeys.count
    var key = EnvironmentKeyInfo(name: property.name, type: type, fallback: global)
    key.isMadeByEachReader = isMadeByEachReader(key, isEntry: isEntry)
    program.environmentKeys.append(key)
  }

  /// An `@Entry` and a computed `defaultValue` are evaluated at each read, and a `static let` once.
  private func isMadeByEachReader(_ key: EnvironmentKeyInfo, isEntry: Bool) -> Bool {
    guard let global = key.fallback, let body = bodies[program.globals[global]],
      program.functions[program.globals[global]].origin.file >= 0,
      isEntry || !program.namedGlobals.contains(where: { $0.index == global }),
      body.statements.expressions.contains(where: \.isCall)
    else { return false }
    // An app's view is tried with no ancestors. The one that sets the key gives all its readers one value.
    return !program.dialect.usesUndeclaredCode
      || !environment.setKeys(in: program).contains(key.name)
  }

  /// A key that the source does not declare, such as SwiftUI's own. Its default is a term.
  private func foreignKey(named name: String, at origin: Origin) -> Int {
    if let known = environment.keys["foreign " + name] { return known }
    program.globals.append(addGenerated(name, .unknown, at: origin))
    environment.keys["foreign " + name] = program.environmentKeys.count
    program.environmentKeys.append(
      .init(name: name, type: .unknown, fallback: program.globals.count - 1))
    return program.environmentKeys.count - 1
  }

  /// The default behind `var name: T { get { self[Key.self] } set { self[Key.self] = newValue } }`.
  private func keyDefault(_ property: PropertyDeclaration) throws -> Int {
    var read: Expr?
    if let getter = property.getter, getter.count == 1 {
      if case .expression(let value) = getter[0].kind { read = value }
      if case .exit(let value) = getter[0].kind { read = value }
    }
    guard let read, case .element(let base, let index) = read.kind, base.identifier == "self",
      case .member(let keyName, "self") = index.kind,
      property.setter == [.assign(read, .name("newValue"))],
      let key = typeNamed(by: keyName).flatMap(program.info),
      key.conformances.contains("EnvironmentKey")
    else {
      throw Diagnostic(
        "an environment value is an '@Entry var', or just gets and sets self[Key.self] for an "
          + "EnvironmentKey", at: property.origin)
    }
    switch key.staticMembers["defaultValue"]?.first?.kind {
    case .constant(let global): return global
    case .computed(let accessor):
      program.globals.append(accessor.getter)
      return program.globals.count - 1
    default: throw Diagnostic("'\(key.name)' needs a static 'defaultValue'", at: key.origin)
    }
  }

  private func key(readBy field: FieldInfo, _ attribute: AttributeSyntax) throws -> Int {
    if field.observesObject { return try key(for: field.type, .observableObject, at: field.origin) }
    if case .member(let name, "self") = attribute.argument?.kind, let name = name.qualifiedName {
      let context = Context(owner: program.types[field.reference.type])
      let type = try resolve(.named(name), in: context, at: attribute.origin)
      return try key(for: type, .observable, at: attribute.origin)
    }
    return try key(at: attribute.argument ?? Expr(.nilLiteral, at: attribute.origin))
  }

  func key(at path: Expr) throws -> Int {
    guard case .keyPath(let parts) = path.kind else {
      throw Diagnostic("expected an environment key, as in \\.currency", at: path.origin)
    }
    let written = parts.joined(separator: ".")
    let name = newerKey(for: written) ?? written
    if environment.keys[name] == nil, let supplied = Prelude.environmentValue(named: name) {
      try declareKey(supplied)
    }
    if let key = environment.keys[name] { return key }
    let hint = concedes ? "" : Spelling.hint(for: name, in: environment.keys.keys)
    let advice =
      hint.isEmpty ? "; declare it with @Entry in an extension of EnvironmentValues" : hint
    try concede(Diagnostic("unknown environment value '\(name)'\(advice)", at: path.origin))
    return foreignKey(named: name, at: path.origin)
  }

  func key(for type: ValueType, _ observation: TypeInfo.Tracking, at origin: Origin) throws
    -> Int
  {
    let needed = observation == .observable ? "an @Observable class" : "an ObservableObject"
    let mismatch = Diagnostic("expected \(needed), found \(quoted(type))", at: origin)
    guard let info = program.info(of: type), info.isClass else { throw mismatch }
    if info.tracking != observation { try concede(mismatch) }
    if let known = environment.keys["\(info.index).self"] { return known }
    environment.keys["\(info.index).self"] = program.environmentKeys.count
    program.environmentKeys.append(.init(name: info.name, type: type, fallback: nil))
    return program.environmentKeys.count - 1
  }
}
