extension Parser {
  private static let modifiers: Set<String> = [
    "public", "internal", "package", "private", "fileprivate", "open", "final", "static",
    "mutating", "nonisolated",
  ]

  private static let refusedKeywords: Set<String> = [
    "protocol", "actor", "typealias", "subscript", "deinit", "indirect", "lazy", "weak", "unowned",
    "override", "convenience", "required", "operator", "infix", "prefix", "postfix", "macro",
  ]

  mutating func parseFile() throws -> [Declaration] {
    var declarations: [Declaration] = []
    while token.kind != .end {
      if take(";") { continue }
      let prelude = try parsePrelude()
      if take("import") {
        repeat { _ = try expectName("a module") } while take(".")
      } else if sees("#") {
        try skipPreview()
      } else {
        declarations += try parseDeclaration(prelude)
      }
      try expectSeparator()
    }
    return declarations
  }

  private mutating func skipPreview() throws {
    guard peek().matches("Preview") else { throw unsupported("'#\(peek().text)'") }
    let start = token.origin
    position += 2
    for (opening, closing) in [("(", ")"), ("{", "}")] where take(opening) {
      var open = 1
      while open > 0 {
        guard token.kind != .end else { throw Diagnostic("#Preview is never closed", at: start) }
        open += sees(opening) ? 1 : sees(closing) ? -1 : 0
        next()
      }
    }
  }

  private mutating func parsePrelude() throws -> Prelude {
    var prelude = Prelude()
    while true {
      if sees("@") {
        let origin = next().origin
        var attribute = AttributeSyntax(try expectName("an attribute"))
        attribute.origin = origin
        if !token.followsSpace, take("(") {
          attribute.argument = try parseExpr()
          guard take(")") else { throw Diagnostic.unsupported("'@\(attribute.name)'", at: origin) }
        }
        prelude.attributes.append(attribute)
      } else if token.kind == .word, Self.modifiers.contains(token.text) {
        var modifier = next().text
        if take("(") {
          modifier += "(\(try expectName("'set'")))"
          try expect(")")
        }
        // No class has a subclass, so the printer marks them all final.
        if modifier != "final" { prelude.modifiers.append(modifier) }
      } else {
        return prelude
      }
    }
  }

  private mutating func parseDeclaration(_ prelude: Prelude) throws -> [Declaration] {
    if token.kind == .word {
      if let kind = TypeDeclaration.Kind(rawValue: token.text) {
        return [.type(try parseType(kind, prelude))]
      }
      if sees("let") || sees("var") { return try parseProperties(prelude) }
      if sees("func") || sees("init") { return [.function(try parseFunction(prelude))] }
      if Self.refusedKeywords.contains(token.text) { throw unsupported("'\(token.text)'") }
    }
    throw expected("a declaration")
  }

  private mutating func parseType(
    _ kind: TypeDeclaration.Kind, _ prelude: Prelude
  ) throws -> TypeDeclaration {
    next()
    let origin = token.origin
    var type = TypeDeclaration(kind, try expectName("a type name"))
    type.prelude = prelude
    type.origin = origin
    if sees("<") { throw unsupported("a generic type") }
    if take(":") {
      repeat {
        // `@MainActor Equatable` and `@unchecked Sendable` change nothing in the model.
        _ = try parsePrelude()
        type.conformances.append(try expectName("a protocol"))
      } while take(",") || take("&")
    }
    if sees("where") { throw unsupported("a 'where' clause") }
    let opening = token.origin
    try expect("{")
    while !sees("}"), token.kind != .end {
      if take(";") { continue }
      if kind == .enumeration, take("case") {
        type.cases += try parseCases()
      } else {
        let prelude = try parsePrelude()
        if token.kind == .word, TypeDeclaration.Kind(rawValue: token.text) != nil {
          throw unsupported("a nested type", "declare it at the top level")
        }
        type.members += try parseDeclaration(prelude)
      }
      try expectSeparator()
    }
    try closeBrace(openedAt: opening)
    return type
  }

  private mutating func parseCases() throws -> [String] {
    var names: [String] = []
    repeat {
      names.append(try expectName("a case name"))
      if sees("(") { throw unsupported("an enum case with a payload") }
      if sees("=") { throw unsupported("a raw value") }
    } while take(",")
    return names
  }

  private mutating func parseProperties(_ prelude: Prelude) throws -> [Declaration] {
    let isMutable = next().text == "var"
    var properties: [PropertyDeclaration] = []
    repeat {
      if sees("(") { throw unsupported("a tuple") }
      let origin = token.origin
      var property = PropertyDeclaration(
        try expectName("a property name"), prelude: prelude, isMutable: isMutable)
      property.origin = origin
      if take(":") { property.type = try parseTypeSyntax() }
      if take("=") { property.initial = try parseExpr() }
      if sees("{") { try parseAccessors(of: &property) }
      properties.append(property)
    } while take(",")
    // In `let x, y: Int` the type is shared.
    for index in properties.indices.dropLast().reversed()
    where properties[index].type == nil && properties[index].initial == nil {
      properties[index].type = properties[index + 1].type
    }
    return properties.map(Declaration.property)
  }

