import DiffModel

extension Scenario {
  /// Without what the root no longer reaches, and the parts of steps that name a view that is gone.
  package var withoutUnreachableDeclarations: Scenario {
    guard let root = header.root else { return self }
    let views = Set(viewNames)
    var (reach, inSteps) = (Reach(declarations), Mentions())
    for case .statements(let body) in steps.map(\.action) { inSteps.add(body) }
    inSteps.names.subtract(views)
    inSteps.add([root.statement])
    reach.follow(inSteps)

    var result = self
    result.declarations = declarations.compactMap(reach.keeping)
    let gone = views.subtracting(result.viewNames)
    return gone.isEmpty
      ? result : result.removingFromSteps { statement in gone.contains(where: statement.mentions) }
  }
}

/// The names in some code.
private struct Mentions {
  /// Those that can be declared at the top of a file.
  var names: Set<String> = []
  var members: Set<String> = []

  mutating func add(_ body: [Stmt]) {
    add(.function(FunctionDeclaration("", body: body)))
  }

  mutating func add(_ declaration: Declaration) {
    var found = self
    func note(_ name: String) -> TypeSyntax {
      found.names.insert(name.outermost)
      return .named(name)
    }
    let collector = Rewriter(
      expressions: { expr in
        switch expr.kind {
        case .name(let name), .infix(let name, _, _): found.names.insert(name)
        case .member(_, let name), .implicitMember(let name): found.members.insert(name)
        case .keyPath(let path): found.members.formUnion(path)
        case .type(let type), .cast(_, _, let type): _ = type.replacingNames(note)
        case .subscripted, .element: found.members.insert("subscript")
        default: break
        }
      },
      blocks: { block in
        for case .declare(_, _, let type?, _) in block.map(\.kind) { _ = type.replacingNames(note) }
      })
    _ = collector.rewrite(declaration).replacingTypeNames(note)
    self = found
  }
}

/// Follows names through declarations. What is added to a type from elsewhere, such as `View`, is
/// reached a member at a time.
private struct Reach {
  private let declared: Set<String>
  private var byName: [String: [Declaration]] = [:]
  private var byMember: [String: [Declaration]] = [:]
  private var reached: Mentions = Mentions()

  init(_ declarations: [Declaration]) {
    declared = Set(declarations.filter { $0.type?.kind != .extension }.map(\.name))
    for declaration in declarations {
      guard let added = foreignExtension(declaration) else {
        for name in Self.names(reaching: declaration) {
          byName[name, default: []].append(declaration)
        }
        continue
      }
      for member in added.members {
        var alone = added
        alone.members = [member]
        for name in Self.names(reaching: member, in: added) {
          byMember[name, default: []].append(.type(alone))
        }
      }
    }
  }

  private func foreignExtension(_ declaration: Declaration) -> TypeDeclaration? {
    declaration.type.flatMap { declared.contains($0.name.outermost) ? nil : $0 }
  }

  /// An initialiser is used by its type's name, and an operator wherever its operands are.
  private static func names(reaching declaration: Declaration, in owner: TypeDeclaration? = nil)
    -> [String]
  {
    guard let function = declaration.function else { return [declaration.name.outermost] }
    if function.isOperator { return function.parameters.compactMap(\.type.name?.outermost) }
    return [function.isInitializer ? owner?.name ?? "" : function.name]
  }

  mutating func follow(_ start: Mentions) {
    var next = start
    while !next.names.isEmpty || !next.members.isEmpty {
      reached.names.formUnion(next.names)
      reached.members.formUnion(next.members)
      let found =
        next.names.flatMap { byName[$0] ?? [] }
        + next.names.union(next.members).flatMap { byMember[$0] ?? [] }
      next = Mentions()
      for declaration in found { next.add(declaration) }
      next.names.subtract(reached.names)
      next.members.subtract(reached.members)
    }
  }

  /// What is left of a declaration.
  func keeping(_ declaration: Declaration) -> Declaration? {
    guard var added = foreignExtension(declaration) else {
      let type = declaration.type
      let isEmpty = type?.kind == .extension && type?.members == [] && type?.conformances == []
      return !isEmpty && Self.names(reaching: declaration).contains(where: reached.names.contains)
        ? declaration : nil
    }
    added.members = added.members.filter { member in
      Self.names(reaching: member, in: added).contains {
        reached.names.contains($0) || reached.members.contains($0)
      }
    }
    return added.members.isEmpty
      && !added.conformances.contains(where: { declared.contains($0) && reached.names.contains($0) }
      )
      ? nil : .type(added)
  }
}

extension String {
  /// `Outer` for `Outer.Inner`.
  fileprivate var outermost: String {
    utf8.contains(UInt8(ascii: ".")) ? String(prefix { $0 != "." }) : self
  }
}
