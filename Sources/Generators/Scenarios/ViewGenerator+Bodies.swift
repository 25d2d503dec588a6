import DiffModel

extension ViewGenerator {
  private enum Construct: CaseIterable {
    case text, child, button, branch, unwrap, selection, rows, container, helper, local, erased,
      leaf
    case constantRows, storedContent, representable, elementBinding
  }

  func makeBody(of draft: Draft) -> [Stmt] {
    var body = makeBlock(draft, draft.sources, nesting: 0, count: 1...2)
    let scope = expressions(draft.sources)
    // Real views draw most of what they are given, and act on it.
    if choices.chance(75) {
      let parts = (0..<choices.int(in: 1...2)).compactMap { _ in scope.drawable() }.map {
        [StringPart.value($0)]
      }
      if !parts.isEmpty {
        body.append(
          Expr.name("Text").call(Expr(.string(Array(parts.joined(separator: [.text(" ")])))))
            .statement)
      }
    }
    if draft.depth == 0, !draft.hasRows, choices.chance(75),
      scope.source(where: { $0.type.element != nil }) != nil
    {
      body.append(decorate(makeRows(draft, draft.sources, nesting: 0), draft.sources).statement)
    }
    if features.contains(.buttons),
      buttonCount == 0 || features.contains(.bindings) && buttonCount < 3,
      draft.depth == 0 || choices.chance(40)
    {
      body.append(makeButton(scope).statement)
    }
    if features.contains(.relays), draft.depth < 2, draft.depth == 0 || choices.chance(80),
      let relay = makeRelay(draft, scope)
    {
      body.append(relay.statement)
    }
    if !features.isDisjoint(with: .frameworks), draft.depth == 0 || choices.chance(10),
      let view = makeFrameworkView(scope)
    {
      body.append(decorate(view, draft.sources).statement)
    }
    for source in draft.sources where source.type == .anyView { body.append(source.expr.statement) }
    while draft.depth == 0, draft.liveViews < wantedViews {
      let count = min(3, (wantedViews - draft.liveViews) / (finished.last?.liveViews ?? 3))
      body.append(
        (count > 1
          ? makeRepeatedChild(draft, count: count)
          : decorate(makeChild(draft, draft.sources), draft.sources)).statement)
    }
    return body
  }

  /// Rows of one child make a large tree from little source.
  private func makeRepeatedChild(_ draft: Draft, count: Int) -> Expr {
    let (name, inner) = bind(.int, in: draft, draft.sources)
    draft.repeats = count
    defer { draft.repeats = 1 }
    let range = Argument(nil, .binary(.int(0), .halfOpenRange, .int(count)))
    return container(
      "ForEach", [decorate(makeChild(draft, inner), inner).statement],
      [range, Argument("id", Expr(.keyPath(["self"])))], parameter: name)
  }

  func makeBlock(
    _ draft: Draft, _ sources: [Source], nesting: Int, count: ClosedRange<Int> = 1...2
  ) -> [Stmt] {
    var sources = sources
    return (0..<choices.int(in: count)).flatMap { _ in
      makeStatements(draft, &sources, nesting: nesting)
    }
  }

  private func weight(of construct: Construct, nesting: Int) -> Int {
    func when(_ needed: Features, _ weight: Int) -> Int {
      features.contains(needed) && nesting < 2 && statementsLeft > 0 ? weight : 0
    }
    return switch construct {
    case .text: 4
    case .child: viewsLeft > 0 ? 12 : finished.isEmpty || statementsLeft <= 0 ? 0 : 4
    case .button: features.contains(.buttons) ? 3 : 0
    case .branch: when(.branches, 9)
    case .unwrap: when(.optionals, 4)
    case .selection: when([.enums, .branches], 4)
    case .rows: when(.lists, 10)
    case .container: when(.containers, 3)
    case .helper: when(.helpers, 3)
    case .local: when(.helpers, 2)
    case .erased: when(.erasedViews, 4)
    case .leaf: when(.modifiers, 3)
    case .constantRows: when(.constantRanges, 8)
    case .storedContent: when(.storedContent, features.contains(.richContent) ? 14 : 6)
    case .representable: when(.representables, 8)
    case .elementBinding: when([.lists, .bindings], 12)
    }
  }

