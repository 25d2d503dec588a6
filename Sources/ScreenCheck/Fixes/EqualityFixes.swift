import DiffModel
import Generators

/// Ways to make a `==` see what it leaves out.
struct EqualityFixes {
  private let problem: Problem
  private let program: Program
  private var scenario: Scenario { program.scenario }
  private var owner: String { problem.owner }

  init(_ problem: Problem, _ program: Program) {
    self.problem = problem
    self.program = program
  }

  /// Just the leaves that changed, or failing that the properties on the way to them.
  func adding(_ paths: [[String]]) -> [Proposal] {
    let chains = paths.map { program.fields(along: $0, from: owner) }
    guard !chains.contains(where: \.isEmpty) else { return [] }
    if chains.allSatisfy({ $0[0].isSkipped }) {
      return [unskipping(chains.map { $0[0].name }.uniqued)]
    }
    guard
      let function = scenario.members(of: owner).compactMap(\.function).first(where: {
        $0.isEquality
      })
    else { return [] }
    return (1...(chains.map(\.count).max() ?? 1)).reversed().map { length in
      let terms = chains.map {
        program.comparison(of: Array($0.prefix(length)), operands: function.parameters.map(\.name))
      }
      let test = Expr.conjunction(terms.reduce(into: []) { if !$0.contains($1) { $0.append($1) } })
      let changed = scenario.updating(owner) { type in
        type.members = type.members.map {
          $0.isEquality ? .function(Self.adding(test, to: function)) : $0
        }
      }
      return Proposal("add '\(Printer.print(test))' to \(owner)'s ==", changed)
    }
  }

  private func unskipping(_ names: [String]) -> Proposal {
    var marks: [String] = []
    let changed = names.reduce(scenario) { scenario, name in
      scenario.updating(property: name, of: owner) { property in
        marks += property.heading.attributes.filter(\.skipsEquality).map { "@" + $0.name }
        property.heading.attributes.removeAll(where: \.skipsEquality)
      }
    }
    let list = names.map { "'\($0)'" }.joined(separator: " and ")
    return Proposal("remove \(marks.uniqued.joined(separator: " and ")) from \(list)", changed)
  }

  static func adding(_ term: Expr, to function: FunctionDeclaration) -> FunctionDeclaration {
    func extending(_ test: Expr) -> Expr {
      .conjunction((test == .bool(true) ? [] : [test]) + term.conjuncts)
    }
    var result = function
    switch function.body.count == 1 ? function.body[0].kind : nil {
    case .expression(let test): result.body = [extending(test).statement]
    case .exit(let test?): result.body = [Stmt(.exit(extending(test)))]
    default:
      let refusal = [Stmt(.exit(.bool(false)))]
      result.body.insert(
        Stmt(.conditional([Condition(Expr(.prefix("!", term)))], then: refusal, otherwise: nil)),
        at: 0)
    }
    return result
  }

  /// Leaves it to a synthesized `==`, or to the comparison of members.
  var removing: [Proposal] {
    guard let info = program.type(named: owner), !info.equality.isSynthesized else { return [] }
    let synthesized = scenario.updating(owner) { type in
      type.members.removeAll { $0.isEquality }
      type.heading.attributes.removeAll { $0.name == "Equatable" }
      for (index, member) in type.members.enumerated() {
        guard var property = member.property else { continue }
        property.heading.attributes.removeAll(where: \.skipsEquality)
        type.members[index] = .property(property)
      }
    }
    let plain = synthesized.removingEquatable(around: owner).updating(owner) {
      $0.conformances.removeAll { $0 == "Equatable" }
    }
    let whole = Proposal("delete \(owner)'s == and its Equatable conformance", plain)
    return info.isView
      ? [whole]
      : [Proposal("delete \(owner)'s ==, so that Swift writes a complete one", synthesized), whole]
  }
}

extension Program {
  /// `lhs.a?.b == rhs.a?.b`, or with `===` for an object that has no `==`.
  func comparison(of path: [FieldInfo], operands: [String] = ["lhs", "rhs"]) -> Expr {
    let sides = operands.map { operand in
      path.enumerated().reduce(Expr.name(operand)) { base, step in
        let isChained = step.offset > 0 && path[step.offset - 1].type.isOptional
        return (isChained ? Expr(.chained(base)) : base).member(step.element.name)
      }
    }
    let leaf = path.last.flatMap { info(of: $0.type.withoutOptionals) }
    return .binary(
      sides[0], leaf?.isClass == true && leaf?.isEquatable == false ? .identical : .equal, sides[1])
  }
}
