import DiffModel
import Generators

// Passes that cut much at once. An app's slice has thousands of lines, so each try is costly.
extension Edits {
  /// Empties the bodies of many views at once, since few of them are on the way to a problem.
  static func emptyBodies(_ scenario: Scenario) -> [Edit] {
    let views = scenario.types.filter {
      $0.type.members.contains { $0.isBody && $0 != $0.stubbed }
    }
    return runs(in: views.count).map { run in
      {
        views[run].reduce(scenario) { scenario, view in
          scenario.updatingType(at: view.index) {
            $0.members = $0.members.map { $0.isBody ? $0.stubbed : $0 }
          }
        }
      }
    }
  }

  /// Drops statements and modifiers from bodies alone, since that leaves most other code unused.
  static func dropViews(_ scenario: Scenario) -> [Edit] {
    scenario.types.flatMap { index, type in
      type.members.indices.filter {
        type.members[$0].buildsViews
      }.flatMap { position in
        let alone = Scenario(declarations: [type.members[position]])
        return (dropStatements(alone) + dropViewModifiers(alone)).map { edit in
          { scenario.updatingType(at: index) { $0.members[position] = edit().declarations[0] } }
        }
      }
    }
  }

  private static func dropViewModifiers(_ scenario: Scenario) -> [Edit] {
    editingBlocks(of: scenario) { block in
      block.indices.compactMap { index in
        guard case .expression(let view) = block[index].kind,
          let bare = sequence(first: view, next: \.base).dropFirst().filter(\.isCall).last
        else { return nil }
        var variant = block
        variant[index] = bare.statement
        return variant
      }
    }
  }

  /// Drops the members that no other code names, a type at a time.
  static func dropUnmentionedMembers(_ scenario: Scenario) -> [Edit] {
    let names = scenario.mentionedNames().union([
      "body", "==", "init", "subscript", "hash", "id", "defaultValue",
    ])
    func isUnmentioned(_ member: Declaration) -> Bool {
      (member.property != nil || member.function != nil) && !names.contains(member.name)
    }
    return allThenEach(
      scenario.types.filter { $0.type.members.contains(where: isUnmentioned) }.map(\.index),
      in: scenario
    ) { index, scenario in
      scenario.updatingType(at: index) { $0.members.removeAll(where: isUnmentioned) }
    }
  }

  /// Drops every modifier that has no closure and that the model gives no meaning to.
  static func dropStyling(_ scenario: Scenario) -> [Edit] {
    let plain = Rewriter(blocks: { block in
      for index in block.indices {
        guard case .expression(let view) = block[index].kind else { continue }
        block[index].kind = .expression(unstyled(view))
      }
    })
    let views = scenario.types.filter { $0.type.members.contains(where: \.buildsViews) }.map(
      \.index)
    return runs(in: views.count).map { run in
      {
        views[run].reduce(scenario) { scenario, index in
          scenario.updatingType(at: index) {
            $0.members = $0.members.map { $0.buildsViews ? plain.rewrite($0) : $0 }
          }
        }
      }
    }
  }

  private static func unstyled(_ view: Expr) -> Expr {
    guard case .call(let callee, let arguments) = view.kind,
      case .member(let base, let name) = callee.kind, base.isCall
    else { return view }
    let inner = unstyled(base)
    guard
      Frameworks.modifiers[name] == .modelled
        || arguments.contains(where: { $0.value.closure != nil })
    else {
      return inner
    }
    return Expr(.call(Expr(.member(inner, name), at: callee.origin), arguments), at: view.origin)
  }

  /// Drops the stored properties that only initialisers name, with the arguments that set them.
  static func dropUnreadProperties(_ scenario: Scenario) -> [Edit] {
    let readers = scenario.types.reduce(scenario) { scenario, entry in
      scenario.updatingType(at: entry.index) { $0.members.removeAll { $0.isInitializer } }
    }
    let read = readers.mentionedNames(includingLabels: false).union(["id"])
    func unread(in type: TypeDeclaration) -> [String] {
      type.members.compactMap(\.property).filter { $0.getter == nil && !read.contains($0.name) }
        .map(\.name)
    }
    return allThenEach(scenario.types.filter { !unread(in: $0.type).isEmpty }, in: scenario) {
      entry, scenario in
      let names = unread(in: entry.type)
      return drop(
        names, of: entry.type.name,
        in: scenario.updatingType(at: entry.index) {
          $0.members.removeAll { names.contains($0.name) }
        }, at: entry.index)
    }
  }
}

extension Declaration {
  fileprivate var buildsViews: Bool {
    isBody || property?.type == .someView || function?.result == .someView
  }
}

extension Scenario {
  /// Every name and label in its code, also without any `$` or `_` at the start.
  func mentionedNames(includingLabels: Bool = true) -> Set<String> {
    var names: Set<String> = []
    _ = Rewriter(expressions: { expr in
      switch expr.kind {
      case .name(let name), .member(_, let name), .implicitMember(let name):
        names.formUnion([name, String(name.drop { $0 == "$" || $0 == "_" })])
      case .keyPath(let path): names.formUnion(path)
      case .call(_, let arguments) where includingLabels:
        names.formUnion(arguments.compactMap(\.label))
      default: break
      }
    }).rewrite(self)
    return names
  }
}
