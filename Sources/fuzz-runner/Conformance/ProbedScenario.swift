import DiffModel
import Generators
import ScreenCheck

/// A scenario as Swift that can share a file with others, with its macros expanded and its probes in.
struct ProbedScenario: Sendable {
  let number: Int
  let source: String
  let frames: Int
  let words: Set<String>

  var namespace: String { "_Scenario\(number)" }

  init(_ program: Program, number: Int, profile: Profile = .measured) {
    self.number = number
    frames = program.steps.count + 1
    words = program.scenario.apiWords
    source =
      Instrumenter(
        program: program, number: number, hasLazyRows: Feature.lazyContainers.isNamed(in: words),
        countedViews: Self.viewsToTellApart(in: program, under: profile)
      ).source
  }

  /// The types that a step names, and of which more than one view is live at some time.
  private static func viewsToTellApart(in program: Program, under profile: Profile) -> Set<String> {
    var named: Set<String> = []
    for case .statements(let body) in program.scenario.steps.map(\.action) {
      named.formUnion(body.expressions.compactMap(\.identifier))
    }
    var repeated: Set<String> = []
    let simulation = try? Simulation(program, profile: profile) { simulation, _ in
      let names = simulation.screen.allViews.map { program.types[$0.type].name }
      repeated.formUnion(Dictionary(grouping: names, by: \.self).filter { $1.count > 1 }.keys)
    }
    _ = program.steps.prefix { (try? simulation?.take($0)) != nil }
    return named.intersection(repeated)
  }
}

/// Rewrites a scenario's views so that they report their runs.
private struct Instrumenter {
  let program: Program
  let number: Int
  let hasLazyRows: Bool
  let countedViews: Set<String>
  private var namespace: String { "_Scenario\(number)" }

  var source: String {
    let scenario = callRewriter.rewrite(program.scenario)
    var (inside, outside): ([Declaration], [Declaration]) = ([], [])
    for declaration in scenario.declarations {
      switch declaration {
      case .type(let type) where type.name == "EnvironmentValues":
        let (keys, entries) = expandingEntries(in: type)
        inside += keys
        outside.append(qualified(entries))
      case .type(let type) where type.kind != .extension:
        let (whole, initializers) = merging(type, in: scenario)
        inside.append(.type(probing(whole)))
        if !initializers.members.isEmpty { outside.append(qualified(initializers)) }
      case .type: break
      default: inside.append(declaration.updatingHeading { $0.modifiers = ["static"] })
      }
    }
    let members = [Printer.print(inside), player(of: scenario)].joined(separator: "\n\n")
    let indented = members.split(separator: "\n", omittingEmptySubsequences: false).map {
      $0.isEmpty ? "" : "  " + $0
    }
    let place = scenario.file.map { "// \(Printer.quote($0.name))\n" } ?? ""
    let extensions = outside.isEmpty ? "" : "\n\n" + Printer.print(outside)
    return "\(place)enum \(namespace) {\n\(indented.joined(separator: "\n"))\n}\(extensions)"
  }

  // MARK: Probes

  private var callRewriter: Rewriter {
    let keys = Set(program.environmentKeys.filter { !$0.holdsObject }.map(\.name))
    let ownRandom = program.types.contains { $0.methods.contains { $0.name == "random" } }
    return Rewriter(
      expressions: { expr in
        if case .call(let callee, []) = expr.kind, let name = callee.identifier,
          ["UUID", "Date"].contains(name)
        {
          expr = Expr.name("_Probe").member(name.lowercased()).call()
        }
        guard case .call(let callee, var arguments) = expr.kind else { return }
        switch callee.kind {
        case .member(let base, let name) where name == "onTapGesture" || name == "disabled":
          expr = base.member("_" + name).call(arguments)
        case .member(let base, "random") where ["Int", "Double", "Bool"].contains(base.identifier):
          expr = base.member("_random").call(arguments)
        case .implicitMember("random") where !ownRandom:
          expr = Expr(.implicitMember("_random")).call(arguments)
        case .member(_, "environment"):
          guard case .keyPath(let path)? = arguments.first?.value.kind, keys.contains(path[0])
          else { return }
          arguments[0].value = Expr(.keyPath([entryName(path[0])]))
          expr = callee.call(arguments)
        default: break
        }
      },
      blocks: { block in
        block.removeAll { statement in
          let call = Expr.name("Self").member("_printChanges").call()
          if case .declare("_", _, _, call) = statement.kind { return true }
          return statement == call.statement
        }
      })
  }

