// The views and modifiers that the model knows only by their names and arguments.
extension Checker {

  func inferOpaqueView(_ name: String, _ written: [Argument], at origin: Origin) throws -> Typed {
    let isContainer = SwiftUINames.containers.contains(name)
    if !isContainer, !SwiftUINames.values.contains(name) { try admitUnknownView(name, at: origin) }
    var (arguments, passedOver): ([Argument], [Code]) = (written, [])
    if name == "NavigationLink" {
      let isInClosure = !written.contains { $0.label == "value" || $0.label == "destination" }
      if let index = written.firstIndex(where: {
        $0.label == "destination" || (isInClosure && $0.isTrailing)
      }) {
        passedOver = [
          passOver(arguments.remove(at: index).value, "a link's destination", at: origin)
        ]
      }
    }
    let parts = try checkViewArguments(arguments, of: name, at: origin)
    let result: Typed
    if parts.content.isEmpty {
      if isContainer { try concede(Diagnostic("'\(name)' needs its content", at: origin)) }
      result = Typed(.term(TermCode(name, arguments: parts.values, at: origin)), .opaque(name))
    } else {
      var code =
        parts.content.count == 1 ? parts.content[0].code : .view(.group(parts.content.map(\.code)))
      if let detail = parts.detail(at: origin) {
        code = .view(.styled(name: name, detail: detail, action: nil, code))
      }
      if !SwiftUINames.transparentContainers.contains(name) {
        code = .view(.stack(isLazy: SwiftUINames.lazyContainers.contains(name), code))
      }
      result = Typed(code, .view(shapes.add(name, parts.content.map(\.shape))))
    }
    return passedOver.isEmpty ? result : Typed(.then(.block(passedOver), result.code), result.type)
  }

  /// A hole for something that would run later, if at all.
  private func passOver(_ source: Expr, _ what: String, at origin: Origin) -> Code {
    warn("\(what) is not modelled, and is passed over", at: origin)
    return hole(
      for: [source.statement], "\(what) is not modelled", type: .void, isDeferred: true, at: origin
    ).code
  }

  private func admitUnknownView(_ name: String, at origin: Origin) throws {
    guard !program.isApp else {
      return try concede(Diagnostic("unknown name '\(name)'", at: origin))
    }
    if SwiftUINames.outsideTypes.contains(name) {
      throw Diagnostic.unsupported("'\(name)'", at: origin)
    }
    let modelled = ["Text", "Button", "ForEach", "AnyView", "EmptyView", "EquatableView"]
    let known = program.types.filter(\.isView).map(\.name) + modelled + SwiftUINames.containers
    if let meant = Spelling.nearest(to: name, in: known) {
      throw Diagnostic("unknown name '\(name)'; did you mean '\(meant)'?", at: origin)
    }
    guard !scope.isInStep, program.warnings.count < 100 else {
      throw unknown("name", name, at: origin)
    }
    warn("'\(name)' is not declared here, so it is taken for one of SwiftUI's views", at: origin)
  }

  /// Whether a method of a term is to be taken for a modifier of a view.
  func isDrawn(_ type: ValueType, _ name: String, hint: ValueType?) -> Bool {
    !program.isApp || hint == .someView || SwiftUINames.contentModifiers.contains(name)
  }

  func inferOpaqueModifier(
    _ name: String, on base: Typed, _ arguments: [Argument], at origin: Origin
  ) throws -> Typed {
    let declared = program.info(of: base.type).map { Array($0.members.keys) } ?? []
    if !program.isApp, !declared.contains(name),
      let meant = Spelling.nearest(to: name, in: SwiftUINames.modelledModifiers + declared),
      meant.count > 4
    {
      throw Diagnostic("unknown modifier '\(name)'; did you mean '\(meant)'?", at: origin)
    }
    let isEffect = SwiftUINames.isEffect(name)
    guard
      isEffect
        || (arguments.contains { $0.value.closure != nil }
          && !SwiftUINames.contentModifiers.contains(name))
    else {
      return try applyModifier(name, to: base, arguments, at: origin)
    }
    func handling(_ code: Code) throws -> Typed {
      let content = try asView(base, at: origin)
      return makeView(.handling(name: name, arguments: code, content.code), name, [content]).typed
    }
    let isDestination = name == "navigationDestination" && arguments.first?.label == "for"
    let warnings = program.warnings.count
    // A scenario may have here what it could have nowhere else.
    if !isDestination {
      do {
        guard isEffect else { return try applyModifier(name, to: base, arguments, at: origin) }
        let term = try inferTermCall(name, on: nil, arguments, at: origin)
        warn("'.\(name)' is not modelled, and is passed over", at: origin)
        return try handling(term.code)
      } catch is Diagnostic where !isLenient {
        program.warnings.removeSubrange(warnings...)
      }
    }
    return try handling(passOver(Expr(.tuple(arguments), at: origin), "'.\(name)'", at: origin))
  }

