// The views and modifiers whose behaviour is modelled.
extension Checker {
  func inferSwiftUIView(_ name: String, _ arguments: [Argument], at origin: Origin) throws -> Typed
  {
    switch name {
    case "Text": return try checkText(arguments, at: origin)
    case "Button": return try checkButton(arguments, at: origin).typed
    case "ForEach": return try checkForEach(arguments, at: origin).typed
    case "EmptyView":
      _ = try match(arguments, to: [], at: origin)
      return makeView(.group([]), "TupleView").typed
    case "AnyView":
      let content = try checkView(
        try onlyArgument(
          arguments, labelled: arguments.first?.label == "erasing" ? "erasing" : nil, of: name,
          at: origin))
      erasedShapes.append(content.shape)
      return Typed(.view(.erased(site: erasedShapes.count - 1, content.code)), .anyView)
    case "EquatableView":
      let content = try onlyArgument(arguments, labelled: "content", of: name, at: origin)
      return try equatable(try infer(content), at: origin)
    case "List" where arguments.count > 1 && arguments[0].label == nil:
      let options = arguments.filter {
        ["selection", "children", "editActions"].contains($0.label)
      }
      var rows = try checkForEach(arguments.filter { !options.contains($0) }, at: origin)
      if let detail = try checkViewArguments(options, of: name, at: origin).detail(at: origin) {
        rows = makeView(.styled(name: name, detail: detail, action: nil, rows.code), name, [rows])
      }
      return makeView(.stack(.lazy, markingOwnState(of: name, rows.code, at: origin)), name, [rows])
        .typed
    case "NavigationLink": return try checkLink(arguments, at: origin)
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
      try concede(Diagnostic("'Text' needs a string", at: origin))
      return Typed(
        try asView(try inferOpaqueView("Text", arguments, at: origin), at: origin).code, .text)
    }
    let options = Array(arguments.dropFirst())
    let text =
      options.contains { $0.label == "format" || $0.label == "style" }
      ? Code.interpolation([try describable(try infer(first.value), at: origin)])
      : try checkTitle(first.value)
    let detail = try checkViewArguments(options, of: "Text", at: origin).detail(at: origin)
    return Typed(
      .view(.primitive(name: "Text", text: text, detail: detail, action: nil, origin)), .text)
  }

