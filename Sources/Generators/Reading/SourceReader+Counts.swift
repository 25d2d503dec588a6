import DiffModel

// The rule about how many rows are built, restated from the syntax.
extension SourceReader {
  /// - Parameter row: The closure that makes one.
  func builtRows(of count: Int, _ row: ClosureSyntax?, of owner: TypeInfo?, in stack: StackKind)
    throws -> Int
  {
    guard stack.isLazy, count > program.viewport else { return count }
    guard stack == .list else { return program.viewport }
    return try viewCount(of: row?.body ?? [], in: owner) == nil ? count : program.viewport
  }

  /// Nil if the number can vary.
  private func viewCount(of block: [Stmt], in owner: TypeInfo?, depth: Int = 0) throws -> Int? {
    guard depth < 8 else { throw Declined(construct: "so deep a row") }
    var total = 0
    for statement in block {
      guard let count = try viewCount(of: statement, in: owner, depth: depth) else { return nil }
      total += count
    }
    return total
  }

  private func viewCount(of statement: Stmt, in owner: TypeInfo?, depth: Int) throws -> Int? {
    var arms = statement.blocks
    switch statement.kind {
    case .expression(let view): return try viewCount(of: view, in: owner, depth: depth)
    case .conditional(_, _, nil): arms.append([])
    case .conditional, .selection: break
    default: return 0
    }
    let counts = try arms.map { try viewCount(of: $0, in: owner, depth: depth) }
    return counts.allSatisfy { $0 == counts[0] } ? counts[0] : nil
  }

  private func viewCount(of view: Expr, in owner: TypeInfo?, depth: Int) throws -> Int? {
    // Both arms have one type.
    if case .ternary(_, let arm, _) = view.kind {
      return try viewCount(of: arm, in: owner, depth: depth)
    }
    if let (base, name, _) = view.modifierCall, base.identifier != "self" {
      return name == "modifier" ? 1 : try viewCount(of: base, in: owner, depth: depth)
    }
    guard case .call(let callee, let arguments) = view.kind, let name = callee.identifier,
      name.first?.isUppercase == true
    else { return try viewCount(ofMember: view, in: owner, depth: depth) }
    switch name {
    case "AnyView", "ForEach": return nil
    case "EmptyView": return 0
    case "Group":
      return try viewCount(of: arguments[0].value.closure?.body ?? [], in: owner, depth: depth)
    case "EquatableView": return try viewCount(of: arguments[0].value, in: owner, depth: depth)
    default:
      guard let type = program.type(named: name), type.role == .view else { return 1 }
      let body = try declaration(named: "body", in: type)?.property?.getter
      return try viewCount(of: body ?? [], in: type, depth: depth + 1)
    }
  }

  /// A helper counts as what it builds, and stored content as one view.
  private func viewCount(ofMember use: Expr, in owner: TypeInfo?, depth: Int) throws -> Int? {
    let callee = if case .call(let callee, _) = use.kind { callee } else { use }
    guard let owner, let name = callee.lastName,
      let member = try declaration(named: name, in: owner),
      let body = member.function?.body ?? member.property?.getter
    else { return 1 }
    guard (member.function?.result ?? member.property?.type) != .named("AnyView") else {
      return nil
    }
    return try viewCount(of: body, in: owner, depth: depth + 1)
  }
}