  private func makeStatements(_ draft: Draft, _ sources: inout [Source], nesting: Int) -> [Stmt] {
    statementsLeft -= 1
    let scope = expressions(sources)
    var view: Expr?
    switch Construct.allCases[
      choices.index(weightedBy: Construct.allCases.map { weight(of: $0, nesting: nesting) })]
    {
    case .text: break
    case .child: view = makeChild(draft, sources)
    case .button: view = makeButton(scope)
    case .branch:
      if let branch = makeBranch(draft, sources, nesting: nesting) { return [branch] }
    case .unwrap:
      guard let optional = scope.source(where: \.type.isOptional) else { break }
      let (name, inner) = bind(optional.type.withoutOptionals, in: draft, sources)
      return [
        Stmt(
          .conditional(
            [Condition(optional.expr, binding: name)],
            then: makeBlock(draft, inner, nesting: nesting + 1), otherwise: nil))
      ]
    case .selection:
      guard let subject = scope.source(where: { program.info(of: $0.type)?.kind == .enumeration })
      else { break }
      let cases = (program.info(of: subject.type)?.cases ?? []).map {
        SwitchCase(
          [Expr(.implicitMember($0))],
          makeBlock(draft, scope.sources, nesting: nesting + 1, count: 1...1))
      }
      return [Stmt(.selection(subject.expr, cases))]
    case .rows: view = makeRows(draft, sources, nesting: nesting)
    case .container:
      let spacing =
        choices.chance(30)
        ? scope.condition().map { Argument("spacing", Expr(.ternary($0, .int(8), .int(0)))) } : nil
      let name =
        spacing == nil ? choices.oneOf("VStack", "HStack", "Group", "LazyVStack", "List") : "VStack"
      view = container(
        name, makeBlock(draft, sources, nesting: nesting + 1, count: 1...3),
        spacing.map { [$0] } ?? [])
    case .helper:
      let name = Names.claim(["content", "extras"], in: &draft.names)
      let heading = Heading(attributes: ["ViewBuilder"], modifiers: ["private"])
      let body = makeBlock(draft, draft.sources, nesting: nesting + 1)
      let isMethod = choices.chance(40)
      draft.helpers.append(
        isMethod
          ? .function(FunctionDeclaration(name, heading: heading, result: .someView, body: body))
          : .property(
            PropertyDeclaration(
              name, heading: heading, isMutable: true, type: .someView, getter: body)))
      view = isMethod ? Expr.name(name).call() : .name(name)
    case .local:
      guard let source = scope.source(where: { $0.type != .anyView }) else { break }
      let (name, inner) = bind(source.type, in: draft, sources)
      sources = inner
      let declaration = Stmt(.declare(name: name, isMutable: false, type: nil, value: source.expr))
      return [declaration] + makeStatements(draft, &sources, nesting: nesting)
    case .erased:
      let content = makeChild(draft, sources)
      let erased = Expr.name("AnyView").call(content)
      view =
        scope.condition().map { test in
          let other =
            choices.chance(60) ? content.member("padding").call() : makeChild(draft, sources)
          return Expr(.ternary(test, erased, Expr.name("AnyView").call(other)))
        } ?? erased
    case .leaf: view = makeLeaf(scope)
    case .constantRows: view = makeConstantRows(draft, sources)
    case .storedContent: view = makeStoredContent(draft, sources)
    case .representable: view = makeRepresentable(draft, scope)
    case .elementBinding:
      if let statement = makeElementBinding(draft, scope) { return [statement] }
    }
    return [decorate(view ?? Expr.name("Text").call(scope.text()), sources).statement]
  }

  func bind(_ type: ValueType, in draft: Draft, _ sources: [Source]) -> (
    name: String, sources: [Source]
  ) {
    let name = claimName(for: type, in: draft)
    var inner = sources
    // Twice, so that what was just bound is likelier to be used than what is further out.
    for _ in 0..<2 { inner.add(Source(expr: .name(name), type: type), in: program) }
    return (name, inner)
  }

  func container(
    _ name: String, _ body: [Stmt], _ arguments: [Argument] = [], parameter: String? = nil
  ) -> Expr {
    let content = Expr.closure(body, parameters: parameter.map { [$0] } ?? [])
    return Expr.name(name).call(arguments + [Argument(nil, content, isTrailing: true)])
  }

  private func makeLeaf(_ scope: ExpressionGenerator) -> Expr {
    let bound =
      features.contains(.bindings)
      ? scope.source { [.bool, .string].contains($0.type) && $0.binding != nil } : nil
    guard let bound, let binding = bound.binding else {
      return choices.oneOf(
        Expr.name("Divider").call(), Expr.name("EmptyView").call(),
        Expr.name("Image").call(scope.text()))
    }
    let (name, label) = bound.type == .bool ? ("Toggle", "isOn") : ("TextField", "text")
    return Expr.name(name).call([Argument(nil, .string("Setting")), Argument(label, binding)])
  }

  private func claimButtonTitle() -> Argument {
    buttonCount += 1
    return Argument(nil, .string(buttonCount == 1 ? "Tap" : "Tap \(buttonCount)"))
  }

  /// A button that reads back what it wrote through a binding, which shows whether it sees live state.
  func addReadingButton(to draft: Draft, through binding: Input) {
    let scope = expressions(draft.sources)
    guard
      let bound = scope.source(where: {
        $0.expr.identifier == binding.name && scope.isScalar($0.type)
      })
    else { return }
    let action = [scope.change(bound), Expr.name("print").call(bound.expr).statement]
    draft.extras.append(
      Expr.name("Button").call([
        claimButtonTitle(), Argument(nil, .closure(action), isTrailing: true),
      ]).statement)
  }