  /// The body becomes a helper, which changes nothing, and the new one reports that it ran.
  private func probing(_ original: TypeDeclaration) -> TypeDeclaration {
    var type = original
    type.members = type.members.flatMap { member -> [Declaration] in
      if let function = member.function { return probing(function, of: original) }
      guard var property = member.property else { return [member] }
      for (index, attribute) in property.heading.attributes.enumerated()
      where attribute.name == "Environment" {
        guard case .keyPath(let path)? = attribute.argument?.kind else { continue }
        property.heading.attributes[index].arguments[0].value = Expr(.keyPath(path.map(entryName)))
      }
      guard type.isView, property.name == "body", let getter = property.getter else {
        return [.property(property)]
      }
      (property.name, property.getter) = ("_content", drawing(getter))
      property.heading = Heading(
        attributes: getter.contains(where: \.containsReturn) ? [] : ["ViewBuilder"])
      let body = PropertyDeclaration(
        "body", isMutable: true, type: .someView,
        getter: [probe(.name("_content"), in: type)])
      return [.property(property), .property(body)]
    }
    return type
  }

  /// The same for a modifier's body. A representable's update only counts itself.
  private func probing(_ function: FunctionDeclaration, of type: TypeDeclaration) -> [Declaration] {
    var (original, probed) = (function, function)
    let role = program.type(named: type.name)?.role
    if role == .representable, function.name.hasPrefix("update"),
      function.parameters.last?.label == "context"
    {
      probed.body.insert(
        Expr.name("_Probe").member("count").call(.string(type.name)).statement, at: 0)
    }
    guard role == .modifier, function.name == "body", let content = function.parameters.first else {
      return [.function(probed)]
    }
    (original.name, original.body) = ("_content", drawing(function.body))
    original.heading = Heading(
      attributes: function.body.contains(where: \.containsReturn) ? [] : ["ViewBuilder"])
    let call = Expr.name(original.name).call([Argument(content.label, .name(content.name))])
    probed.body = [probe(call, in: type)]
    return [.function(original), .function(probed)]
  }

  /// An empty body gets the probes' own `EmptyView`, so that the engine has a reason to run it.
  private func drawing(_ body: [Stmt]) -> [Stmt] {
    body.isEmpty ? [Expr.name("EmptyView").call().statement] : body
  }

  private func probe(_ content: Expr, in type: TypeDeclaration) -> Stmt {
    let name = countedViews.contains(type.name) ? "ranAmongOthers" : "ran"
    let arguments = [.name("self"), .string(type.name), content].map { Argument(nil, $0) }
    return Expr.name("_Probe").member(name).call(arguments).statement
  }

  private func player(of scenario: Scenario) -> String {
    let root = scenario.header.root ?? Expr.name(program.impliedRoot ?? "").call()
    let steps = scenario.steps.map { "      \(step($0.action)),\n" }.joined()
    return """
      @MainActor static func _play() {
        _Probe.play(
          \(number), in: Self.self, viewport: \(program.viewport), hasLazyRows: \(hasLazyRows),
          root: { \(Printer.print(root)) },
          steps: [
      \(steps)    ])
      }
      """
  }

  private func step(_ action: Step.Action) -> String {
    if case .tapAt(let position) = action { return ".tapAt(\(position))" }
    guard case .statements(let body) = action else {
      return ".tap(\(Printer.print(action).dropFirst("tap ".count)))"
    }
    let views = Set(program.types.filter(\.isView).map(\.name))
    var needs: [String] = []
    func live(_ view: String, _ index: Expr) -> Expr {
      if case .int(let position) = index.kind {
        needs.append("(\(Printer.print(.name(view) as Expr)).self, \(position))")
      }
      return Expr.name("_Probe").member("live").call([
        Argument(nil, Expr.name(view).member("self")), Argument(nil, index),
      ])
    }
    let finder = Rewriter(expressions: { expr in
      switch expr.kind {
      case .element(let base, let index):
        if let view = base.identifier, views.contains(view) { expr = live(view, index) }
      case .member(let base, let name):
        guard let view = base.identifier, views.contains(view), !isStatic(name, of: view) else {
          return
        }
        expr = live(view, .int(0)).member(name)
      default: break
      }
    })
    let statements = Printer.print(Step.Action.statements(finder.rewrite(body)))
    return ".write(needs: [\(needs.uniqued.joined(separator: ", "))]) { \(statements) }"
  }

