// Types, properties and functions.
extension Printer {
  func print(_ declaration: Declaration, in owner: TypeDeclaration?, indent: String) -> String {
    switch declaration {
    case .type(let type): return print(type, indent: indent)
    case .property(let property): return print(property, in: owner, indent: indent)
    case .function(let function): return print(function, in: owner, indent: indent)
    case .alias(let alias):
      let keyword = alias.type == nil ? "associatedtype" : "typealias"
      let value = alias.type.map { " = \(Self.print($0))" } ?? ""
      return "\(print(alias.heading))\(keyword) \(alias.name)\(parameters(of: alias.generics))"
        + value + requirements(of: alias.generics)
    case .skipped: return ""
    }
  }

  private func print(_ type: TypeDeclaration, indent: String) -> String {
    let (line, inner) = isInline ? (" ", "") : ("\n" + indent, "  ")
    let isFinal = type.kind == .reference && !inheritedNames.contains(type.name)
    var head = print(type.heading, attributeSeparator: line)
    head += "\(isFinal ? "final " : "")\(type.kind.rawValue) \(Self.escape(type.name))"
    head += parameters(of: type.generics)
    if !type.conformances.isEmpty { head += ": " + type.conformances.joined(separator: ", ") }
    head += requirements(of: type.generics)
    var text = type.cases.isEmpty ? "" : "case " + type.cases.map(print).joined(separator: ", ")
    if type.members.isEmpty { return text.isEmpty ? head + " {}" : "\(head) { \(text) }" }
    if !text.isEmpty { text = line + inner + text }
    var followsStoredProperty = false
    for member in type.members {
      let isStored = member.property.map { $0.getter == nil } ?? false
      if !text.isEmpty { text += isInline ? ";" : isStored && followsStoredProperty ? "" : "\n" }
      text += line + inner + print(member, in: type, indent: indent + inner)
      followsStoredProperty = isStored
    }
    return "\(head) {\(text)\(line)}"
  }

  private func print(_ enumCase: EnumCase) -> String {
    let payload = enumCase.payload.map { part in
      let names = part.name == "_" ? "" : names(of: part, isLabelled: true) + ": "
      return names + Self.print(part.type) + (part.initial.map { " = \(Self.print($0))" } ?? "")
    }
    return Self.escape(enumCase.name)
      + (payload.isEmpty ? "" : "(\(payload.joined(separator: ", ")))")
      + (enumCase.rawValue.map { " = \(Self.print($0))" } ?? "")
  }

  private func parameters(of generics: Generics) -> String {
    generics.parameters.isEmpty ? "" : "<\(generics.parameters.joined(separator: ", "))>"
  }

  private func requirements(of generics: Generics) -> String {
    let clauses = generics.requirements.map {
      Self.print($0.subject) + ($0.isSameType ? " == " : ": ") + Self.print($0.constraint)
    }
    return clauses.isEmpty ? "" : " where " + clauses.joined(separator: ", ")
  }

  private func print(_ heading: Heading, attributeSeparator: String = " ") -> String {
    let attributes = heading.attributes.map { attribute in
      let arguments = attribute.arguments.isEmpty ? "" : "(\(Self.print(attribute.arguments)))"
      return "@\(attribute.name)\(arguments)\(attributeSeparator)"
    }
    return (attributes + heading.modifiers.map { $0 + " " }).joined()
  }

  private func print(_ property: PropertyDeclaration, in owner: TypeDeclaration?, indent: String)
    -> String
  {
    var text = print(property.heading) + (property.isMutable ? "var " : "let ")
    text += Self.escape(property.name)
    if let type = property.type { text += ": \(Self.print(type))" }
    if let initial = property.initial { text += " = \(print(initial, indent: indent))" }
    if let getter = property.getter, property.setter == nil, owner?.kind != .protocol {
      return
        "\(text) \(block(getter, indent: indent, room: Self.width - text.count - indent.count))"
    }
    let setter = property.hasNonmutatingSetter ? "nonmutating set" : "set"
    let parts = [
      ("get", property.getter), (setter, property.setter), ("willSet", property.willSet),
      ("didSet", property.didSet),
    ]
    return text + accessors(parts, in: owner, indent: indent)
  }

