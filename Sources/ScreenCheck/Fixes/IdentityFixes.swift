import DiffModel
import Generators

/// Ways to give views an id that lasts as long as their data.
struct IdentityFixes {
  /// The parts of `ForEach(data, id: key) { row }`.
  private struct Loop {
    var data: Expr
    var key: [String]?
    var row: ClosureSyntax

    var expr: Expr {
      let id = key.map { [Argument("id", Expr(.keyPath($0)))] } ?? []
      return Expr.name("ForEach").call(
        [Argument(nil, data)] + id + [Argument(nil, Expr(.closure(row)), isTrailing: true)])
    }
  }

  private let problem: Problem
  private let program: Program
  private var scenario: Scenario { program.scenario }

  init(_ problem: Problem, _ program: Program) {
    self.problem = problem
    self.program = program
  }

  var stabilizing: [Proposal] {
    let dropped = Rewriter(expressions: { expr in
      guard case .call(let callee, let arguments) = expr.kind,
        case .member(let base, "id") = callee.kind,
        ([expr, callee] + arguments.map(\.value)).contains(where: { problem.isAt($0.origin) })
      else { return }
      expr = base
    }).rewrite(scenario)
    if dropped != scenario { return [Proposal("remove this .id(…)", dropped)] }
    return program.types.flatMap { type in
      guard let id = type.fields.first(where: { $0.name == "id" && $0.type == .uuid }) else {
        return [Proposal]()
      }
      return Self.keys(of: type).filter { $0 !== id }.map { key in
        let changed = scenario.updating(property: "id", of: type.name) { property in
          property = PropertyDeclaration(
            "id", isMutable: true, type: program.syntax(of: key.type),
            getter: [Expr.name(key.name).statement])
        }
        .updating(callsOf: type.name) { call, arguments in
          call = Expr.name(type.name).call(arguments.filter { $0.label != "id" })
        }
        return Proposal("use '\(key.name)' as \(type.name)'s id, if it is unique", changed)
      }
    }
  }

  var distinguishing: [Proposal] {
    let byIndex = editingLoop { loop in
      guard let element = loop.row.parameters.first?.name else { return }
      let value = loop.data.element(.name("index"))
      let declaration = Stmt(.declare(name: element, isMutable: false, type: nil, value: value))
      let row = ClosureSyntax(parameters: ["index"], body: [declaration] + loop.row.body)
      loop = Loop(data: loop.data.member("indices"), key: ["self"], row: row)
    }
    return [
      Proposal("key the rows by 'id'", editingLoop { $0.key = ["id"] }),
      Proposal("key the rows by their index", byIndex),
    ]
  }

  var keyingByElement: [Proposal] {
    let names =
      ["id"] + program.types.filter { !$0.isView }.flatMap(Self.keys).map(\.name) + ["self"]
    return names.uniqued.map { key in
      let changed = editingLoop { loop in
        var list = loop.data
        if case .binary(.halfOpenRange, _, let end) = list.kind { list = end }
        guard case .member(let base, _) = list.kind else { return }
        let element = base.element(.name(loop.row.parameters.first?.name ?? "$0"))
        let body = Rewriter(expressions: { if $0 == element { $0 = .name("element") } }).rewrite(
          loop.row.body)
        loop = Loop(data: base, key: [key], row: ClosureSyntax(parameters: ["element"], body: body))
      }
      return Proposal("loop over the elements, with 'id: \\.\(key)'", changed)
    }
  }

  /// The properties that could be an id, constants first.
  private static func keys(of type: TypeInfo) -> [FieldInfo] {
    let fields = type.fields.filter { [.string, .int, .uuid].contains($0.type) }
    return fields.filter { !$0.isMutable } + fields.filter(\.isMutable)
  }

  private func editingLoop(_ edit: @escaping (inout Loop) -> Void) -> Scenario {
    Rewriter(expressions: { expr in
      guard case .call(let callee, let arguments) = expr.kind, callee.identifier == "ForEach",
        problem.isAt(expr.origin) || problem.isAt(callee.origin),
        case .closure(let row)? = arguments.last?.value.kind
      else { return }
      var loop = Loop(data: arguments[0].value, row: row)
      if case .keyPath(let key)? = arguments.first(where: { $0.label == "id" })?.value.kind {
        loop.key = key
      }
      edit(&loop)
      expr = Expr(loop.expr.kind, at: expr.origin)
    }).rewrite(scenario)
  }
}
