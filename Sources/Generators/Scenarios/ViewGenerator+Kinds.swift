import DiffModel

// The views that are not plain structs with a body: modifiers, containers, links and representables.
extension ViewGenerator {
  func makeConstantRows(_ draft: Draft, _ sources: [Source]) -> Expr? {
    guard
      let source = expressions(sources).source(where: { $0.type.element != nil || $0.type == .int })
    else { return nil }
    let count =
      source.type == .int
      ? Expr.name("min").call([Argument(nil, source.expr), Argument(nil, .int(3))])
      : source.expr.member("count")
    // The rows outlast the data, so they take no element from it.
    let (name, inner) = bind(.int, in: draft, sources)
    let row =
      [Expr.name("Text").call(Expr(.string([.value(.name(name))]))).statement]
      + makeBlock(draft, inner, nesting: 2, count: 0...1)
    return container(
      "ForEach", row, [Argument(nil, .binary(.int(0), .halfOpenRange, count))], parameter: name)
  }

  /// A link, or a container of the scenario's own.
  func makeStoredContent(_ draft: Draft, _ sources: [Source]) -> Expr {
    let scope = expressions(sources)
    func part() -> Stmt {
      if features.contains(.richContent), choices.chance(70) {
        if features.contains(.constantRanges), choices.chance(40),
          let rows = makeConstantRows(draft, sources)
        {
          return rows.statement
        }
        if choices.chance(25) { return makeRows(draft, sources, nesting: 1).statement }
        return decorate(choices.chance(50) ? makeChild(draft, sources) : makeButton(scope), sources)
          .statement
      }
      return
        (choices.chance(60)
        ? makeChild(draft, sources, allowsID: false) : Expr.name("Text").call(scope.text()))
        .statement
    }
    var content = [part()]
    if choices.chance(40) {
      content.append(
        scope.condition().map {
          Stmt(.conditional([Condition($0)], then: [part()], otherwise: [part()]))
        } ?? part())
    }
    if choices.chance(30) {
      buttonCount += 1
      return container("NavigationLink", content, [Argument(nil, .string("Link \(buttonCount)"))])
    }
    let stored = PropertyDeclaration(
      "content", heading: Heading(attributes: ["ViewBuilder"]), isMutable: false,
      type: .named("Content"))
    let title = PropertyDeclaration("title", isMutable: false, type: .named("String"))
    let body = PropertyDeclaration(
      "body", isMutable: true, type: .someView,
      getter: [Expr.name("Text").call(.name("title")).statement, Expr.name("content").statement])
    var type = TypeDeclaration(
      .structure, Names.claim(["Frame"], in: &typeNames), conformances: ["View"],
      members: [title, stored, body].map(Declaration.property))
    type.generics = .one("Content", "View")
    declarations.append(.type(type))
    return container(type.name, content, [Argument("title", scope.text())])
  }

  /// Nil unless one of the frameworks' features is on.
  func makeFrameworkView(_ scope: ExpressionGenerator) -> Expr? {
    let name = Names.claim(["Panel", "Dial", "Drawer"], in: &typeNames)
    let views = FrameworkViews(choices: choices, features: features)
    guard let text = views.declarations(of: name) else { return nil }
    declarations += Snippet.declarations(text)
    return Expr.name(name).call([Argument("level", scope.value(of: .int))])
  }

  func makeModifier(_ scope: ExpressionGenerator) -> Expr {
    statementsLeft -= 3
    let draft = Draft(depth: 1, isView: false)
    let (inputs, arguments) = makeInputs(of: draft, from: scope)
    for input in inputs { store(input, in: draft) }
    if features.contains(.childState), choices.chance(50) { addState(to: draft) }
    let content = decorate(.name("wrapped"), draft.sources).statement
    var body = [content]
    if features.contains(.branches), choices.chance(40),
      let test = expressions(draft.sources).condition()
    {
      body = [
        Stmt(
          .conditional(
            [Condition(test)], then: body,
            otherwise: choices.chance(70) ? [Expr.name("wrapped").statement] : nil))
      ]
    }
    body.append(Expr.name("Text").call(expressions(draft.sources).text()).statement)
    let method = FunctionDeclaration(
      "body", parameters: [.init(label: "content", name: "wrapped", type: .named("Content"))],
      result: .someView, body: body)
    return declare(Names.modifiers, "ViewModifier", draft, members: [.function(method)])
      .call(arguments)
  }

  /// It sets its text when it is made, when it is updated, or both, and may have a coordinator.
  func makeRepresentable(_ parent: Draft, _ scope: ExpressionGenerator) -> Expr {
    let draft = Draft(depth: parent.depth + 1, isView: false)
    let (inputs, arguments) = makeInputs(of: draft, from: scope)
    for input in inputs { store(input, in: draft) }
    let own = expressions(draft.sources)
    let field = TypeSyntax.named("NSTextField")
    let context = FunctionDeclaration.Parameter(
      label: "context", name: "context", type: .named("Context"))
    let assignment = Stmt.assign(Expr.name("view").member("stringValue"), own.text())
    let (isMade, isUpdated) = choices.oneOf((false, true), (true, true), (true, false))
    let creation = Stmt(
      .declare(name: "view", isMutable: false, type: nil, value: Expr.name("NSTextField").call()))
    let make = FunctionDeclaration(
      "makeNSView", parameters: [context], result: field,
      body: [creation] + (isMade ? [assignment] : []) + [Stmt(.exit(.name("view")))])
    var update = FunctionDeclaration(
      "updateNSView", parameters: [.init(label: nil, name: "view", type: field), context],
      body: isUpdated ? [assignment] : [])
    var members: [Declaration] = []
    if choices.chance(30), let source = own.source(where: { own.isScalar($0.type) }) {
      members = coordinator(keeping: program.syntax(of: source.type), source.expr)
      if choices.chance(50) {
        update.body.append(
          .assign(Expr.name("context").member("coordinator").member("value"), source.expr))
      }
    }
    return declare(
      Names.representables, "NSViewRepresentable", draft,
      members: [.function(make), .function(update)] + members
    ).call(arguments)
  }

  private func coordinator(keeping type: TypeSyntax, _ value: Expr) -> [Declaration] {
    let initializer = FunctionDeclaration(
      "init", parameters: [.init(label: "value", name: "value", type: type)],
      body: [.assign(Expr.name("self").member("value"), .name("value"))])
    let members: [Declaration] = [
      .property(PropertyDeclaration("value", isMutable: true, type: type)), .function(initializer),
      .function(
        FunctionDeclaration("report", body: [Expr.name("print").call(.name("value")).statement])),
    ]
    let make = FunctionDeclaration(
      "makeCoordinator", result: .named("Coordinator"),
      body: [Expr.name("Coordinator").call([Argument("value", value)]).statement])
    return [.function(make), .type(TypeDeclaration(.reference, "Coordinator", members: members))]
  }

  private func declare(
    _ names: [String], _ conformance: String, _ draft: Draft, members: [Declaration]
  ) -> Expr {
    var type = TypeDeclaration(
      .structure, Names.claim(names, in: &typeNames), conformances: [conformance],
      members: draft.members + members)
    EqualityKind.choose(for: draft.operands, features: features, choices)?.apply(
      to: &type, operands: draft.operands, choices)
    declarations.append(.type(type))
    return .name(type.name)
  }
}
