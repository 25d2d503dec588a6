// `ForEach`, in each of its forms.
extension Checker {
  func checkForEach(_ arguments: [Argument], at origin: Origin) throws -> TypedView {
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
    let firstOwnSlot = scope.function.frameSize
    let row = try checkBuilderClosure(
      arguments[arguments.count - 1].value,
      parameters: [binding == nil ? element : .binding(element)]
    ) {
      slot = $0[0]
    }
    var rows = data.code
    var code = row.code
    var value = Typed(.local(slot), element)
    if let binding {
      // The loop is over the indices, and each row is given a binding to its element.
      let index = scope.makeSlot()
      code = .then(.bind(slot: slot, .bindElement(binding.code, .local(index), origin)), row.code)
      (rows, slot) = (.then(setUp, .builtin(.indices, [data.code], origin)), index)
      value = Typed(.element(data.code, .local(index), origin), element)
    }
    let id = try path.reduce(value) { try member($1, of: $0, at: origin) }
    try requireHashable(id.type, at: origin)
    noteComparison(of: id.type)
    let isEnumerated =
      info?.isWritten == false && info?.fields.map(\.name) == ["offset", "element"]
    let source = RowSource(
      origin: origin,
      idField: binding == nil ? info?.fields.firstIndex { $0.name == path[0] } : nil, keyPath: path,
      isKeyedByIndex: data.type != .array(element) || isEnumerated && path == ["offset"],
      isFixed: data.code.hasFixedCount,
      isOverBindings: binding != nil,
      dataType: binding == nil ? data.type : .range(isClosed: false),
      builder: declareBuilder(of: code, ownFrom: firstOwnSlot, at: origin))
    let name = "ForEach \(program.name(of: written.type)) \(program.name(of: id.type))"
    return makeView(.forEach(rows, slot: slot, id: id.code, row: code, source), name, [row])
  }

  /// A function that captures what a row's code takes from the body around it.
  private func declareBuilder(of row: Code, ownFrom firstOwnSlot: Int, at origin: Origin)
    -> FunctionIndex
  {
    var slots: [Int] = []
    row.forEachPart { code in
      switch code {
      case .local(let slot), .variable(let slot): slots.append(slot)
      default: break
      }
    }
    let captured = scope.function.captures.map(\.slot)
    let (index, function) = addFunction("row", at: origin, owner: scope.owner)
    function.frameSize = scope.function.frameSize
    function.captures = slots.uniqued.filter { $0 < firstOwnSlot || captured.contains($0) }.map(
      scope.capture(ofSlot:))
    return index
  }
}
