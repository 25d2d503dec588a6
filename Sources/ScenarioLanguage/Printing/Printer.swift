/// Writes a scenario as the Swift file that a person would have written.
package struct Printer {
  /// Whether everything must stay on one line, as in a directive.
  let isInline: Bool
  /// Types whose `==` is on the main actor unless it says otherwise.
  private var isolatedTypes: Set<String> = []

  static let width: Int = 100

  init(isInline: Bool) {
    self.isInline = isInline
  }

  static func print(_ scenario: Scenario) -> String {
    let program = print(scenario.declarations)
    var imports = ["SwiftUI"]
    let script =
      scenario.expectations.map(line)
      + scenario.steps.flatMap { ["// step: \(print($0.action))"] + $0.expectations.map(line) }
    // By bytes, since a search by characters would take longer than all the printing.
    let bytes = Array(program.utf8)
    func mentions(_ word: String) -> Bool {
      let word = Array(word.utf8)
      return bytes.indices.contains { bytes[$0] == word[0] && bytes[$0...].starts(with: word) }
    }
    if mentions("@Observable") { imports.insert("Observation", at: 0) }
    if mentions("UUID") || mentions("Date") { imports.insert("Foundation", at: 0) }
    let top = headerLines(scenario.header) + imports.map { "import \($0)" }
    let sections = [top.joined(separator: "\n"), program, script.joined(separator: "\n")]
    return sections.filter { !$0.isEmpty }.joined(separator: "\n\n") + "\n"
  }

  package static func print(_ declarations: [Declaration]) -> String {
    var printer = Printer(isInline: false)
    for case .type(let type) in declarations where type.isView || type.prelude.has("MainActor") {
      printer.isolatedTypes.insert(type.name)
    }
    return declarations.map { printer.print($0, in: nil, indent: "") }.joined(separator: "\n\n")
  }

  package static func print(_ expr: Expr) -> String {
    Printer(isInline: true).print(expr, indent: "")
  }

  package static func print(_ action: Step.Action) -> String {
    switch action {
    case .tap(let label): "tap \(quote(label))"
    case .statements(let body):
      body.map { Printer(isInline: true).print($0, indent: "") }.joined(separator: "; ")
    }
  }

  package static func print(_ claim: Claim) -> String {
    let items: [String] =
      switch claim {
      case .evaluated(let counts): counts.map { "\(escape($0.view)) \($0.runs)" }
      case .screen(let strings): strings.map(quote)
      case .stale(let names), .reset(let names): names.map(escape)
      case .commits(let count), .compared(let count): ["\(count)"]
      }
    return "\(claim.keyword) \(items.isEmpty ? "none" : items.joined(separator: ", "))"
  }

  private static func line(_ expectation: Expectation) -> String {
    let profiles =
      expectation.profileNames.isEmpty ? "" : "(\(names(of: expectation.profileNames)))"
    return "// expect\(profiles): \(print(expectation.claim))"
  }

  private static func names(of profiles: [ProfileName]) -> String {
    profiles.map(\.rawValue).joined(separator: ", ")
  }

  private static func headerLines(_ header: Scenario.Header) -> [String] {
    let fields: [(String, String?)] = [
      ("format", "\(Scenario.format)"), ("title", header.title), ("source", header.source),
      ("invariant", header.invariant?.text), ("hazard", header.hazard?.text),
      ("fault", header.fault?.text), ("seed", header.seed),
      ("profiles", header.profileNames.isEmpty ? nil : names(of: header.profileNames)),
      ("viewport", header.viewport.map { "\($0)" }), ("root", header.root.map(print)),
    ]
    return fields.compactMap { keyword, value in
      // A line break would end the comment and turn the rest into code.
      let scalars = value?.unicodeScalars.map { $0 == "\n" || $0 == "\r" ? " " : $0 }
      return scalars.map { "// \(keyword): \(String(String.UnicodeScalarView($0)))" }
    }
  }

  // MARK: Declarations

  private func print(_ declaration: Declaration, in owner: String?, indent: String) -> String {
    switch declaration {
    case .type(let type): print(type)
    case .property(let property): print(property, indent: indent)
    case .function(let function): print(function, in: owner, indent: indent)
    }
  }

  private func print(_ type: TypeDeclaration) -> String {
    var head = print(type.prelude, attributeSeparator: "\n")
    head +=
      "\(type.kind == .reference ? "final " : "")\(type.kind.rawValue) \(Self.escape(type.name))"
    if !type.conformances.isEmpty { head += ": " + type.conformances.joined(separator: ", ") }
    var text =
      type.cases.isEmpty ? "" : "case " + type.cases.map(Self.escape).joined(separator: ", ")
    if type.members.isEmpty { return text.isEmpty ? head + " {}" : "\(head) { \(text) }" }
    if !text.isEmpty { text = "\n  " + text }
    var followsStoredProperty = false
    for member in type.members {
      let isStored = member.property.map { $0.getter == nil } ?? false
      text += text.isEmpty || (isStored && followsStoredProperty) ? "\n  " : "\n\n  "
      text += print(member, in: type.name, indent: "  ")
      followsStoredProperty = isStored
    }
    return "\(head) {\(text)\n}"
  }

  private func print(_ prelude: Prelude, attributeSeparator: String = " ") -> String {
    let attributes = prelude.attributes.map { attribute in
      "@\(attribute.name)\(attribute.argument.map { "(\(Self.print($0)))" } ?? "")\(attributeSeparator)"
    }
    return (attributes + prelude.modifiers.map { $0 + " " }).joined()
  }

  private func print(_ property: PropertyDeclaration, indent: String) -> String {
    var text = print(property.prelude) + (property.isMutable ? "var " : "let ")
    text += Self.escape(property.name)
    if let type = property.type { text += ": \(Self.print(type))" }
    if let initial = property.initial { text += " = \(print(initial, indent: indent))" }
    guard let getter = property.getter else { return text }
    if let setter = property.setter {
      let inner = indent + "  "
      let (get, set) = (
        block(getter, indent: inner, room: 80), block(setter, indent: inner, room: 80)
      )
      return "\(text) {\n\(inner)get \(get)\n\(inner)set \(set)\n\(indent)}"
    }
    return "\(text) \(block(getter, indent: indent, room: Self.width - text.count - indent.count))"
  }

  private func print(_ function: FunctionDeclaration, in owner: String?, indent: String) -> String {
    var prelude = function.prelude
    if function.name == "==", isolatedTypes.contains(owner ?? "") {
      prelude.modifiers.insert("nonisolated", at: 0)
    }
    let name =
      switch function.name {
      case "init": "init"
      case "==": "func == "
      default: "func \(Self.escape(function.name))"
      }
    let parameters = function.parameters.map { parameter in
      let label = parameter.label == parameter.name ? "" : (parameter.label ?? "_") + " "
      let type = (parameter.specifiers + [Self.print(parameter.type)]).joined(separator: " ")
      let initial = parameter.initial.map { " = \(print($0, indent: indent))" } ?? ""
      return "\(label)\(Self.escape(parameter.name)): \(type)\(initial)"
    }
    var text = "\(print(prelude))\(name)(\(parameters.joined(separator: ", ")))"
    if let result = function.result { text += " -> \(Self.print(result))" }
    let room = Self.width - text.count - indent.count
    return "\(text) \(block(function.body, indent: indent, room: room))"
  }

  package static func print(_ type: TypeSyntax) -> String {
    switch type {
    case .named(let name): return escape(name)
    case .array(let element): return "[\(print(element))]"
    case .optional(let wrapped):
      if case .function = wrapped { return "(\(print(wrapped)))?" }
      return print(wrapped) + "?"
    case .function(let parameters, let result):
      return "(\(parameters.map(print).joined(separator: ", "))) -> \(print(result))"
    case .generic(let name, let argument): return "\(name)<\(print(argument))>"
    case .someView: return "some View"
    }
  }

  // MARK: Names and text

  static func escape(_ name: String) -> String {
    Token.keywords.contains(name) ? "`\(name)`" : name
  }

  /// A Swift string literal that holds exactly `text`.
  package static func quote(_ text: String) -> String { "\"\(escapeText(text))\"" }

  static func escapeText(_ text: String) -> String {
    var escaped = ""
    for scalar in text.unicodeScalars {
      switch scalar {
      case "\\", "\"": escaped += "\\\(scalar)"
      case "\n": escaped += "\\n"
      case "\r": escaped += "\\r"
      case "\t": escaped += "\\t"
      case "\0"..<" ", "\u{7F}"..."\u{9F}", "\u{2028}"..."\u{202E}", "\u{2066}"..."\u{2069}":
        escaped += "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
      default: escaped.unicodeScalars.append(scalar)
      }
    }
    return escaped
  }
}