  func makeButton(_ scope: ExpressionGenerator) -> Expr {
    let title = claimButtonTitle()
    if choices.chance(70),
      let action = scope.source(where: { $0.type == ExpressionGenerator.action })
    {
      return Expr.name("Button").call([title, Argument("action", action.expr)])
    }
    let count = choices.chance(features.contains(.multipleWrites) ? 60 : 15) ? 2 : 1
    var statements = (0..<count).map { _ in scope.effect() }
    if count > 1, choices.chance(40) { statements[1] = statements[0] }
    if features.contains(.tasks), choices.chance(60) {
      statements.append(container("Task", [scope.effect()]).statement)
    }
    if features.contains(.transactions), choices.chance(50) {
      statements = statements.followedApart(by: scope.effect(), choices)
    }
    let action = Argument(nil, .closure(statements), isTrailing: true)
    guard features.contains(.modifiers), choices.chance(45) else {
      return Expr.name("Button").call([title, action])
    }
    let plain = Expr.name("Button").call([title, action])
    let image = Expr.name("Image").call([Argument("systemName", .string("star"))])
    return choices.oneOf(
      Expr.name("Text").call([title]).member("onTapGesture").call([action]),
      Expr.name("Button").call([
        action, Argument("label", .closure([image.statement]), isTrailing: true),
      ]),
      scope.condition().map { plain.member("disabled").call($0) } ?? plain)
  }

  private func makeBranch(_ draft: Draft, _ sources: [Source], nesting: Int) -> Stmt? {
    guard let test = expressions(sources).condition() else { return nil }
    let then = makeBlock(draft, sources, nesting: nesting + 1)
    // The same views on both sides is where identity is easiest to get wrong.
    let shape = choices.index(weightedBy: [3, 3, 2])
    let otherwise =
      shape == 0 ? nil : shape == 1 ? makeBlock(draft, sources, nesting: nesting + 1) : then
    return Stmt(.conditional([Condition(test)], then: then, otherwise: otherwise))
  }

  func decorate(_ plain: Expr, _ sources: [Source]) -> Expr {
    let scope = expressions(sources)
    var view = plain
    if features.contains(.modifiers), choices.chance(30) {
      view =
        scope.condition().map { view.member("opacity").call(Expr(.ternary($0, .int(1), .int(0)))) }
        ?? view.member("padding").call()
    }
    if !features.isDisjoint(with: [.effects, .forwarding]), choices.chance(35) {
      view = addEffect(to: view, scope)
    }
    if features.contains([.transactions, .effects]), choices.chance(25) {
      view = view.member("transition").call(Expr(.implicitMember("identity")))
    }
    if features.contains(.customModifiers), statementsLeft > 0, choices.chance(35) {
      view = view.member("modifier").call(makeModifier(scope))
    }
    if features.contains(.ids), choices.chance(30) {
      let isFresh = features.contains(.freshValues) && choices.chance(25)
      let isHashableStruct = { [program] (source: Source) in
        program.info(of: source.type).map { $0.isHashable && !$0.fields.isEmpty } == true
      }
      let id =
        isFresh
        ? values.make(.uuid)
        : (scope.source(where: isHashableStruct) ?? scope.source { scope.isKey($0.type) })?.expr
      if let id { view = view.member("id").call(id) }
    }
    guard case .call(let callee, _) = plain.kind, callee.identifier != "Text" else { return view }
    while choices.chance(40), let entry = choices.pick(entries) {
      view = view.member("environment").call([
        Argument(nil, Expr(.keyPath([entry.name]))), Argument(nil, scope.value(of: entry.type)),
      ])
    }
    if choices.chance(10), let shared = choices.pick(sharedObjects),
      let object = scope.source(where: { $0.type == shared.type })
    {
      view = share(object, with: view)
    }
    return view
  }
}

extension [Stmt] {
  /// These statements and then one more, with the end of a transaction in between.
  func followedApart(by last: Stmt, _ choices: Choices) -> [Stmt] {
    func running(_ body: [Stmt], in name: String) -> Stmt {
      Expr.name(name).call([Argument(nil, .closure(body), isTrailing: true)]).statement
    }
    if choices.chance(50) {
      // With two to go before it, one of them may be in the animation, and `last` after it.
      guard count > 1, choices.chance(60) else {
        return self + [running([last], in: "withAnimation")]
      }
      return [self[0], running(Array(dropFirst()), in: "withAnimation"), last]
    }
    let pause = Expr(.prefix("await", Expr.qualified("Task.yield").call())).statement
    return [running(self + [pause, last], in: "Task")]
  }
}
