import DiffModel

// Making a child view, and the arguments that it is given.
extension ViewGenerator {

  func makeChild(
    _ parent: Draft, _ sources: [Source], allowsClosures: Bool = true, allowsID: Bool = true
  ) -> Expr {
    let scope = expressions(sources)
    let fitting = finished.filter { $0.liveViews * parent.repeats <= max(4, wantedViews) }
    var signature = viewsLeft <= 0 || choices.chance(10) ? choices.pick(fitting) : nil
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
      let inputs: [Input]
      (inputs, arguments) = makeInputs(of: draft, from: scope, allowsClosures: allowsClosures)
      signature = makeView(draft, inputs: inputs)
    }
    parent.liveViews += parent.repeats * (signature?.liveViews ?? 1)
    guard let signature else { return Expr.name("Text").call(scope.text()) }
    let view = Expr.name(signature.name).call(arguments)
    if let seed = arguments.first(where: { $0.label == signature.seed })?.value, allowsID,
      choices.chance(40)
    {
      return view.member("id").call(seed)
    }
    guard signature.isEquatable, choices.chance(50) else { return view }
    return choices.chance(15)
      ? Expr.name("EquatableView").call([Argument("content", view)])
      : view.member("equatable").call()
  }

  /// A child that is given a closure: a new one by the root, and by any other view the one that it has.
  func makeRelay(_ parent: Draft, _ scope: ExpressionGenerator) -> Expr? {
    let type = ExpressionGenerator.action
    let closure =
      parent.depth == 0 ? scope.closure(of: type) : scope.source { $0.type == type }?.expr
    return closure.map { makeChild(parent, given: Source(expr: $0, type: type)) }
  }

  /// A new view with one input, which is a binding if the source has one.
  func makeChild(_ parent: Draft, given source: Source) -> Expr {
    viewsLeft -= 1
    let draft = Draft(depth: parent.depth + 1)
    let input = Input(
      name: claimName(for: source.type, in: draft), type: source.type,
      wrapper: source.binding == nil ? nil : "Binding")
    let signature = makeView(draft, inputs: [input])
    parent.liveViews += parent.repeats * signature.liveViews
    return Expr.name(signature.name).call([Argument(input.name, source.binding ?? source.expr)])
  }

  func makeInputs(of draft: Draft, from scope: ExpressionGenerator, allowsClosures: Bool = true)
    -> ([Input], [Argument])
  {
    var (inputs, arguments): ([Input], [Argument]) = ([], [])
    // A partial == needs one input to keep and one to leave out.
    let least =
      features.contains(.partialEquality) && choices.chance(60)
      ? 2 : features.contains(.seededState) ? 1 : 0
    for _ in 0..<max(least, choices.oneOf(0, 1, 1, 1, 1, 2, 2, 2, 3)) {
      let (type, wrapper, value) = makeInput(of: draft, scope, allowsClosures: allowsClosures)
      inputs.append(Input(name: claimName(for: type, in: draft), type: type, wrapper: wrapper))
      arguments.append(Argument(inputs[inputs.count - 1].name, value))
    }
    return (inputs, arguments)
  }

  private func makeInput(of draft: Draft, _ scope: ExpressionGenerator, allowsClosures: Bool) -> (
    ValueType, wrapper: String?, Expr
  ) {
    let weights = [
      12, 3, features.contains(.closures) && allowsClosures ? 8 : 0,
      features.contains(.bindings) ? 7 : 0, features.contains(.erasedViews) && draft.isView ? 3 : 0,
    ]
    var (type, value): (ValueType, Expr?) = (.int, nil)
    switch choices.index(weightedBy: weights) {
    case 0:
      // Whole values and objects more often than their parts, of which there are many more.
      let source =
        features.contains(.seededState) && choices.chance(60)
        ? scope.source { $0.isWritable && scope.isKey($0.type) }
        : choices.chance(50)
          ? scope.source { $0.expr.identifier != nil } : choices.pick(scope.sources)
      guard let source else { break }
      guard source.type != .anyView || draft.isView else { break }
      (type, value) = (source.type, scope.derived(from: source))
      if choices.chance(15), let test = scope.condition(), !type.isFunction, !type.isOptional {
        value = Expr(.ternary(test, source.expr, scope.value(of: type)))
      }
    case 1:
      type = randomType()
      value = scope.newValue(of: type)
    case 2:
      type =
        scope.source(where: \.type.isFunction).flatMap { choices.chance(60) ? $0.type : nil }
        ?? choices.oneOf(
          ExpressionGenerator.action, ExpressionGenerator.action, ExpressionGenerator.computation,
          ExpressionGenerator.computation, ExpressionGenerator.handler,
          ExpressionGenerator.transform)
      // Closures from two places in the source are never equal.
      if choices.chance(25), let test = scope.condition() {
        value = Expr(.ternary(test, scope.value(of: type), scope.value(of: type)))
      }
    case 4: type = .anyView
    default:
      if let source = scope.source(where: { $0.binding != nil }), let binding = source.binding {
        if choices.chance(25), let test = scope.condition(),
          let other = scope.source(where: { $0.type == source.type && $0.binding != nil })?.binding
        {
          return (source.type, "Binding", Expr(.ternary(test, binding, other)))
        }
        guard scope.isScalar(source.type), choices.chance(20) else {
          return (source.type, "Binding", binding)
        }
        let accessors = [
          Argument("get", .closure([source.expr.statement])),
          Argument("set", .closure([.assign(source.expr, .name("$0"))])),
        ]
        return (source.type, "Binding", Expr.name("Binding").call(accessors))
      }
    }
    var wrapper: String?
    if observation(of: type) == .observableObject {
      wrapper = features.contains(.untracked) && choices.chance(40) ? nil : "ObservedObject"
    } else if features.contains(.childState), scope.isScalar(type),
      choices.chance(features.contains(.storedContent) ? 30 : 12)
    {
      wrapper = "State"
    }
    return (type, wrapper, value ?? scope.value(of: type))
  }
}