  var seesObserver: Bool { peek().matches("didSet") || peek().matches("willSet") }

  private mutating func parseAccessors(of property: inout PropertyDeclaration) throws {
    if seesObserver { throw Diagnostic.unsupported("'\(peek().text)'", at: peek().origin) }
    guard peek().matches("get"), peek(2).matches("{") else {
      property.getter = try parseBlock()
      return
    }
    position += 2
    property.getter = try parseBlock()
    _ = take(";")
    if sees("nonmutating") { throw unsupported("a setter") }
    if take("set") { property.setter = try parseBlock() }
    try expect("}")
  }

  private mutating func parseFunction(_ prelude: Prelude) throws -> FunctionDeclaration {
    let isInitializer = !take("func")
    let origin = token.origin
    if token.kind == .symbol, !sees("=="), !sees("(") {
      throw unsupported("declaring the operator '\(token.text)'")
    }
    let name = isInitializer || sees("==") ? next().text : try expectName("a function name")
    var function = FunctionDeclaration(name, prelude: prelude, body: [])
    function.origin = origin
    // The printer decides where this is needed.
    if name == "==" { function.prelude.modifiers.removeAll { $0 == "nonisolated" } }
    if sees("<") { throw unsupported("a generic function") }
    if sees("?") { throw unsupported("a failable initialiser") }
    try expect("(")
    function.parameters = try list(until: ")") { try $0.parseParameter() }
    try refuseEffects()
    if take("->") { function.result = try parseTypeSyntax() }
    function.body = try parseBlock()
    return function
  }

  private mutating func parseParameter() throws -> FunctionDeclaration.Parameter {
    if sees("@") { throw unsupported("'@\(peek().text)' on a parameter") }
    let label = try expectWord("a parameter")
    let name = sees(":") ? label : try expectName("a parameter name")
    try expect(":")
    var specifiers: [String] = []
    if take("inout") { specifiers.append("inout") }
    while sees("@"), peek().matches("escaping") {
      position += 2
      specifiers.append("@escaping")
    }
    var parameter = FunctionDeclaration.Parameter(
      label: label == "_" ? nil : label, name: name, type: try parseTypeSyntax())
    parameter.specifiers = specifiers
    if sees("...") { throw unsupported("a variadic parameter") }
    if take("=") { parameter.initial = try parseExpr() }
    return parameter
  }

  private func refuseEffects() throws {
    if sees("async") || sees("throws") { throw unsupported("'\(token.text)'") }
  }

  mutating func parseTypeSyntax() throws -> TypeSyntax {
    try nested { parser in
      var type = try parser.parseSimpleType()
      var wraps = 0
      while !parser.token.followsSpace, parser.sees("?") || parser.sees("??") {
        for _ in parser.next().text { type = .optional(type) }
        wraps += 1
        if wraps > 4 { throw Self.tooDeep(at: parser.token.origin) }
      }
      if !parser.token.followsSpace, parser.sees("!") {
        throw parser.unsupported("an implicitly unwrapped optional")
      }
      return type
    }
  }

  private mutating func parseSimpleType() throws -> TypeSyntax {
    while sees("@") {
      guard peek().matches("MainActor") || peek().matches("Sendable") else {
        throw unsupported("'@\(peek().text)' on a type")
      }
      position += 2
    }
    if take("[") {
      let element = try parseTypeSyntax()
      if sees(":") { throw unsupported("a dictionary") }
      try expect("]")
      return .array(element)
    }
    if sees("(") { return try parseParenthesizedType() }
    if sees("any") { throw unsupported("an existential type ('any')") }
    if take("some") {
      guard take("View") else { throw unsupported("an opaque type other than 'some View'") }
      return .someView
    }
    let origin = token.origin
    let name = try expectName("a type")
    if sees(".") { throw unsupported("a nested type") }
    guard take("<") else { return .named(name) }
    let argument = try parseTypeSyntax()
    guard take(">") else { throw Diagnostic.unsupported("the type '\(name)'", at: origin) }
    return name == "Array"
      ? .array(argument) : name == "Optional" ? .optional(argument) : .generic(name, argument)
  }

  private mutating func parseParenthesizedType() throws -> TypeSyntax {
    let origin = next().origin
    let types = try list(until: ")") { parser in
      if parser.sees("_"), parser.peek(2).matches(":") { parser.position += 3 }
      if parser.peek().matches(":") { throw parser.unsupported("a tuple") }
      return try parser.parseTypeSyntax()
    }
    try refuseEffects()
    if take("->") { return .function(types, try parseTypeSyntax()) }
    guard types.count < 2 else { throw Diagnostic.unsupported("a tuple", at: origin) }
    return types.first ?? .named("Void")
  }
}
