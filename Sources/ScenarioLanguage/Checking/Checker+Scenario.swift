// What a scenario has beyond its declarations: a root, steps and expectations.
extension Checker {
  func checkDeclarations() throws {
    try declareAll(program.scenario.declarations)
    for (index, function) in program.functions.enumerated() where function.origin.file >= 0 {
      try checkBody(of: FunctionIndex(index))
    }
    try validateAll()
  }

  func checkScenario() throws {
    try checkDeclarations()
    let scenario = program.scenario
    program.root = try checkRoot(scenario.header.root)
    program.steps = try scenario.steps.map(compile)
    for expectation in scenario.expectations + scenario.steps.flatMap(\.expectations) {
      try check(expectation)
    }
    for (first, second, origin) in matchingShapes
    where shapes.identity(of: first) != shapes.identity(of: second) {
      try concede(
        Diagnostic(
          "these views have different types; use 'if' in a @ViewBuilder, or AnyView", at: origin))
    }
  }

  /// Checks a step against the program, without adding it.
  func compile(_ step: Step) throws -> CompiledStep {
    switch step.action {
    case .tap(let label):
      return CompiledStep(action: .tap(label), origin: step.origin)
    case .tapAt(let position): return CompiledStep(action: .tapAt(position), origin: step.origin)
    case .statements(let body):
      let (index, function) = addFunction("step", at: step.origin, owner: nil)
      function.result = .void
      try within(Scope(function, in: Context(), isInStep: true)) {
        for statement in body { try refuseWithoutEffect(statement) }
        function.code = try checkBlock(body)
      }
      return CompiledStep(action: .call(function: index), origin: step.origin)
    }
  }

  /// `Screen.count == 1` for `Screen.count = 1` would otherwise be a step that does nothing.
  private func refuseWithoutEffect(_ statement: Stmt) throws {
    guard case .expression(let value) = statement.kind else { return }
    if value.isCall { return }
    _ = try infer(value)
    throw Diagnostic("this step has no effect; expected an assignment or a call", at: value.origin)
  }

  private func check(_ expectation: Expectation) throws {
    for name in expectation.claim.viewNames where program.type(named: name)?.isView != true {
      let hint = Spelling.hint(for: name, in: program.types.filter(\.isView).map(\.name))
      throw Diagnostic("there is no view named '\(name)'\(hint)", at: expectation.origin)
    }
  }

  private func checkRoot(_ written: Expr?) throws -> FunctionIndex {
    let root = try written ?? impliedRoot()
    let (index, function) = addFunction("root", at: root.origin, owner: nil)
    try within(Scope(function, in: Context())) { function.code = try checkView(root).code }
    return index
  }

  private func impliedRoot() throws -> Expr {
    let views = program.types.filter { $0.role == .view }
    let roots = views.filter { !builtViews.contains($0.index) }
    guard let firstView = views.first else {
      throw Diagnostic("the scenario declares no view", at: Origin(line: 1, column: 1))
    }
    guard let root = roots.first else {
      throw Diagnostic(
        "every view is built by another; name the root with '// root: \(firstView.name)()'",
        at: firstView.origin)
    }
    guard roots.count == 1 else {
      throw Diagnostic(
        "both '\(root.name)' and '\(roots[1].name)' could be the root; choose with '// root: …'",
        at: roots[1].origin)
    }
    if root.hasImplicitInitializer,
      let needed = try memberwiseParameters(of: root).first(where: { !$0.parameter.hasDefault })
    {
      let label = needed.parameter.label ?? ""
      throw Diagnostic(
        "the root view needs a value for '\(label)'; give it with '// root: \(root.name)(\(label): …)'",
        at: root.origin)
    }
    program.impliedRoot = root.name
    return Expr(.call(Expr(Expr.qualified(root.name).kind, at: root.origin), []), at: root.origin)
  }
}
