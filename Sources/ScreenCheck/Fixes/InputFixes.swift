import DiffModel
import Generators

/// Ways to keep one input from running its view for nothing.
struct InputFixes {
  private let program: Program
  private let influence: InfluenceAnalysis
  private let view: TypeInfo?
  private let input: FieldInfo?
  private var scenario: Scenario { program.scenario }

  init(_ problem: Problem, _ program: Program, _ influence: InfluenceAnalysis) {
    self.program = program
    self.influence = influence
    view = program.type(named: problem.view)
    input = program.fields(along: problem.path, from: problem.view).first
  }

  var removing: [Proposal] {
    guard let view, let input, !program.isUsed(input) else { return [] }
    let changed = scenario.updating(view.name) { $0.members.removeAll { $0.name == input.name } }
      .updating(callsOf: view.name) { call, arguments in
        call = Expr.name(view.name).call(arguments.filter { !Self.passes($0, to: input) })
      }
    return [Proposal("remove '\(input.name)', which nothing reads", changed)]
  }

  private static func passes(_ argument: Argument, to input: FieldInfo) -> Bool {
    argument.label == input.name
      || (argument.label == nil && argument.isTrailing && input.type.isFunction)
  }

  /// For a closure that only computes something.
  var passingValue: [Proposal] {
    guard let view, let input, case .function([], let result) = input.type, result != .void else {
      return []
    }
    let uncalled = Rewriter(expressions: { expr in
      guard case .call(let callee, []) = expr.kind,
        callee == .name(input.name) || callee == Expr.name("self").member(input.name)
      else { return }
      expr = callee
    })
    let changed = scenario.updating(property: input.name, of: view.name) {
      $0.type = program.syntax(of: result)
    }
    .updating(view.name) { $0.members = $0.members.map(uncalled.rewrite) }
    .updating(callsOf: view.name) { call, arguments in
      call = Expr.name(view.name).call(
        arguments.map {
          Self.passes($0, to: input) ? Argument(input.name, Self.result(of: $0.value)) : $0
        })
    }
    return [
      Proposal("pass '\(input.name)' as a \(program.name(of: result)), not as a closure", changed)
    ]
  }

  private static func result(of function: Expr) -> Expr {
    guard case .closure(let closure) = function.kind, closure.body.count == 1,
      closure.captures.allSatisfy({ $0.value == .name($0.name) }),
      case .expression(let value) = closure.body[0].kind
    else { return function.call() }
    return value
  }

  /// For an array or a box that is compared by its storage.
  var comparingContents: [Proposal] {
    guard let input else { return [] }
    var types: [TypeInfo] = []
    func collect(_ type: ValueType) {
      if let element = type.withoutOptionals.element { return collect(element) }
      guard let info = program.info(of: type.withoutOptionals), !info.isEquatable,
        !types.contains(where: { $0 === info })
      else { return }
      types.append(info)
      for field in info.fields { collect(field.type) }
    }
    collect(input.type)
    // Two objects that can change are not the same for having the same contents now.
    let canChange = types.contains {
      $0.isClass && ($0.observation != .unobserved || $0.fields.contains(where: \.isMutable))
    }
    guard !types.isEmpty, !canChange else { return [] }
    let changed = types.reduce(scenario) { scenario, info in
      scenario.updating(info.name, includingExtensions: false) { type in
        type.conformances.append("Equatable")
        guard info.isClass else { return }
        type.members.append(
          .function(.equality(of: info.name, .conjunction(info.fields.map { .comparing($0.name) })))
        )
      }
    }
    return [
      Proposal(
        "make \(types.map(\.name).joined(separator: " and ")) Equatable, by all properties", changed
      )
    ]
  }

  /// A `==` over the values that reach the screen, and `.equatable()` so that every profile uses it.
  var comparingWhatIsUsed: [Proposal] {
    guard let view else { return [] }
    func terms(_ path: [FieldInfo]) -> [Expr] {
      guard let field = path.last, !field.type.isFunction,
        !influence.influence(of: field, under: view).isEmpty
      else { return [] }
      if let inner = program.info(of: field.type), inner.kind == .structure, path.count < 4,
        !inner.isEquatable
          || inner.fields.contains(where: { influence.influence(of: $0, under: view).isEmpty })
      {
        return inner.fields.flatMap { terms(path + [$0]) }
      }
      return [program.comparison(of: path)]
    }
    let inputs = view.fields.filter { [.plain, .observedObject, .binding].contains($0.wrapper) }
    let test = Expr.conjunction(inputs.flatMap { terms([$0]) })
    // A view that is always equal goes stale as soon as anyone gives it an input.
    guard test != .bool(true) else { return [] }
    let changed = scenario.updating(view.name) { $0.members.removeAll { $0.isEquality } }
      .updating(view.name, includingExtensions: false) { type in
        if !view.isEquatable { type.conformances.append("Equatable") }
        type.members.append(.function(.equality(of: view.name, test)))
      }
      .removingEquatable(around: view.name)
      .updating(callsOf: view.name) { call, _ in call = call.member("equatable").call() }
    return [
      Proposal(
        "give \(view.name) a == that tests '\(Printer.print(test))', and use .equatable()", changed)
    ]
  }
}
