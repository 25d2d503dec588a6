import DiffModel
import Generators

// Ways to make a representable's update method pass on an input.
extension Editor {
  private func editingUpdate(
    of view: TypeInfo, in source: [Declaration], _ edit: (inout FunctionDeclaration) -> Void
  ) -> [Declaration] {
    source.editing(membersOf: view) { members in
      for index in members.indices {
        guard var update = members[index].function,
          RepresentableMethod(named: update.name) == .update, !update.parameters.isEmpty
        else { continue }
        for (position, name) in ["view", "context"].enumerated()
        where update.parameters.indices.contains(position)
          && update.parameters[position].name == "_"
        {
          update.parameters[position].name = name
        }
        edit(&update)
        members[index] = .function(update)
      }
    }
  }

  func updatingPlatformView(of view: TypeInfo, for inputs: [FieldInfo]) -> Proposal {
    let make = view.declarations.flatMap(\.members).compactMap(\.function).first {
      RepresentableMethod(named: $0.name) == .make
    }
    var (made, copied): (String?, [Stmt]) = (nil, [])
    if case .exit(let result?)? = make?.body.last?.kind { made = result.identifier }
    let originals = (make?.body ?? []).filter { statement in
      guard case .assign(let target, nil, _) = statement.kind else { return false }
      return target.root.identifier == made && inputs.contains { statement.mentions($0.name) }
    }
    var updated = ""
    let changed = editingUpdate(of: view, in: source) { update in
      let name = update.parameters[0].name
      updated = name
      copied = Rewriter(expressions: {
        if $0.identifier != nil, $0.identifier == made { $0.kind = .name(name) }
      }).rewrite(originals)
      update.body += copied
    }
    return Proposal(
      summary: "add '\(Printer.print(.statements(copied)))' to its update method",
      declarations: copied.isEmpty ? source : changed,
      obstacle: make.flatMap {
        obstacle(toRepeating: originals, of: $0, on: made ?? "", as: updated)
      })
  }

  /// Whether lines of the make method mean the same, and no more, when they run alone in each update.
  private func obstacle(
    toRepeating lines: [Stmt], of make: FunctionDeclaration, on made: String, as updated: String
  ) -> String? {
    var locals: [String: Expr] = [:]
    for statement in make.body.dropLast() {
      switch statement.kind {
      case .declare(let name, _, _, let value): locals[name] = value
      case .assign, .expression: break
      default: return "\(make.name) has branches, which that line would leave out"
      }
    }
    guard locals[made]?.root.identifier == make.result?.name else {
      return "the update method may not know the view by the type that \(make.name) makes"
    }
    for case .assign(let target, _, let value) in lines.map(\.kind) {
      let names = [value.statement].expressions.compactMap(\.identifier)
      if let name = names.first(where: { locals[$0] != nil || $0 == updated || $0 == "context" }) {
        return "'\(name)' would mean something else in the update method"
      }
      if make.body.assigned.count(where: { $0 == target }) > 1 {
        return "\(make.name) sets that more than once"
      }
    }
    return nil
  }

  func updatingCoordinator(_ field: FieldInfo, of view: TypeInfo) -> Proposal {
    let own = view.fields.first { $0.name == field.name }
    let prefix =
      field.wrapper == .binding
      ? nil : own?.wrapper == .binding && own?.type != field.type ? "$" : ""
    let value =
      program.info(of: field.type) === view
      ? "self" : own.flatMap { own in prefix.map { $0 + own.name } }
    guard let value, !field.isPrivatelySet else {
      return Proposal(summary: "", declarations: source)
    }
    let mutable = source.editing(field) { $0.isMutable = true }
    var added: [Stmt] = []
    let changed = editingUpdate(of: view, in: mutable) { update in
      added = [
        .assign(
          Expr.name(update.parameters[update.parameters.count - 1].name).member("coordinator")
            .member(field.name), .name(value))
      ]
      update.body = added + update.body
    }
    return Proposal(
      summary:
        "\(field.isMutable ? "" : "make '\(field.name)' a var, and ")add '\(Printer.print(.statements(added)))' to its update method",
      declarations: changed,
      obstacle: value == own?.name && own?.type != field.type
        ? "the coordinator's '\(field.name)' has another type than the view's" : nil)
  }
}
