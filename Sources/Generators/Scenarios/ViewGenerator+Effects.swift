import DiffModel

// Effects, and the state that goes with them: copies of an input, sheets, stored settings and loops.
extension ViewGenerator {
  func addEffect(to view: Expr, _ scope: ExpressionGenerator) -> Expr {
    // Mostly a print, since effects that all write seldom settle.
    // One that captures nothing leaves stored content to be compared by what the effect watches.
    let printed = choices.chance(features.contains(.richContent) ? 40 : 90) ? scope.drawable() : nil
    let action =
      choices.chance(50)
      ? scope.effect() : Expr.name("print").call(printed ?? .string("effect")).statement
    func apply(_ name: String, _ arguments: [Argument] = [], taking parameters: [String] = [])
      -> Expr
    {
      let prints = parameters.filter { $0 != "_" }.map {
        Expr.name("print").call(.name($0)).statement
      }
      return view.member(name).call(
        arguments + [
          Argument(nil, .closure(prints + [action], parameters: parameters), isTrailing: true)
        ])
    }
    if features.contains(.forwarding), !features.contains(.effects) || choices.chance(50) {
      guard let publisher = publisher(in: scope) else { return view }
      return apply("onReceive", [Argument(nil, publisher)], taking: ["_"])
    }
    let whole =
      choices.chance(features.contains(.partialEquality) ? 85 : 50)
      ? scope.source {
        program.info(of: $0.type)?.kind == .structure && program.isEquatable($0.type)
      } : nil
    guard choices.chance(whole == nil ? 65 : 85),
      let watched = (whole ?? scope.source { scope.isScalar($0.type) })?.expr
    else {
      return apply(choices.oneOf("onAppear", "onDisappear", "task"))
    }
    let (old, new) = whole == nil && choices.chance(50) ? ("old", "new") : ("_", "_")
    switch choices.index(weightedBy: [2, 2, 1, 2]) {
    case 0: return apply("onChange", [Argument("of", watched)])
    case 1: return apply("task", [Argument("id", watched)])
    case 2:
      return apply(
        "onChange", [Argument("of", watched), Argument("initial", .bool(true))], taking: [old, new])
    default: return apply("onChange", [Argument("of", watched)], taking: [new])
    }
  }

  private func publisher(in scope: ExpressionGenerator) -> Expr? {
    guard let object = scope.source(where: { observation(of: $0.type) == .observableObject }) else {
      return nil
    }
    let field = choices.pick(
      program.info(of: object.type)?.fields.filter { $0.wrapper == .published } ?? [])
    guard let field, choices.chance(65) else { return object.expr.member("objectWillChange") }
    return object.expr.member("$" + field.name)
  }

  /// Declares state that only the statements added for it mention.
  private func declareState(
    _ names: [String], _ initial: Expr?, type: TypeSyntax? = nil, in draft: Draft
  ) -> Expr {
    let name = Names.claim(names, in: &draft.names)
    let heading = Heading(attributes: ["State"], modifiers: ["private"])
    draft.members.append(
      .property(
        PropertyDeclaration(name, heading: heading, isMutable: true, type: type, initial: initial)))
    draft.operands.append(.init(name: name, test: nil, isWrapped: true))
    return .name(name)
  }

