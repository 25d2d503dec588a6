// Properties, functions and their accessors.
extension Parser {
  private struct Accessors {
    var getter: [Stmt]?
    var setter: [Stmt]?
    var willSet: [Stmt]?
    var didSet: [Stmt]?
    var isNonmutating: Bool = false
  }

  private static let accessorWords: [String] = [
    "get", "set", "willSet", "didSet", "_read", "_modify", "init", "unsafeAddress",
  ]

  mutating func parseProperties(_ heading: Heading) throws -> [Declaration] {
    let isMutable = next().text == "var"
    var properties: [PropertyDeclaration] = []
    repeat {
      let origin = token.origin
      if sees("(") {
        properties += try parseTupleOfProperties(heading, isMutable: isMutable)
        continue
      }
      var property = PropertyDeclaration(
        try expectName("a property name"), heading: heading, isMutable: isMutable)
      property.origin = origin
      if take(":") { property.type = try parseTypeSyntax() }
      if take("=") { property.initial = try parseExpr() }
      if sees("{") {
        let found = try parseAccessors()
        (property.getter, property.setter) = (found.getter, found.setter)
        (property.willSet, property.didSet) = (found.willSet, found.didSet)
        property.hasNonmutatingSetter = found.isNonmutating
      }
      properties.append(property)
    } while take(",")
    // In `let x, y: Int` the type is shared.
    for index in properties.indices.dropLast().reversed()
    where properties[index].type == nil && properties[index].initial == nil {
      properties[index].type = properties[index + 1].type
    }
    for index in properties.indices {
      properties[index].sharesKeyword = dialect.keepsSpelling && properties.count > 1
    }
    return properties.map(Declaration.property)
  }

  /// `let (a, b) = (1, 2)` is kept as two properties.
  private mutating func parseTupleOfProperties(_ heading: Heading, isMutable: Bool) throws
    -> [PropertyDeclaration]
  {
    let origin = next().origin
    let names = try list(until: ")") { try $0.expectName("a property name") }
    let type = take(":") ? try parseTypeSyntax() : nil
    let value = take("=") ? try parseExpr() : nil
    return names.enumerated().map { index, name in
      var property = PropertyDeclaration(name, heading: heading, isMutable: isMutable)
      (property.origin, property.initial) = (origin, value?.member("\(index)"))
      if case .tuple(let parts) = type, index < parts.count { property.type = parts[index].type }
      if case .tuple(let parts) = value?.kind, index < parts.count {
        property.initial = parts[index].value
      }
      return property
    }
  }

  var seesObserver: Bool { peek().matches("didSet") || peek().matches("willSet") }

  /// Nil, with nothing taken, unless an accessor starts here.
  private mutating func parseAccessorHead() -> (word: String, name: String?, isNonmutating: Bool)? {
    attempt { parser in
      while parser.sees("@") { _ = try parser.parseAttribute() }
      let isNonmutating = parser.take("nonmutating")
      _ = parser.take("mutating")
      guard Self.accessorWords.contains(where: parser.sees) else { return nil }
      let word = parser.next().text
      var name: String?
      if parser.take("(") {
        name = try parser.expectName("a name")
        try parser.expect(")")
      }
      _ = try parser.parseEffects()
      let followers = ["{", "}", ";", "mutating", "nonmutating", "@"] + Self.accessorWords
      return followers.contains(where: parser.sees) ? (word, name, isNonmutating) : nil
    }
  }

  private mutating func parseAccessors() throws -> Accessors {
    var found = Accessors()
    let (start, opening) = (position, next().origin)
    while let head = parseAccessorHead() {
      var body = sees("{") ? try parseBlock() : []
      _ = take(";")
      let implied = head.word == "didSet" ? "oldValue" : "newValue"
      if let name = head.name, name != implied {
        let alias = Stmt.Kind.declare(
          name: name, isMutable: false, type: nil, value: .name(implied))
        body.insert(Stmt(alias, at: opening), at: 0)
      }
      switch head.word {
      case "get", "_read": found.getter = body
      case "set": (found.setter, found.isNonmutating) = (body, head.isNonmutating)
      case "willSet": found.willSet = body
      case "didSet": found.didSet = body
      default: break
      }
    }
    guard position > start + 1 else {
      position = start
      return Accessors(getter: try parseBlock())
    }
    try closeBrace(openedAt: opening)
    return found
  }

  mutating func parseFunction(_ heading: Heading) throws -> FunctionDeclaration {
    let isNamed = take("func")
    let origin = token.origin
    // In `func ~=<T>`, the `<` is no part of the operator.
    if isNamed, token.isOperator, token.text.count > 1, token.text.hasSuffix("<"), peek().isName {
      let symbols = [String(token.text.dropLast()), "<"].map {
        Token(kind: .symbol, text: $0, origin: origin)
      }
      tokens.replaceSubrange(position...position, with: symbols)
    }
    let name =
      !isNamed ? next().text : token.isOperator ? takeOperator() : try expectName("a function name")
    var function = FunctionDeclaration(name, heading: heading, body: [])
    function.origin = origin
    function.isNonisolated =
      dialect.keepsSpelling && name == "==" && heading.modifiers.contains("nonisolated")
    // The printer decides where this is needed.
    if name == "==" { function.heading.modifiers.removeAll { $0 == "nonisolated" } }
    function.isFailable = !isNamed && (take("?") || take("!"))
    function.generics = try parseGenericParameters()
    if isNamed || name != "deinit" {
      try expect("(")
      function.parameters = try list(until: ")") {
        try $0.parseParameter(isLabelled: !function.isSubscript)
      }
    }
    function.effects = try parseEffects()
    if take("->") { function.result = try parseTypeSyntax() }
    function.generics.requirements += try parseWhereClause()
    function.hasBody = sees("{")
    if function.hasBody, function.isSubscript {
      let found = try parseAccessors()
      (function.body, function.setter) = (found.getter ?? [], found.setter)
    } else if function.hasBody {
      function.body = try parseBlock()
    }
    return function
  }

  /// - Parameter isLabelled: Whether a lone name is also the label, as it is but in a subscript.
  mutating func parseParameter(isLabelled: Bool = true) throws -> FunctionDeclaration.Parameter {
    var attributes: [String] = []
    while sees("@") { attributes.append(try parseAttribute().name) }
    let first = try expectWord("a parameter")
    let hasOneName = sees(":")
    let name = hasOneName ? first : try expectWord("a parameter name")
    try expect(":")
    var specifiers: [String] = []
    while sees("inout") || sees("@") {
      let word = take("inout") ? "inout" : "@" + (try parseAttribute(isOnType: true).name)
      if ["inout", "@escaping", "@autoclosure"].contains(word) { specifiers.append(word) }
    }
    var parameter = FunctionDeclaration.Parameter(
      label: first == "_" || (hasOneName && !isLabelled) ? nil : first, name: name,
      type: try parseTypeSyntax())
    (parameter.attributes, parameter.specifiers) = (attributes, specifiers)
    parameter.isVariadic = take("...")
    if take("=") { parameter.initial = try parseExpr() }
    return parameter
  }
}