  private func applyModifier(
    _ name: String, to base: Typed, _ arguments: [Argument], at origin: Origin
  ) throws -> Typed {
    let parts = try checkViewArguments(arguments, of: name, at: origin)
    if base.type.isOpaque, parts.content.isEmpty {
      return Typed(
        .term(TermCode(name, base: base.code, arguments: parts.values, at: origin)),
        Self.type(after: name, on: base.type))
    }
    let views = [try asView(base, at: origin)] + parts.content
    let content = views.count == 1 ? views[0].code : .view(.group(views.map(\.code)))
    let styled = makeView(
      .styled(name: name, detail: parts.detail(at: origin), action: nil, content), name, views)
    let staysText = base.type == .text && SwiftUINames.textModifiers.contains(name)
    return staysText ? Typed(styled.code, .text) : styled.typed
  }

  /// Sorts the arguments of a view or a modifier into values and content.
  func checkViewArguments(_ arguments: [Argument], of callee: String, at origin: Origin) throws
    -> TermArguments
  {
    var result = TermArguments()
    let bounds = arguments.first { $0.label == "in" }?.value.literalBounds
    var presentation = Presentation()
    for argument in arguments {
      if let closure = argument.value.closure,
        buildsViews(closure, labelled: argument.label, in: callee)
      {
        result.content.append(try checkContent(argument.value, closure, presentation))
        continue
      }
      var value = try inferTermArgument(argument.value)
      if case .function(let inputs, let output) = value.type,
        inputs.isEmpty || argument.value.closure != nil,
        !SwiftUINames.isHandler(argument.label), !callee.hasSuffix("Action"),
        output != .void || callee == "Path" || callee == "Canvas"
      {
        // A closure that only computes or draws is run as part of the body.
        let terms = inputs.map { Code.conform(.term(TermCode("proxy", at: origin)), $0) }
        value = Typed(.callClosure(value.code, terms, origin), output)
      } else if value.type.isFunction {
        warn("a closure of '\(callee)' is not modelled, and is passed over", at: origin)
      }
      if isViewLike(value.type.withoutOptionals), !value.type.withoutOptionals.isOpaque {
        result.content.append(try asView(value, at: argument.value.origin))
        continue
      }
      if case .binding(let bound) = value.type {
        let current = Typed(.bound(value.code, argument.value.origin), bound)
        if argument.label == "isPresented" { presentation.isShown = current }
        if argument.label == "item", callee.first?.isLowercase == true {
          presentation.item = current
        }
        // A control draws what its binding holds.
        value = Typed(.control(value.code, bounds: bounds, argument.value.origin), bound)
      }
      if argument.label == "presenting" { presentation.item = value }
      result.values.append((argument.label, value.code))
    }
    return result
  }

  /// What decides whether the content of a sheet, an alert or the like exists.
  private struct Presentation {
    var isShown: Typed?
    var item: Typed?
  }

  private func checkContent(_ expr: Expr, _ closure: ClosureSyntax, _ presentation: Presentation)
    throws -> TypedView
  {
    var inputs = try letting { try guessInputs(of: closure, at: expr.origin) }
    var conditions =
      try presentation.isShown.map { [try convert($0, to: .bool, at: expr.origin)] } ?? []
    var values = inputs.map { Code.conform(.term(TermCode("proxy", at: expr.origin)), $0) }
    if let item = presentation.item, inputs.count == 1 {
      let (code, wrapped) = try asOptional(item, for: "'item:'", at: expr.origin)
      let slot = scope.makeSlot()
      conditions.append(.bindIfPresent(slot: slot, code))
      (inputs, values) = ([wrapped], [.local(slot)])
    }
    var slots: [Int] = []
    let view = try checkBuilderClosure(expr, parameters: inputs) { slots = $0 }
    var code =
      slots.isEmpty
      ? view.code : .then(.block(zip(slots, values).map { .bind(slot: $0, $1) }), view.code)
    if presentation.isShown == nil, presentation.item != nil, let value = values.first,
      let id = tentativelyStrict({ try member("id", of: Typed(value, inputs[0]), at: expr.origin) })
    {
      code = .view(.identified(id.code, code, expr.origin))
    }
    guard !conditions.isEmpty else { return TypedView(code: code, shape: view.shape) }
    let arm = Code.Arm(conditions: conditions, body: .view(.branch(0, code)))
    return TypedView(code: .branch([arm], otherwise: .view(.group([]))), shape: view.shape)
  }
}

extension Expr {
  fileprivate var literalBounds: ClosedRange<Double>? {
    guard case .binary(.closedRange, let lhs, let rhs) = kind,
      let low = lhs.literalNumber, let high = rhs.literalNumber, low <= high
    else { return nil }
    return low...high
  }
}
