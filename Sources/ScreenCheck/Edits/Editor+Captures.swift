import DiffModel

// Ways to keep a closure from capturing a whole view.
extension Editor {
  /// Gives each closure a capture list of the view's properties that it uses.
  ///
  /// State that can change is captured as a binding, so that the closure still sees it as it is now.
  func capturingOnlyWhatIsUsed(by closures: [FunctionIndex]) -> [Proposal] {
    var changed = source
    var lists: [String] = []
    for function in closures.map({ program.functions[$0] }) {
      guard let view = function.owner, view.isView, let narrow = narrowed(function, in: view) else {
        continue
      }
      let rewriter = Rewriter(expressions: { expr in
        guard expr.closure != nil, expr.origin.position == function.origin.position else { return }
        expr.kind = .closure(narrow)
      })
      changed = changed.editing(membersOf: view) { $0 = $0.map(rewriter.rewrite) }
      lists.append("'{ \(Printer.print(narrow.captures)) in … }'")
    }
    guard !lists.isEmpty else { return [] }
    let summary =
      "capture only what \(lists.count == 1 ? "it" : "each") uses: \(lists.uniqued.listed)"
    return [Proposal(summary: summary, declarations: changed)]
  }

  /// Nil if the closure needs `self` for more than stored properties.
  private func narrowed(_ function: FunctionInfo, in view: TypeInfo) -> ClosureSyntax? {
    guard var closure = function.syntax, closure.captures.isEmpty else { return nil }
    let all = closure.body.expressions
    let used = view.fields.filter { field in all.contains { $0.isProperty(field.name) } }
    let locals = closure.declaredNames.union(function.captures.map(\.name))
    guard !used.isEmpty, used.allSatisfy({ !locals.contains($0.name) && $0.canBeCaptured }) else {
      return nil
    }
    let bound = used.filter {
      $0.wrapper == .binding || $0.isKeptOutside || $0.storage != nil
        || ($0.wrapper == .state && !index.writers(of: $0).isEmpty)
    }
    closure.body = Rewriter(expressions: { expr in
      guard let field = used.first(where: { expr.isProperty($0.name) }) else { return }
      let name = Expr(.name(field.name), at: expr.origin)
      expr.kind = bound.contains { $0 === field } ? .member(name, "wrappedValue") : name.kind
    }).rewrite(closure.body)
    closure.captures = used.map { field in
      .init(field.name, .name((bound.contains { $0 === field } ? "$" : "") + field.name))
    }
    let others = view.writtenMembers.filter { !$0.heading.isStatic && $0.type == nil }.map(\.name)
      .filter { name in !used.contains { $0.name == name } }
    let needsSelf = Set(["self"] + others + view.fields.flatMap { ["$" + $0.name, "_" + $0.name] })
    return closure.body.expressions.compactMap(\.identifier).contains(where: needsSelf.contains)
      ? nil : closure
  }
}

extension FieldInfo {
  /// Whether it is known what reading it early, or through its binding, would do.
  fileprivate var canBeCaptured: Bool {
    gap == nil && !isFetched && !isWrapperStorage && lazyInitial == nil && liftedFrom == nil
      && observers == nil
  }
}

extension ClosureSyntax {
  /// Each name that is declared in it at any depth, or that is in a pattern and so may be.
  fileprivate var declaredNames: Set<String> {
    let closures = [self] + body.expressions.compactMap(\.closure)
    var names = closures.flatMap { $0.parameters.map(\.name) + $0.captures.map(\.name) }
    var patterns: [Expr] = []
    for statement in body.statements {
      switch statement.kind {
      case .declare(let name, _, _, _): names.append(name)
      case .local(let declaration):
        names += [declaration.name] + (declaration.function?.parameters.map(\.name) ?? [])
      case .destructure(let pattern, _), .forLoop(let pattern, _, _, _): patterns.append(pattern)
      case .selection(_, let cases): patterns += cases.flatMap(\.patterns)
      case .attempt(_, let catches):
        names.append("error")
        patterns += catches.flatMap(\.patterns)
      case .conditional(let conditions, _, _), .guarded(let conditions, _),
        .whileLoop(let conditions, _):
        names += conditions.compactMap(\.binding)
        patterns += conditions.compactMap(\.pattern)
      default: break
      }
    }
    return Set(names + patterns.map(\.statement).expressions.compactMap(\.identifier))
  }
}
