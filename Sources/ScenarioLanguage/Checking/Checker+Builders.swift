// View builders.
extension Checker {
  /// Code that evaluates to ``Content``, and its static type.
  struct TypedView {
    let code: Code
    let shape: Int

    var typed: Typed { Typed(code, .view(shape)) }
  }

  func makeView(_ code: ViewCode, _ name: String, _ parts: [TypedView] = []) -> TypedView {
    TypedView(code: .view(code), shape: shapes.add(name, parts.map(\.shape)))
  }

  func isViewLike(_ type: ValueType) -> Bool {
    switch type {
    case .view, .opaque: true
    case .declared(let index), .applied(let index, _): program.types[index].isView
    default: false
    }
  }

  func checkView(_ expr: Expr) throws -> TypedView {
    let view = try tolerating([expr.statement], expr.origin, hint: .someView) {
      try asView(try infer(expr, hint: expr.startsWithDot ? nil : .someView), at: expr.origin).typed
    }
    return try asView(view, at: expr.origin)
  }

  func asView(_ value: Typed, at origin: Origin) throws -> TypedView {
    switch value.type {
    case .view(let shape):
      return TypedView(code: value.code, shape: shape)
    case .opaque(let name):
      let leaf = program.name(of: value.type)
      let view = makeView(
        .primitive(name: leaf, text: nil, detail: value.code, action: nil, origin), name)
      return TypedView(code: markingOwnState(of: leaf, view.code, at: origin), shape: view.shape)
    case _ where program.info(of: value.type)?.isView == true:
      if program.info(of: value.type)?.role == .modifier {
        try concede(
          Diagnostic(
            "\(quoted(value.type)) is a modifier, and no view; pass it to .modifier(…)", at: origin)
        )
      }

      return makeView(.child(value.code, isUnderEquatable: false), program.name(of: value.type))
    case .optional(let wrapped) where isViewLike(wrapped):
      let slot = scope.makeSlot()
      let view = try asView(Typed(.local(slot), wrapped), at: origin)
      let arm = Code.Arm(
        conditions: [.bindIfPresent(slot: slot, value.code)],
        body: .view(.branch(0, view.code, origin)))
      return TypedView(
        code: .branch([arm], otherwise: .view(.group([]))), shape: shapes.add("if", [view.shape]))
    default:
      // In an app it is a shape, or a view whose type is known only when it runs.
      try concede(Diagnostic("expected a view, found \(quoted(value.type))", at: origin))
      return TypedView(code: .conform(value.code, .someView), shape: ViewShapes.someView)
    }
  }

  func checkBuilder(_ body: [Stmt]) throws -> TypedView {
    try scope.inBlock {
      var codes: [Code] = []
      var views: [TypedView] = []
      for statement in body {
        let view = try checkBuilderStatement(statement)
        codes.append(try view?.code ?? checkStatement(statement))
        if let view { views.append(view) }
      }
      if codes.count == 1, views.count == 1 { return views[0] }
      guard views.count == 1 else { return makeView(.group(codes), "TupleView", views) }
      return TypedView(code: .view(.group(codes)), shape: views[0].shape)
    }
  }

  /// Nil for a declaration, which adds no view.
  private func checkBuilderStatement(_ statement: Stmt) throws -> TypedView? {
    switch statement.kind {
    case .declare, .destructure, .local:
      return nil
    case .assign(let target, nil, _) where target.identifier == "_":
      return nil
    case .expression(let value):
      return try checkView(value)
    case .conditional, .selection:
      let choice = try tolerating([statement], statement.origin, hint: .someView) {
        var arms: [Int] = []
        let code = try checkBranching(statement) { body, _ in
          let view = try checkBuilder(body)
          arms.append(view.shape)
          return .view(.branch(arms.count - 1, view.code, statement.origin))
        }
        return Typed(code, .view(shapes.add("if", arms)))
      }
      return try asView(choice, at: statement.origin)
    case .assign:
      throw Diagnostic("a view builder cannot hold an assignment", at: statement.origin)
    case .exit:
      throw Diagnostic("a view builder cannot hold a 'return' here", at: statement.origin)
    case .guarded, .forLoop, .whileLoop, .repeatLoop, .attempt, .deferred, .labelled, .jump, .raise:
      throw Diagnostic("a view builder cannot hold this statement", at: statement.origin)
    }
  }

  /// A builder closure runs at once, as part of the body, so it is checked in the body's own frame.
  func checkBuilderClosure(
    _ expr: Expr, parameters: [ValueType] = [], slots: ([Int]) -> Void = { _ in }
  ) throws -> TypedView {
    var body = expr.closure?.body ?? []
    if let last = body.last, case .exit(let value?) = last.kind {
      body[body.count - 1] = value.statement
    }
    guard let closure = expr.closure, body.allSatisfy(\.fitsBuilder) else {
      let locals = parameters.map { scope.declare("_", $0) }
      slots(locals.map(\.slot))
      let function = try inferFunction(
        expr, inputs: parameters, output: expr.closure == nil ? nil : .someView)
      let call = Code.callClosure(function.code, locals.map(\.code), expr.origin)
      let result = function.type.parts.last ?? .void
      return try asView(
        Typed(result == .someView ? .conform(call, result) : call, result), at: expr.origin)
    }
    scope.function.builderClosures += 1
    let captures = closure.captures.filter { $0.value.identifier != $0.name }.map {
      Stmt(.declare(name: $0.name, isMutable: false, type: nil, value: $0.value), at: expr.origin)
    }
    return try withParameters(of: closure, parameters, at: expr.origin) { inputs, setUp in
      slots(inputs)
      let view = try checkBuilder(captures + body)
      return setUp.isEmpty
        ? view : TypedView(code: .then(.block(setUp), view.code), shape: view.shape)
    }
  }

}

extension Stmt {
  /// Whether a view builder can hold it.
  fileprivate var fitsBuilder: Bool {
    switch kind {
    case .expression, .declare, .destructure, .local: true
    case .assign(let target, _, _): target.identifier == "_"
    case .conditional, .selection: blocks.joined().allSatisfy(\.fitsBuilder)
    case .guarded, .forLoop, .whileLoop, .repeatLoop, .attempt, .deferred, .labelled, .jump, .raise,
      .exit:
      false
    }
  }
}
