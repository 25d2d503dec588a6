import DiffModel
import Generators

// Finding and editing a type's members, in whichever of its extensions they are.
extension Scenario {
  package func members(of type: String) -> [Declaration] {
    types.filter { $0.type.name == type }.flatMap(\.type.members)
  }

  /// `start`, and the members that they mention at any remove, in the order of their declaration.
  func members(of type: String, reachedFrom start: [Declaration]) -> [Declaration] {
    let all = members(of: type)
    var (reached, pending) = (Set(start.map(\.name)), start)
    while let member = pending.popLast() {
      var names = member.mentions
      _ = Rewriter(expressions: {
        if case .member(let base, let name) = $0.kind, base.identifier == "self" {
          names.insert(name)
        }
      }).rewrite(member)
      pending += all.filter {
        (names.contains($0.name) || names.contains("$" + $0.name))
          && reached.insert($0.name).inserted
      }
    }
    return all.filter { reached.contains($0.name) }
  }

  /// Edits the declaration of a type, and with `includingExtensions` each extension too.
  func updating(
    _ name: String, includingExtensions: Bool = true, _ update: (inout TypeDeclaration) -> Void
  ) -> Scenario {
    types.filter { $0.type.name == name && (includingExtensions || $0.type.kind != .extension) }
      .reduce(self) { $0.updatingType(at: $1.index, update) }
  }

  func updating(
    property name: String, of owner: String, _ update: (inout PropertyDeclaration) -> Void
  ) -> Scenario {
    updating(owner) { type in
      for (index, member) in type.members.enumerated() {
        guard var property = member.property, property.name == name else { continue }
        update(&property)
        type.members[index] = .property(property)
      }
    }
  }

  /// Edits each call of a type's initialiser.
  func updating(callsOf type: String, _ update: @escaping (inout Expr, [Argument]) -> Void)
    -> Scenario
  {
    Rewriter(expressions: { expr in
      if case .call(let callee, let arguments) = expr.kind, callee.identifier == type {
        update(&expr, arguments)
      }
    }).rewrite(self)
  }

  /// With no `.equatable()` or `EquatableView` around a view.
  func removingEquatable(around view: String) -> Scenario {
    func builds(_ expr: Expr) -> Bool {
      if case .call(let callee, _) = expr.kind { callee.identifier == view } else { false }
    }
    return Rewriter(expressions: { expr in
      guard case .call(let callee, let arguments) = expr.kind else { return }
      if case .member(let base, "equatable") = callee.kind, builds(base) { expr = base }
      if callee.identifier == "EquatableView", let content = arguments.first?.value, builds(content)
      {
        expr = content
      }
    }).rewrite(self)
  }
}
