// The closures that build views for one of SwiftUI's, now or while something is presented.
extension Checker {
  /// What decides whether the content of a sheet, an alert or the like exists.
  struct Presentation {
    /// Whether it is a sheet, a cover or a popover, whose content can see old state.
    let isSheet: Bool
    var flag: Code?
    var title: Code?
    var isShown: Typed?
    var item: Typed?
  }

  func checkContent(_ expr: Expr, _ closure: ClosureSyntax, _ presentation: Presentation)
    throws -> TypedView
  {
    var inputs = try leniently { try guessInputs(of: closure, at: expr.origin) }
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
      let id = strictly({ try member("id", of: Typed(value, inputs[0]), at: expr.origin) })
    {
      code = .view(.identified(id.code, code, expr.origin))
    }
    if let title = presentation.title {
      code = .view(
        .group([
          .view(.primitive(name: "Text", text: title, detail: nil, action: nil, expr.origin)), code,
        ]))
    }
    if presentation.isSheet, let flag = presentation.flag {
      code = .view(.presented(flag: flag, code))
    }
    guard !conditions.isEmpty else { return TypedView(code: code, shape: view.shape) }
    // A capture list is evaluated by the body, whether or not anything is presented.
    let captured = try closure.captures.map { try infer($0.value).code }
    let arm = Code.Arm(conditions: conditions, body: .view(.branch(0, code, expr.origin)))
    return TypedView(
      code: .then(.block(captured), .branch([arm], otherwise: .view(.group([])))), shape: view.shape
    )
  }
}
