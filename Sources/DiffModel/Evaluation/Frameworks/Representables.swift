/// Runs representables. The platform view is a term, and all that is known of how it looks is what
/// has been assigned to it and called on it.
package class Representables {
  /// The cells that come after a representable's own state.
  enum PlatformCell: Int, CaseIterable { case coordinator, view, firstDrawing, drawing }

  unowned let interpreter: Interpreter

  required init(_ interpreter: Interpreter) {
    self.interpreter = interpreter
  }

  /// A platform view keeps what each update has given it.
  var cellThatUpdatesStartFrom: PlatformCell { .drawing }

  func allocateState() {
    for _ in PlatformCell.allCases { _ = interpreter.heap.allocate(.void, .local) }
  }

  package func coordinator(of type: TypeInfo, state: Address?) -> Value? {
    guard type.coordinator != nil, let state else { return nil }
    let value = interpreter.heap[state + type.stateFields.count + PlatformCell.coordinator.rawValue]
      .value
    return interpreter.declaredType(of: value) == nil ? nil : value
  }

  /// What `make…` gave the platform view. Nil for any other kind of view.
  func firstDrawing(of type: TypeInfo, state: Address?) -> Value? {
    guard type.role == .representable, let state else { return nil }
    return interpreter.heap[state + type.stateFields.count + PlatformCell.firstDrawing.rawValue]
      .value
  }

  func update(_ code: PlatformCode) throws -> Content {
    guard let body = interpreter.body, let state = body.state,
      let type = interpreter.declaredType(of: interpreter.stack[interpreter.frame])
    else {
      throw interpreter.unset
    }
    func address(_ cell: PlatformCell) -> Address { state + type.stateFields.count + cell.rawValue }
    if interpreter.heap[address(.drawing)].value.isVoid {
      let made = try make(code, during: body)
      for (cell, value) in zip(PlatformCell.allCases, made) {
        interpreter.overwrite(address(cell), with: value)
      }
    }
    interpreter.stack[interpreter.frame + PlatformCode.coordinatorSlot] =
      interpreter.heap[address(.coordinator)].value
    interpreter.stack[interpreter.frame + PlatformCode.viewSlot] =
      interpreter.heap[address(.view)].value
    body.drawing = interpreter.heap[address(cellThatUpdatesStartFrom)].value.asTerm?.arguments ?? []
    let size = try interpreter.evaluate(code.update)
    if !size.isVoid { body.draw(size, as: "size") }

    let drawn = Term(code.name, arguments: body.drawing)
    interpreter.overwrite(address(.drawing), with: .term(drawn))
    var text: String?
    for case (let label?, let value) in body.drawing ?? []
    where Guesses.holdsText(label) {
      if case .string(let string) = value { text = string }
      if case .present(.string(let string)) = value { text = string }
    }
    let detail = try interpreter.outside.detail(ofDrawing: drawn)
    return .primitive(
      Primitive(
        name: code.name, text: text, detail: detail, term: drawn, action: nil, at: code.origin))
  }

  /// Runs `makeCoordinator` and `make…`. They never run again, so what they read subscribes nobody.
  private func make(_ code: PlatformCode, during outer: BodyEvaluation) throws -> [Value] {
    let making = BodyEvaluation(
      identity: outer.identity, state: outer.state, firstOwnCell: interpreter.heap.end)
    making.drawing = []
    interpreter.body = making
    defer {
      interpreter.body = outer
      outer.refusedWrites += making.refusedWrites
      interpreter.beginReading()
    }
    let coordinator = try interpreter.evaluate(code.makeCoordinator)
    interpreter.stack[interpreter.frame + PlatformCode.coordinatorSlot] = coordinator
    let view = try interpreter.evaluate(code.makeView)
    let made =
      view.asTerm == nil
      ? Value.int(
        Int(truncatingIfNeeded: try interpreter.outside.fingerprint(of: view, entering: true)))
      : view
    let drawing = Value.term(Term(code.name, arguments: [(nil, made)] + (making.drawing ?? [])))
    return [coordinator, view, drawing, drawing]
  }

  /// Notes an assignment or a call, or gives back what was last assigned to a member.
  func draw(_ term: Term, isStatement: Bool, in body: BodyEvaluation) throws -> Value {
    let label =
      (try term.base.map { try interpreter.outside.detail(of: $0) + "." } ?? "") + term.name
    guard let arguments = term.arguments else {
      return body.drawing?.first { $0.label == label }?.value ?? .term(term)
    }
    if arguments.contains(where: { $0.value.asClosure != nil }) { body.leavesWorkForLater = true }
    if term.isAssignment {
      body.draw(arguments[0].value, as: label)
    } else if isStatement {
      let labels = arguments.map { "\($0.label ?? "_"):" }.joined()
      body.draw(.list(arguments.map(\.value)), as: "\(label)(\(labels))")
    }
    return .term(term)
  }
}