  /// Draws a copy of an input, which is made in `init` or by an effect.
  ///
  /// - Returns: The name of that input.
  func addSeededState(to draft: Draft, inputs: [Input]) -> String? {
    if let given = inputs.first(where: { $0.wrapper == "State" }) { return given.name }
    guard
      let input = choices.pick(
        inputs.filter { $0.wrapper == nil && [.int, .bool, .string].contains($0.type) })
    else { return nil }
    let isInInitializer =
      inputs.allSatisfy { $0.wrapper == nil && !$0.type.isFunction } && choices.chance(35)
    let copy = declareState(
      ["copy"], isInInitializer ? nil : values.make(input.type),
      type: program.syntax(of: input.type), in: draft)
    var text = Expr.name("Text").call(Expr(.string([.value(copy)])))
    if isInInitializer {
      let seed = Expr.name("State").call([Argument("initialValue", .name(input.name))])
      let stores =
        inputs.map { Stmt.assign(Expr.name("self").member($0.name), .name($0.name)) } + [
          .assign(.name("_copy"), seed)
        ]
      let parameters = inputs.map {
        FunctionDeclaration.Parameter(
          label: $0.name, name: $0.name, type: program.syntax(of: $0.type))
      }
      draft.members.append(
        .function(FunctionDeclaration("init", parameters: parameters, body: stores)))
    } else {
      let watched = Expr.name(input.name)
      let (name, arguments): (String, [Argument]) = choices.oneOf(
        ("onAppear", []), ("task", [Argument("id", watched)]),
        ("onChange", [Argument("of", watched), Argument("initial", .bool(true))]))
      text = text.member(name).call(
        arguments + [Argument(nil, .closure([.assign(copy, watched)]), isTrailing: true)])
    }
    draft.extras.append(text.statement)
    return input.name
  }

  /// A button that changes a number and presents a sheet, which may be the only reader of that number.
  func addSheet(to draft: Draft) {
    let scope = expressions(draft.sources)
    buttonCount += 1
    func button(_ title: String, _ action: [Stmt]) -> Expr {
      Expr.name("Button").call([
        Argument(nil, .string("\(title) \(buttonCount)")),
        Argument(nil, .closure(action), isTrailing: true),
      ])
    }
    let number = declareState(["visits"], .int(0), in: draft)
    let count = Stmt.assign(number, .int(1), by: .add)
    let text = Expr.name("Text").call(Expr(.string([.value(number)]))).statement
    if choices.chance(25),
      let model = choices.pick(program.types.filter { $0.conformances.contains("Identifiable") })
    {
      let item = declareState(["chosen"], nil, type: .optional(.named(model.name)), in: draft)
      let open = button("Choose", [count, .assign(item, scope.newValue(of: model.selfType))])
      let (name, inner) = bind(model.selfType, in: draft, draft.sources)
      let content = Expr.closure(
        [text] + makeBlock(draft, inner, nesting: 1, count: 1...1), parameters: [name])
      return draft.extras.append(
        open.member("sheet").call([
          Argument("item", .name("$chosen")), Argument(nil, content, isTrailing: true),
        ]).statement)
    }
    let flag = declareState(["isPresented"], .bool(false), in: draft)
    let open = button("Open", [count, .assign(flag, .bool(true))])
    let close = button("Close", [.assign(flag, .bool(false))])
    let content = Expr.closure(
      [text, close.statement] + makeBlock(draft, draft.sources, nesting: 1, count: 0...1))
    draft.extras.append(
      open.member("sheet").call([
        Argument("isPresented", .name("$isPresented")), Argument(nil, content, isTrailing: true),
      ]).statement)
    if choices.chance(20) { draft.extras.append(text) }
  }

  /// Every view that asks for a setting asks for the same one, so that they share it.
  func addStorage(to draft: Draft) {
    if choices.chance(50) {
      store(
        Input(name: Names.claim(["volume"], in: &draft.names), type: .int, wrapper: "AppStorage"),
        initial: .int(1), key: .string("volume"), in: draft)
    }
    if choices.chance(20) {
      store(
        Input(
          name: Names.claim(["isFocused"], in: &draft.names), type: .bool, wrapper: "FocusState"),
        in: draft)
    }
    if features.contains(.untracked) {
      draft.sources.append(Source(expr: ExpressionGenerator.storedNumber, type: .int))
    }
  }

  func addLoop(to draft: Draft) {
    let turns = declareState(["turns"], .int(0), in: draft)
    let text = Expr.name("Text").call(Expr(.string([.value(turns)])))
    let turn = Expr.closure([.assign(turns, .int(1), by: .add)])
    draft.extras +=
      choices.chance(50)
      ? [
        text.member("onChange").call([
          Argument("of", turns), Argument("initial", .bool(true)),
          Argument(nil, turn, isTrailing: true),
        ])
        .statement
      ]
      : [
        Stmt(.declare(name: "_", isMutable: false, type: nil, value: turn.call())), text.statement,
      ]
  }
}
