// Representables. The platform view is a term, and all that is known of how it looks is what has
// been assigned to it and called on it.
extension Interpreter {
  /// The cells that come after a representable's own state.
  private enum PlatformCell: Int, CaseIterable { case coordinator, view, firstDrawing, drawing }

  /// The properties that hold the text of a label, a field or a button.
  private static let textProperties: [String] = [".text", ".stringValue", ".string", ".title"]

  func allocatePlatformState() {
    for _ in PlatformCell.allCases { _ = heap.allocate(.void, .local) }
  }

  package func coordinator(of type: TypeInfo, state: Address?) -> Value? {
    guard type.coordinator != nil, let state else { return nil }
    let value = heap[state + type.stateFields.count + PlatformCell.coordinator.rawValue].value
    return declaredType(of: value) == nil ? nil : value
  }

  /// What `make…` gave the platform view. Nil for any other kind of view.
  func firstDrawing(of type: TypeInfo, state: Address?) -> Value? {
    guard type.role == .representable, let state else { return nil }
    return heap[state + type.stateFields.count + PlatformCell.firstDrawing.rawValue].value
  }

  func evaluate(_ code: PlatformCode) throws -> Content {
    guard let body, let state = body.state, let type = declaredType(of: stack[frame]) else {
      throw unset
    }
    func address(_ cell: PlatformCell) -> Address { state + type.stateFields.count + cell.rawValue }
    if heap[address(.drawing)].value.isVoid {
      let made = try make(code, during: body)
      for (cell, value) in zip(PlatformCell.allCases, made) {
        overwrite(address(cell), with: value)
      }
    }
    stack[frame + PlatformCode.coordinatorSlot] = heap[address(.coordinator)].value
    stack[frame + PlatformCode.viewSlot] = heap[address(.view)].value
    body.drawing = heap[address(.drawing)].value.asTerm?.arguments ?? []
    let size = try evaluate(code.update)
    if !size.isVoid { body.draw(size, as: "size") }

    let drawn = Term(code.name, arguments: body.drawing)
    overwrite(address(.drawing), with: .term(drawn))
    var text: String?
    for case (let label?, let value) in body.drawing ?? []
    where Self.textProperties.contains(where: label.hasSuffix) {
      if case .string(let string) = value { text = string }
      if case .present(.string(let string)) = value { text = string }
    }
    let detail =
      program.isApp ? try fingerprint(of: .term(drawn)).hexDigits : try self.text(of: .term(drawn))
    return .primitive(
      Primitive(
        name: code.name, text: text, detail: detail, term: drawn, action: nil, at: code.origin))
  }

  /// Runs `makeCoordinator` and `make…`. They never run again, so what they read subscribes nobody.
  private func make(_ code: PlatformCode, during outer: BodyEvaluation) throws -> [Value] {
    let making = BodyEvaluation(
      identity: outer.identity, state: outer.state, firstOwnCell: heap.end)
    making.drawing = []
    body = making
    defer {
      body = outer
      outer.refusedWrites += making.refusedWrites
      bodyCount = bodyCount == .max ? 1 : bodyCount + 1
    }
    let coordinator = try evaluate(code.makeCoordinator)
    stack[frame + PlatformCode.coordinatorSlot] = coordinator
    let view = try evaluate(code.makeView)
    let made =
      view.asTerm == nil
      ? Value.int(Int(truncatingIfNeeded: try fingerprint(of: view, entering: true))) : view
    let drawing = Value.term(Term(code.name, arguments: [(nil, made)] + (making.drawing ?? [])))
    return [coordinator, view, drawing, drawing]
  }

  /// Notes an assignment or a call, or gives back what was last assigned to a member.
  func drawOnPlatform(_ term: Term, isStatement: Bool, in body: BodyEvaluation) throws -> Value {
    let label = (try term.base.map { try detail(of: $0) + "." } ?? "") + term.name
    guard let arguments = term.arguments else {
      return body.drawing?.first { $0.label == label }?.value ?? .term(term)
    }
    if arguments.contains(where: { $0.value.asClosure != nil }) { body.leavesWorkForLater = true }
    if arguments.count == 1, arguments[0].label == "newValue" {
      body.draw(arguments[0].value, as: label)
    } else if isStatement {
      let labels = arguments.map { "\($0.label ?? "_"):" }.joined()
      body.draw(.list(arguments.map(\.value)), as: "\(label)(\(labels))")
    }
    return .term(term)
  }
}
