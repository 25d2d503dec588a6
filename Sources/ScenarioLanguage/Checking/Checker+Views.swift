// View builders, and the views and modifiers whose behaviour is modelled.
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
    case .declared(let index): program.types[index].isView
    default: false
    }
  }

  func checkView(_ expr: Expr) throws -> TypedView { try asView(try infer(expr), at: expr.origin) }

  func asView(_ value: Typed, at origin: Origin) throws -> TypedView {
    switch value.type {
    case .view(let shape):
      return TypedView(code: value.code, shape: shape)
    case .opaque(let name):
      let leaf = program.name(of: value.type)
      return makeView(
        .primitive(name: leaf, text: nil, detail: value.code, action: nil, origin), name)
    case .declared(let index) where program.types[index].isView:
      return makeView(.child(value.code, isAsked: false), program.types[index].name)
    case .optional(let wrapped) where isViewLike(wrapped):
      let slot = scope.makeSlot()
      let view = try asView(Typed(.local(slot), wrapped), at: origin)
      let arm = Code.Arm(
        conditions: [.bindIfPresent(slot: slot, value.code)], body: .view(.branch(0, view.code)))
      return TypedView(
        code: .branch([arm], otherwise: .view(.group([]))), shape: shapes.add("if", [view.shape]))
    default:
      throw Diagnostic("expected a view, found \(quoted(value.type))", at: origin)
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
    case .declare:
      return nil
    case .expression(let value):
      return try checkView(value)
    case .conditional, .selection:
      var arms: [Int] = []
      let code = try checkBranching(statement) { body, _ in
        let view = try checkBuilder(body)
        arms.append(view.shape)
        return .view(.branch(arms.count - 1, view.code))
      }
      return TypedView(code: code, shape: shapes.add("if", arms))
    case .assign:
      throw Diagnostic("a view builder cannot hold an assignment", at: statement.origin)
    case .exit:
      throw Diagnostic("a view builder cannot hold a 'return' here", at: statement.origin)
    }
  }

  /// A builder closure runs at once, as part of the body, so it is checked in the body's own frame.
  func checkBuilderClosure(
    _ expr: Expr, parameters: [ValueType] = [], slots: ([Int]) -> Void = { _ in }
  ) throws -> TypedView {
    guard case .closure(let closure) = expr.kind else {
      let locals = parameters.map { scope.declare("_", $0) }
      slots(locals.map(\.slot))
      let function = try infer(expr)
      guard case .function(parameters, let result) = function.type else {
        throw Diagnostic(
          "expected a closure that builds views, found \(quoted(function.type))", at: expr.origin)
      }
      let call = Code.callClosure(function.code, locals.map(\.code), expr.origin)
      return try asView(Typed(call, result), at: expr.origin)
    }
    scope.function.builderClosures += 1
    var body = closure.body
    if let last = body.last, case .exit(let value?) = last.kind {
      body[body.count - 1] = value.statement
    }
    let captures = closure.captures.filter { $0.value.identifier != $0.name }.map {
      Stmt(.declare(name: $0.name, isMutable: false, type: nil, value: $0.value), at: expr.origin)
    }
    return try withParameters(of: closure, parameters, at: expr.origin) { locals in
      slots(locals.map(\.slot))
      return try checkBuilder(captures + body)
    }
  }

  // MARK: Views

  func inferSwiftUIView(_ name: String, _ arguments: [Argument], at origin: Origin) throws -> Typed
  {
    switch name {
    case "Text": return try checkText(arguments, at: origin)
    case "Button": return try checkButton(arguments, at: origin).typed
    case "ForEach": return try checkForEach(arguments, at: origin).typed
    case "EmptyView":
      _ = try check(arguments, for: [], at: origin)
      return makeView(.group([]), "TupleView").typed
    case "AnyView":
      let content = try checkView(try onlyArgument(arguments, labelled: nil, of: name, at: origin))
      erasedShapes.append(content.shape)
      return Typed(.view(.erased(site: erasedShapes.count - 1, content.code)), .anyView)
    case "EquatableView":
      let content = try onlyArgument(arguments, labelled: "content", of: name, at: origin)
      return try equatable(try infer(content), at: origin)
    case "List" where arguments.count > 1 && arguments[0].label == nil:
      let rows = try checkForEach(arguments, at: origin)
      return makeView(.stack(isLazy: true, rows.code), name, [rows]).typed
    default: return try inferOpaqueView(name, arguments, at: origin)
    }
  }

  private func onlyArgument(
    _ arguments: [Argument], labelled label: String?, of name: String, at origin: Origin
  ) throws -> Expr {
    guard arguments.count == 1, arguments[0].label == label else {
      throw Diagnostic(
        "expected '\(name)(\(label ?? "_"):)', found '\(name)\(labels(arguments))'", at: origin)
    }
    return arguments[0].value
  }

  private func checkText(_ arguments: [Argument], at origin: Origin) throws -> Typed {
    guard let first = arguments.first, first.label == nil || first.label == "verbatim" else {
      throw Diagnostic("'Text' needs a string", at: origin)
    }
    let options = Array(arguments.dropFirst())
    let text =
      options.contains { $0.label == "format" || $0.label == "style" }
      ? Code.interpolation([try describable(try infer(first.value), at: origin)])
      : try check(first.value, as: .string)
    let detail = try checkOpaqueArguments(options).detail
    return Typed(
      .view(.primitive(name: "Text", text: text, detail: detail, action: nil, origin)), .text)
  }

  private func checkButton(_ arguments: [Argument], at origin: Origin) throws -> TypedView {
    var rest = arguments
    func take(_ matches: (Argument) -> Bool) -> Expr? {
      rest.firstIndex(where: matches).map { rest.remove(at: $0).value }
    }
    let title = take { $0.label == nil && !$0.isTrailing }
    let action = take { $0.label == "action" } ?? take { $0.label == nil && $0.isTrailing }
    let label = take { $0.label == "label" || $0.isTrailing }
    guard let action, (title == nil) != (label == nil),
      rest.allSatisfy({ ["role", "systemImage", "image"].contains($0.label) })
    else {
      throw Diagnostic("a 'Button' needs an action, and a title or a label", at: origin)
    }
    let text = try title.map { try check($0, as: .string) }
    let detail = try checkOpaqueArguments(rest).detail
    let run = try check(action, as: .function([], .void))
    guard let label else {
      return makeView(
        .primitive(name: "Button", text: text, detail: detail, action: run, origin), "Button")
    }
    let content = try checkBuilderClosure(label)
    return makeView(
      .styled(name: "Button", detail: detail, action: run, content.code), "Button", [content])
  }

  private func checkForEach(_ arguments: [Argument], at origin: Origin) throws -> TypedView {
    guard ["(_:_:)", "(_:content:)", "(_:id:_:)", "(_:id:content:)"].contains(labels(arguments))
    else {
      throw Diagnostic(
        "expected 'ForEach(data) { … }' or 'ForEach(data, id: \\.key) { … }'", at: origin)
    }
    let data = try infer(arguments[0].value)
    if case .binding = data.type {
      throw Diagnostic.unsupported("a ForEach over a binding", "go over its indices", at: origin)
    }
    guard let element = data.type.element else {
      throw Diagnostic(
        "expected an array or a range, found \(quoted(data.type))", at: arguments[0].value.origin)
    }
    let info = program.info(of: element)
    var path = data.type == .range(isClosed: false) ? ["self"] : ["id"]
    if arguments.count == 3 {
      guard case .keyPath(let names) = arguments[1].value.kind else {
        throw Diagnostic("expected a key path, as in \\.self", at: arguments[1].value.origin)
      }
      path = names
    } else if path == ["id"], info?.conformances.contains("Identifiable") != true {
      throw Diagnostic("\(quoted(element)) is not Identifiable; pass 'id:'", at: origin)
    }
    var slot = 0
    let row = try checkBuilderClosure(arguments[arguments.count - 1].value, parameters: [element]) {
      slot = $0[0]
    }
    let id = try path.reduce(Typed(.local(slot), element)) { try member($1, of: $0, at: origin) }
    try requireHashable(id.type, at: origin)
    var idField: Int?
    if case .field(let index) = info?.members[path[0]] { idField = index }
    let source = RowSource(
      origin: origin, idField: idField, keyPath: path,
      isKeyedByIndex: data.type != .array(element))
    return makeView(
      .forEach(data.code, slot: slot, id: id.code, row: row.code, source), "ForEach", [row])
  }

  // MARK: Modifiers

  func inferModifier(_ name: String, on base: Typed, _ arguments: [Argument], at origin: Origin)
    throws -> Typed
  {
    guard SwiftUINames.modelledModifiers.contains(name) else {
      return try inferOpaqueModifier(name, on: base, arguments, at: origin)
    }
    let content = try asView(base, at: origin)
    func write(_ key: Int, _ value: Code) -> Typed {
      makeView(.environment(key: key, value, content.code), "environment \(key)", [content]).typed
    }
    switch name + labels(arguments) {
    case "equatable()":
      return try equatable(base, at: origin)
    case "id(_:)":
      let id = try infer(arguments[0].value)
      try requireHashable(id.type, at: arguments[0].value.origin)
      return makeView(
        .identified(id.code, content.code, origin), "id \(program.name(of: id.type))", [content]
      ).typed
    case "environment(_:_:)":
      let key = try key(at: arguments[0].value)
      return write(key, try check(arguments[1].value, as: program.environmentKeys[key].type))
    case "environment(_:)", "environmentObject(_:)":
      let object = try infer(arguments[0].value)
      let kind: TypeInfo.Observation = name == "environment" ? .observable : .observableObject
      return write(try key(for: object.type, kind, at: arguments[0].value.origin), object.code)
    case "onTapGesture(_:)", "onTapGesture(perform:)", "onTapGesture(count:_:)",
      "onTapGesture(count:perform:)":
      let detail = try checkOpaqueArguments(arguments.dropLast()).detail
      let action = try check(arguments[arguments.count - 1].value, as: .function([], .void))
      return makeView(
        .styled(name: name, detail: detail, action: action, content.code), name, [content]
      ).typed
    default:
      throw Diagnostic.unsupported("'.\(name)\(labels(arguments))'", at: origin)
    }
  }

  private func equatable(_ view: Typed, at origin: Origin) throws -> Typed {
    let content = try asView(view, at: origin)
    guard program.isEquatable(view.type) else {
      throw Diagnostic(
        "'.equatable()' needs an Equatable view, and \(quoted(view.type)) is not", at: origin)
    }
    guard program.info(of: view.type) != nil else { return content.typed }
    return makeView(.child(view.code, isAsked: true), "EquatableView", [content]).typed
  }
}