  /// In an app, what is not a string is drawn as it would be written.
  private func checkTitle(_ title: Expr) throws -> Code {
    let value = try infer(title, hint: .string)
    if value.type == .string { return value.code }
    try concede(
      Diagnostic("expected 'String', found \(quoted(value.type))", at: title.origin),
      about: value.type)
    return .interpolation([value.code])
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
      try concede(Diagnostic("a 'Button' needs an action, and a title or a label", at: origin))
      return try asView(try inferOpaqueView("Button", arguments, at: origin), at: origin)
    }
    let text = try title.map(checkTitle)
    let detail = try checkViewArguments(rest, of: "Button", at: origin).detail(at: origin)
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
    let hasKey = arguments.count == 3 && arguments[1].label == "id"
    guard arguments.count == 2 || hasKey, arguments[0].label == nil else {
      throw Diagnostic(
        "expected 'ForEach(data) { … }' or 'ForEach(data, id: \\.key) { … }'", at: origin)
    }
    let written = try infer(arguments[0].value)
    var (setUp, binding): (Code, Typed?) = (.block([]), nil)
    var data = written
    if case .binding(.array(let element)) = written.type {
      (setUp, binding) = keeping(written)
      data = Typed(.bound(binding?.code ?? written.code, origin), .array(element))
    }
    data = try asSequence(data, at: arguments[0].value.origin)
    let element = data.type.element ?? .unknown
    let info = program.info(of: element)
    var path = data.type == .range(isClosed: false) ? ["self"] : ["id"]
    if hasKey {
      guard case .keyPath(let names) = arguments[1].value.kind else {
        throw Diagnostic("expected a key path, as in \\.self", at: arguments[1].value.origin)
      }
      path = names
    } else if path == ["id"], info?.conformances.contains("Identifiable") != true,
      !program.isAbstract(element)
    {
      try concede(Diagnostic("\(quoted(element)) is not Identifiable; pass 'id:'", at: origin))
    }
    if !hasKey, data.type == .range(isClosed: false), !data.code.hasFixedCount {
      let row = try inferFunction(arguments[1].value, inputs: [.int], output: .someView)
      let source = RowSource(
        origin: origin, idField: nil, keyPath: path, isKeyedByIndex: true, isConstant: true)
      return makeView(
        .constantRows(range: data.code, row: row.code, source), "ForEach \(makeSite())")
    }
    var slot = 0
    let row = try checkBuilderClosure(
      arguments[arguments.count - 1].value,
      parameters: [binding == nil ? element : .binding(element)]
    ) {
      slot = $0[0]
    }
    var (rows, code, value) = (data.code, row.code, Typed(.local(slot), element))
    if let binding {
      // The loop is over the indices, and each row is given a binding to its element.
      let index = scope.makeSlot()
      code = .then(.bind(slot: slot, .bindElement(binding.code, .local(index), origin)), row.code)
      (rows, slot) = (.then(setUp, .builtin(.indices, [data.code], origin)), index)
      value = Typed(.element(data.code, .local(index), origin), element)
    }
    let id = try path.reduce(value) { try member($1, of: $0, at: origin) }
    try requireHashable(id.type, at: origin)
    let isEnumerated =
      info?.isWritten == false && info?.fields.map(\.name) == ["offset", "element"]
    let source = RowSource(
      origin: origin,
      idField: binding == nil ? info?.fields.firstIndex { $0.name == path[0] } : nil, keyPath: path,
      isKeyedByIndex: data.type != .array(element) || isEnumerated && path == ["offset"],
      isFixed: data.code.hasFixedCount,
      isOverBindings: binding != nil)
    let name = "ForEach \(program.name(of: written.type)) \(program.name(of: id.type))"
    return makeView(.forEach(rows, slot: slot, id: id.code, row: code, source), name, [row])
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
      let type = program.environmentKeys[key].type
      return write(
        key,
        type == .unknown
          ? try inferTermArgument(arguments[1].value).code : try check(arguments[1].value, as: type)
      )
    case "modifier(_:)":
      let modifier = try infer(arguments[0].value)
      guard let key = program.info(of: modifier.type)?.contentKey else {
        return try inferOpaqueModifier(name, on: base, arguments, at: origin)
      }
      let own = makeView(.child(modifier.code, isAsked: false), program.name(of: modifier.type))
      return makeView(.environment(key: key, content.code, own.code), name, [content, own]).typed
    case "environment(_:)", "environmentObject(_:)":
      let object = try infer(arguments[0].value)
      if isLenient, program.info(of: object.type)?.isClass != true {
        return try inferOpaqueModifier(name, on: base, arguments, at: origin)
      }
      let kind: TypeInfo.Observation = name == "environment" ? .observable : .observableObject
      return write(try key(for: object.type, kind, at: arguments[0].value.origin), object.code)
    case "onTapGesture(_:)", "onTapGesture(perform:)", "onTapGesture(count:_:)",
      "onTapGesture(count:perform:)":
      guard arguments.last?.value.closure?.parameters.isEmpty != false else { fallthrough }
      let detail = try checkViewArguments(arguments.dropLast(), of: name, at: origin).detail(
        at: origin)
      let action = try check(arguments[arguments.count - 1].value, as: .function([], .void))
      return makeView(
        .styled(name: name, detail: detail, action: action, content.code), name, [content]
      ).typed
    default:
      try concede(.unsupported("'.\(name)\(labels(arguments))'", at: origin))
      return try inferOpaqueModifier(name, on: base, arguments, at: origin)
    }
  }

  private func equatable(_ view: Typed, at origin: Origin) throws -> Typed {
    let content = try asView(view, at: origin)
    if !program.isEquatable(view.type) {
      try concede(
        Diagnostic(
          "'.equatable()' needs an Equatable view, and \(quoted(view.type)) is not", at: origin))
    }
    guard program.info(of: view.type) != nil else { return content.typed }
    return makeView(.child(view.code, isAsked: true), "EquatableView", [content]).typed
  }
}