  private func isStatic(_ name: String, of type: String) -> Bool {
    program.scenario.members(of: type).contains {
      $0.name == name && ($0.property?.heading ?? $0.function?.heading)?.isStatic == true
    }
  }

  // MARK: Macros

  private func expandingEquatable(in type: inout TypeDeclaration) {
    guard type.heading.has("Equatable"), let info = program.type(named: type.name) else { return }
    type.heading.attributes.removeAll { $0.name == "Equatable" }
    type.conformances = (type.conformances + ["Equatable"]).uniqued
    type.members = type.members.map {
      $0.updatingHeading { $0.attributes.removeAll { $0.name == "SkipEquatable" } }
    }
    let terms = info.fields.filter(info.equalityCovers).map { Expr.comparing($0.name) }
    type.members.append(.function(.equality(of: type.name, .conjunction(terms))))
  }

  /// All scenarios extend the one `EnvironmentValues`.
  private func entryName(_ name: String) -> String { "\(name)_\(number)" }

  private func expandingEntries(in original: TypeDeclaration) -> (
    keys: [Declaration], entries: TypeDeclaration
  ) {
    var (keys, type): ([Declaration], TypeDeclaration) = ([], original)
    type.members = original.members.compactMap(\.property).map { entry in
      let valueType = program.environmentKeys.first { $0.name == entry.name }.map {
        program.syntax(of: $0.type)
      }
      var property = PropertyDeclaration(
        entryName(entry.name), isMutable: true, type: valueType, getter: entry.getter)
      property.setter = entry.setter
      guard entry.heading.has("Entry") else { return .property(property) }
      let key = "_Key_\(entry.name)"
      let fallback = PropertyDeclaration(
        "defaultValue", heading: Heading(modifiers: ["static"]), isMutable: false, type: valueType,
        initial: entry.initial ?? Expr(.nilLiteral))
      keys.append(
        .type(
          TypeDeclaration(
            .structure, key, conformances: ["EnvironmentKey"], members: [.property(fallback)])))
      let place = Expr.name("self").element(Expr.name(namespace).member(key).member("self"))
      (property.getter, property.setter) = ([place.statement], [.assign(place, .name("newValue"))])
      return .property(property)
    }
    return (keys, type)
  }

  // MARK: The namespace

  /// An extension cannot be nested, so its members move into the type. A struct's initialisers stay
  /// outside, or it would lose its memberwise one. Steps reach what is private.
  private func merging(_ original: TypeDeclaration, in scenario: Scenario) -> (
    TypeDeclaration, initializers: TypeDeclaration
  ) {
    var type = original
    var initializers = TypeDeclaration(.extension, "\(namespace).\(original.name)")
    for case .type(let addition) in scenario.declarations
    where addition.kind == .extension && addition.name == type.name {
      type.conformances += addition.conformances
      for member in addition.members {
        if member.isInitializer, type.kind == .structure {
          initializers.members.append(member)
        } else {
          type.members.append(member)
        }
      }
    }
    func open(_ heading: inout Heading) {
      heading.modifiers.removeAll { $0.contains("private") || $0 == "public" }
    }
    open(&type.heading)
    type.members = type.members.map { $0.updatingHeading(open) }
    initializers.members = initializers.members.map { $0.updatingHeading(open) }
    expandingEquatable(in: &type)
    return (type, initializers)
  }

  /// What is outside the namespace has to name it.
  private func qualified(_ addition: TypeDeclaration) -> Declaration {
    let owner = addition.name.split(separator: ".").last.map(String.init) ?? ""
    let shadowed =
      program.scenario.members(of: owner).map(\.name)
      + addition.members.compactMap(\.function).flatMap(\.parameters).map(\.name)
    let declared = Set(program.scenario.declarations.map(\.name)).subtracting(
      shadowed + ["EnvironmentValues"])
    return Rewriter(expressions: { expr in
      if let name = expr.identifier, declared.contains(name) {
        expr = Expr.name(namespace).member(name)
      }
    }).rewrite(.type(addition)).replacingTypeNames {
      .named(declared.contains($0) ? "\(namespace).\($0)" : $0)
    }
  }
}

extension Declaration {
  fileprivate func updatingHeading(_ update: (inout Heading) -> Void) -> Declaration {
    switch self {
    case .type, .alias, .skipped: return self
    case .property(var property):
      update(&property.heading)
      return .property(property)
    case .function(var function):
      update(&function.heading)
      return .function(function)
    }
  }
}
