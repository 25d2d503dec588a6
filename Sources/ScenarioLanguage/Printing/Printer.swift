/// Writes a scenario as the Swift file that a person would have written.
package struct Printer {
  /// Whether everything must stay on one line, as in a directive.
  let isInline: Bool
  /// Whether even a short block gets lines of its own, so that a line does not change with its neighbours.
  private(set) var expandsBlocks: Bool = false
  /// Types whose `==` is on the main actor unless it says otherwise.
  private(set) var isolatedTypes: Set<String> = []
  /// The names that some type inherits from, which therefore cannot be final.
  private(set) var inheritedNames: Set<String> = []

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
    if scenario.importsEquatable { imports.insert("Equatable", at: 0) }
    if mentions("@Observable") { imports.insert("Observation", at: 0) }
    if mentions("Cancellable") { imports.insert("Combine", at: 0) }
    if mentions("UUID") || mentions("Date") { imports.insert("Foundation", at: 0) }
    let top = headerLines(scenario.header) + imports.map { "import \($0)" }
    let sections = [top.joined(separator: "\n"), program, script.joined(separator: "\n")]
    return sections.filter { !$0.isEmpty }.joined(separator: "\n\n") + "\n"
  }

  package static func print(_ declarations: [Declaration], expandingBlocks: Bool = false) -> String
  {
    var printer = Printer(isInline: false)
    printer.expandsBlocks = expandingBlocks
    for case .type(let type) in declarations where type.isView || type.heading.has("MainActor") {
      printer.isolatedTypes.insert(type.name)
    }
    func noteSuperclasses(in declarations: [Declaration]) {
      for case .type(let type) in declarations {
        if type.kind == .reference, let first = type.conformances.first?.split(separator: ".").last
        {
          printer.inheritedNames.insert(String(first))
        }
        noteSuperclasses(in: type.members)
      }
    }
    noteSuperclasses(in: declarations)
    return declarations.map { printer.print($0, in: nil, indent: "") }.joined(separator: "\n\n")
  }

  package static func print(_ expr: Expr) -> String {
    Printer(isInline: true).print(expr, indent: "")
  }

  static func print(_ arguments: [Argument]) -> String {
    arguments.map { ($0.label.map { "\($0): " } ?? "") + print($0.value) }.joined(separator: ", ")
  }

  package static func print(_ action: Step.Action) -> String {
    switch action {
    case .tap(let label): "tap \(quote(label))"
    case .tapAt(let position): "tap [\(position)]"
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

  package static func line(_ expectation: Expectation) -> String {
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

  // MARK: Names and text

  static func escape(_ name: String) -> String {
    Keywords.all.contains(name) && name != "super" ? "`\(name)`" : escapeRaw(name)
  }

  /// For a name such as `100` or `dark-red`, which needs its backticks even after a dot.
  static func escapeRaw(_ name: String) -> String {
    guard let first = name.unicodeScalars.first, !name.isOperator else { return name }
    let isPlain = name.unicodeScalars.allSatisfy { $0.continuesName || $0 == "." || $0 == "#" }
    return isPlain && !("0"..."9").contains(first) ? name : "`\(name)`"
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
