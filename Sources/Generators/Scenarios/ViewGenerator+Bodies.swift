import DiffModel

extension ViewGenerator {
  private enum Construct: CaseIterable {
    case text, child, button, branch, unwrap, selection, rows, container, helper, local, erased,
      leaf
  }

  func makeBody(of draft: Draft) -> [Stmt] {
    var body = makeBlock(draft, draft.sources, nesting: 0, count: 1...3)
    // A root with no child would test next to nothing.
    if draft.depth == 0, finished.isEmpty {
      body.append(decorate(makeChild(draft, draft.sources), draft.sources).statement)
    }
    return body
  }

  private func makeBlock(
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
    case .text: 8
    case .child: viewsLeft > 0 ? 12 : finished.isEmpty || statementsLeft <= 0 ? 0 : 2
    case .button: features.contains(.buttons) ? 4 : 0
    case .branch: when(.branches, 9)
    case .unwrap: when(.optionals, 4)
    case .selection: when([.enums, .branches], 4)
    case .rows: when(.lists, 10)
    case .container: when(.containers, 3)
    case .helper: when(.helpers, 3)
    case .local: when(.helpers, 2)
    case .erased: when(.erasedViews, 4)
    case .leaf: when(.modifiers, 2)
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
      let name = spacing == nil ? choices.oneOf("VStack", "HStack", "Group") : "VStack"
      view = container(
        name, makeBlock(draft, sources, nesting: nesting + 1, count: 1...3),
        spacing.map { [$0] } ?? [])
    case .helper:
      let name = Names.claim(["content", "extras"], in: &draft.names)
      let prelude = Prelude(attributes: ["ViewBuilder"], modifiers: ["private"])
      let body = makeBlock(draft, draft.sources, nesting: nesting + 1)
      let isMethod = choices.chance(40)
      draft.helpers.append(
        isMethod
          ? .function(FunctionDeclaration(name, prelude: prelude, result: .someView, body: body))
          : .property(
            PropertyDeclaration(
              name, prelude: prelude, isMutable: true, type: .someView, getter: body)))
      view = isMethod ? Expr.name(name).call() : .name(name)
    case .local:
      guard let source = choices.pick(sources) else { break }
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
    case .leaf:
      let flag =
        features.contains(.bindings)
        ? scope.source { $0.type == .bool && $0.binding != nil }?.binding : nil
      view =
        flag.map {
          Expr.name("Toggle").call([Argument(nil, .string("Switch")), Argument("isOn", $0)])
        }
        ?? choices.oneOf(
          Expr.name("Divider").call(), Expr.name("EmptyView").call(),
          Expr.name("Image").call(scope.text()))
    }
    return [decorate(view ?? Expr.name("Text").call(scope.text()), sources).statement]
  }

  private func bind(_ type: ValueType, in draft: Draft, _ sources: [Source]) -> (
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

  private func makeButton(_ scope: ExpressionGenerator) -> Expr {
    buttonCount += 1
    let title = Argument(nil, .string(buttonCount == 1 ? "Tap" : "Tap \(buttonCount)"))
    if choices.chance(70),
      let action = scope.source(where: { $0.type == ExpressionGenerator.action })
    {
      return Expr.name("Button").call([title, Argument("action", action.expr)])
    }
    let count = features.contains(.multipleWrites) ? choices.int(in: 1...2) : 1
    let action = Argument(nil, .closure((0..<count).map { _ in scope.effect() }), isTrailing: true)
    guard features.contains(.modifiers), choices.chance(25) else {
      return Expr.name("Button").call([title, action])
    }
    return Expr.name("Text").call([title]).member("onTapGesture").call([action])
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

  private func makeRows(_ draft: Draft, _ sources: [Source], nesting: Int) -> Expr {
    let bySelf = Argument("id", Expr(.keyPath(["self"])))
    var rows: Expr
    if choices.chance(90),
      let list = expressions(sources).source(where: { $0.type.element != nil }),
      let element = list.type.element
    {
      let isIdentifiable = program.info(of: element)?.conformances.contains("Identifiable") == true
      if choices.chance(70), isIdentifiable || expressions([]).isScalar(element) {
        let (name, inner) = bind(element, in: draft, sources)
        let arguments = [Argument(nil, list.expr)] + (isIdentifiable ? [] : [bySelf])
        rows = container(
          "ForEach", makeBlock(draft, inner, nesting: nesting + 1, count: 1...1), arguments,
          parameter: name)
      } else {
        let index = Names.claim(["index"], in: &draft.names)
        var inner = choices.chance(60) ? [] : sources
        for _ in 0..<2 {
          inner.add(Source(expr: list.expr.element(.name(index)), type: element), in: program)
        }
        // An action would keep the index after the list has shrunk, so these rows only pass values on.
        let row = makeChild(draft, inner, allowsClosures: false)
        rows = container(
          "ForEach", [row.statement], [Argument(nil, list.expr.member("indices")), bySelf],
          parameter: index)
      }
    } else {
      let (name, inner) = bind(.int, in: draft, sources)
      let isLong = nesting == 0 && choices.chance(20)
      let range = Expr.binary(.int(0), .halfOpenRange, .int(isLong ? 10 : 2))
      let row =
        isLong
        ? [Expr.name("Text").call(expressions(inner).text()).statement]
        : makeBlock(draft, inner, nesting: 2, count: 1...1)
      rows = container("ForEach", row, [Argument(nil, range), bySelf], parameter: name)
    }
    if features.contains(.containers), choices.chance(40) {
      rows = container(choices.oneOf("LazyVStack", "List"), [rows.statement])
    }
    return rows
  }

  private func decorate(_ plain: Expr, _ sources: [Source]) -> Expr {
    let scope = expressions(sources)
    var view = plain
    if features.contains(.modifiers), choices.chance(30) {
      view =
        scope.condition().map { view.member("opacity").call(Expr(.ternary($0, .int(1), .int(0)))) }
        ?? view.member("padding").call()
    }
    if features.contains(.ids), choices.chance(30) {
      let isFresh = features.contains(.freshValues) && choices.chance(25)
      let id = isFresh ? values.make(.uuid) : scope.source { scope.isScalar($0.type) }?.expr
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

  // MARK: Children

  private func makeChild(_ parent: Draft, _ sources: [Source], allowsClosures: Bool = true) -> Expr
  {
    let scope = expressions(sources)
    var signature = viewsLeft <= 0 || choices.chance(10) ? choices.pick(finished) : nil
    var arguments: [Argument] = []
    if let known = signature {
      for input in known.inputs {
        let binding = scope.source { $0.type == input.type && $0.binding != nil }?.binding
        let constant = Expr(.implicitMember("constant"))
        let isClosure = input.type.isFunction && !allowsClosures
        let value =
          input.wrapper == "Binding"
          ? binding ?? constant.call(scope.newValue(of: input.type))
          : (isClosure ? expressions([]) : scope).value(of: input.type)
        arguments.append(Argument(input.name, value))
      }
    } else if viewsLeft > 0 {
      viewsLeft -= 1
      let draft = Draft(depth: parent.depth + 1)
      var inputs: [Input] = []
      // A partial == needs one input to keep and one to leave out.
      let least = features.contains(.partialEquality) && choices.chance(60) ? 2 : 0
      for _ in 0..<max(least, choices.oneOf(0, 1, 1, 1, 1, 2, 2, 2, 3)) {
        let (type, wrapper, value) = makeInput(scope, allowsClosures: allowsClosures)
        inputs.append(Input(name: claimName(for: type, in: draft), type: type, wrapper: wrapper))
        arguments.append(Argument(inputs[inputs.count - 1].name, value))
      }
      signature = makeView(draft, inputs: inputs)
    }
    guard let signature else { return Expr.name("Text").call(scope.text()) }
    let view = Expr.name(signature.name).call(arguments)
    guard signature.isEquatable, choices.chance(50) else { return view }
    return choices.chance(15)
      ? Expr.name("EquatableView").call([Argument("content", view)])
      : view.member("equatable").call()
  }

  private func makeInput(_ scope: ExpressionGenerator, allowsClosures: Bool) -> (
    ValueType, wrapper: String?, Expr
  ) {
    let weights = [
      12, 3, features.contains(.closures) && allowsClosures ? 8 : 0,
      features.contains(.bindings) ? 7 : 0,
    ]
    var (type, value): (ValueType, Expr?) = (.int, nil)
    switch choices.index(weightedBy: weights) {
    case 0:
      // Whole values and objects more often than their parts, of which there are many more.
      let source =
        choices.chance(50)
        ? scope.source { $0.expr.identifier != nil } : choices.pick(scope.sources)
      guard let source else { break }
      (type, value) = (source.type, source.expr)
      if choices.chance(15), let test = scope.condition(), !type.isFunction, !type.isOptional {
        value = Expr(.ternary(test, source.expr, scope.value(of: type)))
      }
    case 1:
      type = randomType()
      value = scope.newValue(of: type)
    case 2:
      type = choices.chance(70) ? ExpressionGenerator.action : ExpressionGenerator.computation
    default:
      if let source = scope.source(where: { $0.binding != nil }), let binding = source.binding {
        return (source.type, "Binding", binding)
      }
    }
    var wrapper: String?
    if observation(of: type) == .observableObject {
      wrapper = features.contains(.untracked) && choices.chance(40) ? nil : "ObservedObject"
    } else if features.contains(.childState), scope.isScalar(type), choices.chance(12) {
      wrapper = "State"
    }
    return (type, wrapper, value ?? scope.value(of: type))
  }
}
