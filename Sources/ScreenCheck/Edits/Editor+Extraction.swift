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
        return view.code([statement], mentionsAnyOf: changing)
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

  /// The other way round: moves the smallest part that has all that changes, and the view's own state
  /// with it, so that the view itself no longer runs.
  func isolating(_ changing: [String], in view: TypeInfo) -> [Proposal] {
    let own = view.fields.filter { changing.contains($0.name) }
    guard own.allSatisfy({ $0.wrapper == .state && $0.initial != nil }) else { return [] }
    let body = view.writtenMembers.first(where: \.isBody)?.property?.getter ?? []
    // Going down while one statement has it all, the parts get smaller.
    var parts: [[Stmt]] = []
    var block: [Stmt]? = body
    while let current = block.take() {
      let using = current.indices.filter { view.code([current[$0]], mentionsAnyOf: changing) }
      guard let first = using.first, let last = using.last else { break }
      let part = Array(current[first...last])
      if part != body, part.allSatisfy(\.isView) { parts.append(part) }
      // State that is moved under an `if` would no longer outlive it.
      guard first == last, part[0].blocks.isEmpty || own.isEmpty else { break }
      block = Self.contents(of: part[0]).first { view.code($0, mentionsAnyOf: changing) }
    }
    return parts.suffix(2).reversed().compactMap { part in
      var proposal = extracting(part, from: view, byBindings: true, moving: own.map(\.name))
      let left = proposal.declarations.compactMap(\.type).filter { $0.name == view.name }
        .flatMap(\.members).flatMap(\.code)
      guard !left.contains(where: { changing.contains(where: $0.mentions) }) || own.isEmpty else {
        return nil
      }
      let names = changing.map { "'\($0)'" }.listed
      proposal.summary = "move \(names) and \(Self.lines(of: part)) into a view of their own"
      return proposal
    }
  }

  private static func lines(of part: [Stmt]) -> String {
    let first = part[0].origin.line
    let last = part.expressions.map(\.origin.line).max() ?? first
    return last > first ? "lines \(first) to \(last)" : "line \(first)"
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

  /// - Parameters:
  ///   - byBindings: Whether to pass state so that it can be written, and not just read.
  ///   - moving: The state that the new view is to own.
  private func extracting(
    _ part: [Stmt], from view: TypeInfo, byBindings: Bool, moving: [String] = []
  ) -> Proposal {
    let name = program.scenario.freeName("\(view.simpleName)Part")
    var arguments: [Argument] = []
    let members = view.members(neededBy: part).map { member -> Declaration in
      guard let field = program.fields(along: [member.name], from: view).first,
        field.wrapper != .environment, !moving.contains(field.name)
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
    let moved = members.filter {
      moving.contains($0.name) || view.code($0.code, mentionsAnyOf: moving)
    }
    var changed = source.editing(membersOf: view) { all in
      all = all.filter { !moved.contains($0) }.map(mover.rewrite)
    }
    changed.append(
      .type(
        TypeDeclaration(
          .structure, name, conformances: ["View"], members: members + [.body(part)])))
    let lines = Self.lines(of: part)
    let inputs = arguments.compactMap(\.label).map { "'\($0)'" }.joined(separator: ", ")
    return Proposal(
      summary: "extract \(lines) into a view\(inputs.isEmpty ? "" : " that takes \(inputs)")",
      declarations: changed, obstacleInApp: Proposal.needsBuild)
  }
}

extension Stmt {
  fileprivate var isView: Bool {
    switch kind {
    case .expression, .conditional, .selection: true
    default: false
    }
  }
}

extension TypeInfo {
  /// Whether some code has one of some names, or uses a member that does.
  fileprivate func code(_ code: [Stmt], mentionsAnyOf names: [String]) -> Bool {
    (code + members(neededBy: code).flatMap(\.code)).contains { names.contains(where: $0.mentions) }
  }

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
