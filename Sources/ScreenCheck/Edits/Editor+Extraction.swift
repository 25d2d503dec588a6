import DiffModel
import Generators

// Ways to move part of a body into a view of its own, where it can be skipped.
extension Editor {
  /// The largest parts first.
  ///
  /// - Parameter changing: Names that must stay behind, or the new view would run just as often.
  func extracting(from view: TypeInfo, keeping changing: [String]) -> [Proposal] {
    var parts: [[Stmt]] = []
    func collect(in block: [Stmt]) {
      let runs = block.split { statement in
        if case .declare = statement.kind { return true }
        let code =
          [statement]
          + view.members(neededBy: [statement]).flatMap {
            $0.property?.getter ?? $0.function?.body ?? []
          }
        return code.contains { changing.contains(where: $0.mentions) }
      }
      parts += changing.isEmpty ? block.map { [$0] } : runs.map(Array.init)
      for statement in block { Self.contents(of: statement).forEach(collect) }
    }
    let body = view.writtenMembers.first(where: \.isBody)?.property?.getter ?? []
    collect(in: body)
    // Moving all of it, or the one container around all of it, would only move the problem.
    var whole = [body]
    while let last = whole.last, last.count == 1, let inner = Self.contents(of: last[0]).first {
      whole.append(inner)
    }
    let sized = parts.filter { !whole.contains($0) }.map { part in
      (part: part, size: Printer.print([.body(part)] + view.members(neededBy: part)).utf8.count)
    }
    return sized.sorted { $0.size > $1.size }.prefix(4).flatMap { part, _ in
      [false, true].map { extracting(part, from: view, byBindings: $0) }
    }
  }

  /// The blocks in a branch, or in a container under any modifiers.
  private static func contents(of statement: Stmt) -> [[Stmt]] {
    guard case .expression(let expr) = statement.kind,
      case .call(let callee, let arguments) = expr.kind
    else { return statement.blocks }
    if case .member(let base, _) = callee.kind { return contents(of: base.statement) }
    guard callee.identifier != "Button", case .closure(let content)? = arguments.last?.value.kind
    else { return [] }
    return [content.body]
  }

  /// - Parameter byBindings: Whether to pass state so that it can be written, and not just read.
  private func extracting(_ part: [Stmt], from view: TypeInfo, byBindings: Bool) -> Proposal {
    let name = program.scenario.freeName("\(view.simpleName)Part")
    var arguments: [Argument] = []
    let members = view.members(neededBy: part).map { member -> Declaration in
      guard let field = program.fields(along: [member.name], from: view).first,
        field.wrapper != .environment
      else { return member }
      let isBound = field.wrapper == .binding || (byBindings && field.wrapper == .state)
      let wrappers = isBound ? ["Binding"] : field.observesObject ? ["ObservedObject"] : []
      arguments.append(Argument(field.name, .name(isBound ? "$" + field.name : field.name)))
      return .property(
        PropertyDeclaration(
          field.name, heading: Heading(attributes: wrappers), isMutable: !wrappers.isEmpty,
          type: program.syntax(of: field.type)))
    }
    let start = part[0].origin
    let mover = Rewriter(blocks: { block in
      guard
        let index = block.firstIndex(where: { $0.origin.position == start.position })
      else { return }
      block.replaceSubrange(
        index..<min(block.count, index + part.count),
        with: [Expr.name(name).call(arguments).statement])
    })
    var changed = source.editing(membersOf: view) { $0 = $0.map(mover.rewrite) }
    changed.append(
      .type(
        TypeDeclaration(
          .structure, name, conformances: ["View"], members: members + [.body(part)])))
    let last = part.expressions.map(\.origin.line).max() ?? start.line
    let lines = last > start.line ? "lines \(start.line) to \(last)" : "line \(start.line)"
    let inputs = arguments.compactMap(\.label).map { "'\($0)'" }.joined(separator: ", ")
    return Proposal(
      summary: "extract \(lines) into a view\(inputs.isEmpty ? "" : " that takes \(inputs)")",
      declarations: changed, obstacleInApp: Proposal.needsBuild)
  }
}

extension TypeInfo {
  /// The members that some code mentions at any remove, in the order of their declaration.
  fileprivate func members(neededBy code: [Stmt]) -> [Declaration] {
    let all = writtenMembers.filter { !$0.isBody }
    var reached: Set<String> = []
    var pending = [code]
    while let next = pending.popLast() {
      let expressions = next.expressions
      for member in all
      where expressions.contains(where: {
        $0.isProperty(member.name) || $0.isProperty("$" + member.name)
      })
        && reached.insert(member.name).inserted
      {
        pending.append(member.code)
      }
    }
    return all.filter { reached.contains($0.name) }
  }
}