  private func accessors(_ parts: [(String, [Stmt]?)], in owner: TypeDeclaration?, indent: String)
    -> String
  {
    let isRequirement = owner?.kind == .protocol
    let lines = parts.compactMap { word, body in
      body.map { isRequirement ? word : "\(word) \(block($0, indent: indent + "  ", room: 80))" }
    }
    guard !lines.isEmpty else { return "" }
    if isInline || isRequirement { return " { \(lines.joined(separator: " ")) }" }
    return " {\(lines.map { "\n\(indent)  \($0)" }.joined())\n\(indent)}"
  }

  private func names(of parameter: FunctionDeclaration.Parameter, isLabelled: Bool) -> String {
    let isImplied = parameter.label == (isLabelled ? parameter.name : nil)
    return (isImplied ? "" : (parameter.label ?? "_") + " ") + Self.escape(parameter.name)
  }

  private func print(_ function: FunctionDeclaration, in owner: TypeDeclaration?, indent: String)
    -> String
  {
    var heading = function.heading
    if function.isEquality, isolatedTypes.contains(owner?.name ?? "") {
      heading.modifiers.insert("nonisolated", at: 0)
    }
    var text = print(heading)
    switch function.name {
    case "deinit": return "\(text)deinit \(block(function.body, indent: indent))"
    case "init", "subscript": text += function.name + (function.isFailable ? "?" : "")
    default: text += "func \(Self.escape(function.name))\(function.isOperator ? " " : "")"
    }
    let list = function.parameters.map { parameter in
      let attributes = parameter.attributes.map { "@\($0) " }.joined()
      let type = (parameter.specifiers + [Self.print(parameter.type)]).joined(separator: " ")
      let initial = parameter.initial.map { " = \(print($0, indent: indent))" } ?? ""
      return "\(attributes)\(names(of: parameter, isLabelled: !function.isSubscript)): \(type)"
        + (parameter.isVariadic ? "..." : "") + initial
    }
    text += "\(parameters(of: function.generics))(\(list.joined(separator: ", ")))"
    if !function.effects.isEmpty { text += " " + function.effects }
    if let result = function.result { text += " -> \(Self.print(result))" }
    text += requirements(of: function.generics)
    guard function.hasBody else { return text }
    if function.isSubscript {
      return text
        + accessors([("get", function.body), ("set", function.setter)], in: owner, indent: indent)
    }
    let room = Self.width - text.count - indent.count
    return "\(text) \(block(function.body, indent: indent, room: room))"
  }

  package static func print(_ type: TypeSyntax) -> String {
    func list(_ types: [TypeSyntax]) -> String { types.map(print).joined(separator: ", ") }
    func enclosed(_ inner: TypeSyntax) -> String {
      switch inner {
      case .function, .marked, .composition, .someView: "(\(print(inner)))"
      default: print(inner)
      }
    }
    switch type {
    case .named(let name): return escape(name)
    case .array(let element): return "[\(print(element))]"
    case .dictionary(let key, let value): return "[\(print(key)): \(print(value))]"
    case .optional(let wrapped): return enclosed(wrapped) + "?"
    case .implicitlyUnwrapped(let wrapped): return enclosed(wrapped) + "!"
    case .tuple(let elements):
      let parts = elements.map { ($0.label.map { "\($0): " } ?? "") + print($0.type) }
      return "(\(parts.joined(separator: ", ")))"
    case .function(let parameters, let result, let effects):
      return "(\(list(parameters))) \(effects.isEmpty ? "" : effects + " ")-> \(print(result))"
    case .generic(let name, let arguments): return "\(name)<\(list(arguments))>"
    case .marked(let word, let inner): return word + (word == "~" ? "" : " ") + print(inner)
    case .composition(let parts): return parts.map(print).joined(separator: " & ")
    case .someView: return "some View"
    }
  }
}
