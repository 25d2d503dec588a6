/// The environment's keys, and the properties that are waiting to be matched with them.
struct EnvironmentDeclarations {
  /// `\.currency` by its name, and an object by its class's name followed by `.self`.
  var keys: [String: Int] = [:]
  var readers: [(field: FieldInfo, property: PropertyDeclaration, attribute: AttributeSyntax)] = []
}

extension Checker {
  func declareEnvironment(_ extensions: [TypeDeclaration]) throws {
    var defaults: [(PropertyDeclaration, global: Int)] = []
    for declaration in extensions {
      for member in declaration.members {
        guard let property = member.property else {
          throw Diagnostic.unsupported("a method of EnvironmentValues", at: declaration.origin)
        }
        try refuseAttributes(of: property.prelude, except: ["Entry"], on: "an environment value")
        let isEntry = property.prelude.has("Entry") && property.isMutable && property.getter == nil
        defaults.append(
          (property, isEntry ? try addGlobal(property, in: nil) : try keyDefault(property)))
      }
    }
    for (property, global) in defaults {
      guard environment.keys[property.name] == nil else {
        throw Diagnostic("'\(property.name)' is declared twice", at: property.origin)
      }
      let type = try resultType(of: program.globals[global])
      if let written = property.type, try resolve(written, in: nil, at: property.origin) != type {
        throw Diagnostic("the key's default value is \(quoted(type))", at: property.origin)
      }
      environment.keys[property.name] = program.environmentKeys.count
      program.environmentKeys.append(.init(name: property.name, type: type, fallback: global))
    }
    for (field, property, attribute) in environment.readers {
      field.environmentKey = try key(readBy: field, attribute)
      let key = program.environmentKeys[field.environmentKey]
      let mayBeMissing = key.holdsObject && !field.observesObject
      if property.type == nil {
        (field.type, field.isTypeKnown) = (key.type, true)
      } else if field.type != key.type, !mayBeMissing || field.type != .optional(key.type) {
        throw Diagnostic("this environment value is \(quoted(key.type))", at: field.origin)
      }
    }
  }

  /// The default behind `var name: T { get { self[Key.self] } set { self[Key.self] = newValue } }`.
  private func keyDefault(_ property: PropertyDeclaration) throws -> Int {
    var read: Expr?
    if let getter = property.getter, getter.count == 1 {
      if case .expression(let value) = getter[0].kind { read = value }
      if case .exit(let value) = getter[0].kind { read = value }
    }
    guard let read, case .element(.name("self"), let index) = read.kind,
      case .member(let keyName, "self") = index.kind,
      property.setter == [.assign(read, .name("newValue"))],
      let key = typesByName[keyName.identifier ?? ""], key.conformances.contains("EnvironmentKey")
    else {
      throw Diagnostic(
        "an environment value is an '@Entry var', or just gets and sets self[Key.self] for an "
          + "EnvironmentKey", at: property.origin)
    }
    switch key.staticMembers["defaultValue"] {
    case .constant(let global): return global
    case .computed(let function):
      program.globals.append(function)
      return program.globals.count - 1
    default: throw Diagnostic("'\(key.name)' needs a static 'defaultValue'", at: key.origin)
    }
  }

  private func key(readBy field: FieldInfo, _ attribute: AttributeSyntax) throws -> Int {
    if field.observesObject { return try key(for: field.type, .observableObject, at: field.origin) }
    if case .member(let name, "self") = attribute.argument?.kind, let name = name.identifier {
      let type = try resolve(.named(name), in: nil, at: attribute.origin)
      return try key(for: type, .observable, at: attribute.origin)
    }
    return try key(at: attribute.argument ?? Expr(.nilLiteral, at: attribute.origin))
  }

  func key(at path: Expr) throws -> Int {
    guard case .keyPath(let names) = path.kind, names.count == 1 else {
      throw Diagnostic("expected an environment key, as in \\.currency", at: path.origin)
    }
    guard let key = environment.keys[names[0]] else {
      let hint = Spelling.hint(for: names[0], in: environment.keys.keys)
      let advice =
        hint.isEmpty ? "; declare it with @Entry in an extension of EnvironmentValues" : hint
      throw Diagnostic("unknown environment value '\(names[0])'\(advice)", at: path.origin)
    }
    return key
  }

  func key(for type: ValueType, _ observation: TypeInfo.Observation, at origin: Origin) throws
    -> Int
  {
    guard let info = program.info(of: type), info.observation == observation else {
      let needed = observation == .observable ? "an @Observable class" : "an ObservableObject"
      throw Diagnostic("expected \(needed), found \(quoted(type))", at: origin)
    }
    if let known = environment.keys[info.name + ".self"] { return known }
    environment.keys[info.name + ".self"] = program.environmentKeys.count
    program.environmentKeys.append(.init(name: info.name, type: type, fallback: nil))
    return program.environmentKeys.count - 1
  }
}
