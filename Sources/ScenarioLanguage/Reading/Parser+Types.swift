// Types, generic parameters and `where` clauses.
extension Parser {
  private static let typeMarkers: Set<String> = [
    "some", "any", "inout", "borrowing", "consuming", "sending", "isolated", "each", "repeat",
    "__owned", "__shared",
  ]

  mutating func parseTypeSyntax() throws -> TypeSyntax {
    try nested { parser in
      // No attribute of a type changes what the model does with it.
      while parser.sees("@") { _ = try parser.parseAttribute(isOnType: true) }
      if parser.sees("nonisolated"), parser.peek().matches("(") {
        parser.next()
        try parser.skipBrackets()
        return try parser.parseTypeSyntax()
      }
      if parser.seesTypeMarker || parser.sees("~") {
        let (word, type) = (parser.next().text, try parser.parseTypeSyntax())
        return word == "some" && type == .named("View") ? .someView : .marked(word, type)
      }
      var parts = [try parser.parseWrappedType()]
      while parser.take("&") {
        _ = parser.take("~")
        parts.append(try parser.parseWrappedType())
      }
      return parts.count == 1 ? parts[0] : .composition(parts)
    }
  }

  var seesTypeMarker: Bool {
    guard token.kind == .word, Self.typeMarkers.contains(token.text) else { return false }
    let operand = peek()
    return operand.followsSpace && !operand.startsLine
      && (operand.isName || ["(", "[", "@", "~"].contains(where: operand.matches))
  }

  private mutating func parseWrappedType() throws -> TypeSyntax {
    var type = try parseSimpleType()
    for _ in 0..<8 where !token.followsSpace {
      if sees("?") || sees("??") {
        for _ in next().text { type = .optional(type) }
      } else if take("!") {
        type = .implicitlyUnwrapped(type)
      } else if sees("."), peek().isName {
        next()
        type = .named("\(type.name ?? "Any").\(next().text)")
      }
    }
    return type
  }

  /// `[3 of Int]`, which is read as `[Int]`.
  var seesInlineArray: Bool { sees("[") && peek(2).matches("of") && !peek(2).startsLine }

  private mutating func parseSimpleType() throws -> TypeSyntax {
    if sees("[") {
      position += seesInlineArray ? 3 : 1
      let element = try parseTypeSyntax()
      let type: TypeSyntax =
        take(":") ? .dictionary(element, try parseTypeSyntax()) : .array(element)
      try expect("]")
      return type
    }
    if sees("(") { return try parseParenthesizedType() }
    var name = try expectName("a type")
    var arguments = sees("<") ? try parseGenericArguments() : []
    while sees("."), peek().isName, !peek().matches("self") {
      next()
      name += "." + next().text
      arguments = sees("<") ? try parseGenericArguments() : []
    }
    return Self.type(named: name, arguments)
  }

  static func type(named name: String, _ arguments: [TypeSyntax]) -> TypeSyntax {
    switch (name, arguments.count) {
    case (_, 0): .named(name)
    case ("Array", 1): .array(arguments[0])
    case ("Optional", 1): .optional(arguments[0])
    case ("Dictionary", 2): .dictionary(arguments[0], arguments[1])
    default: .generic(name, arguments)
    }
  }

  mutating func parseGenericArguments() throws -> [TypeSyntax] {
    try expect("<")
    return try list(until: ">") { parser in
      parser.token.kind == .integer ? .named(parser.next().text) : try parser.parseTypeSyntax()
    }
  }

  private mutating func parseParenthesizedType() throws -> TypeSyntax {
    next()
    let elements = try list(until: ")") { parser in
      var label: String?
      if parser.token.isWord, parser.peek().isWord, parser.peek(2).matches(":") { parser.next() }
      if parser.token.isWord, parser.peek().matches(":") {
        label = parser.next().text
        parser.next()
      }
      let type = try parser.parseTypeSyntax()
      return TypeSyntax.Element(label: label, type: parser.take("...") ? .array(type) : type)
    }
    let effects = try parseEffects()
    if take("->") {
      return .function(elements.map(\.type), try parseTypeSyntax(), effects: effects)
    }
    return elements.count > 1 ? .tuple(elements) : elements.first?.type ?? .named("Void")
  }

  /// `async`, `throws` and `rethrows`, as they would be printed.
  mutating func parseEffects() throws -> String {
    var words: [String] = []
    while (sees("async") && !peek().matches("let")) || sees("throws") || sees("rethrows") {
      words.append(next().text)
      if sees("("), !token.followsSpace { try skipBrackets() }
    }
    return words.joined(separator: " ")
  }

  mutating func parseGenericParameters() throws -> Generics {
    var generics = Generics()
    guard take("<") else { return generics }
    generics.parameters = try list(until: ">") { parser in
      if parser.seesTypeMarker || parser.sees("let") { parser.next() }
      let name = try parser.expectName("a generic parameter")
      if parser.take(":") {
        generics.requirements.append(
          .init(subject: .named(name), isSameType: false, constraint: try parser.parseTypeSyntax()))
      }
      return name
    }
    return generics
  }

  mutating func parseWhereClause() throws -> [Generics.Requirement] {
    var requirements: [Generics.Requirement] = []
    guard take("where") else { return [] }
    repeat {
      let subject = try parseTypeSyntax()
      let isSameType = take("==")
      if !isSameType { try expect(":") }
      requirements.append(
        .init(subject: subject, isSameType: isSameType, constraint: try parseTypeSyntax()))
    } while take(",") && !sees("{")
    return requirements
  }
}
