import DiffModel

// The ways to put a list on the screen.
extension ViewGenerator {
  func makeRows(_ draft: Draft, _ sources: [Source], nesting: Int) -> Expr {
    let bySelf = Argument("id", Expr(.keyPath(["self"])))
    var rows: Expr
    (draft.repeats, draft.hasRows) = (draft.repeats * 2, true)
    defer { draft.repeats /= 2 }
    if choices.chance(90),
      let list = expressions(sources).source(where: { $0.type.element != nil }),
      let element = list.type.element
    {
      let isOwnID =
        expressions([]).isKey(element) || program.info(of: element)?.isHashable == true
      let isIdentifiable =
        !isOwnID && program.info(of: element)?.conformances.contains("Identifiable") == true
      if choices.chance(70), isIdentifiable || isOwnID {
        let (name, inner) = bind(element, in: draft, sources)
        let isSorted = [.int, .string].contains(element) && choices.chance(20)
        let arguments =
          [
            Argument(
              nil,
              isSorted ? list.expr.member("sorted").call() : expressions([]).derived(from: list))
          ]
          + (isIdentifiable ? [] : [bySelf])
        rows = container(
          "ForEach", makeBlock(draft, inner, nesting: nesting + 1, count: 1...1), arguments,
          parameter: name)
      } else {
        let index = Names.claim(["index"], in: &draft.names)
        var inner = choices.chance(60) ? [] : sources
        for _ in 0..<2 {
          inner.add(Source(expr: list.expr.element(.name(index)), type: element), in: program)
        }
        // An action would keep the index after the list has shrunk, so these rows only pass values on.
        let row = makeChild(draft, inner, allowsClosures: false)
        rows = container(
          "ForEach", [row.statement], [Argument(nil, list.expr.member("indices")), bySelf],
          parameter: index)
      }
    } else {
      let (name, inner) = bind(.int, in: draft, sources)
      let isLong = nesting == 0 && choices.chance(20)
      let range = Expr.binary(.int(0), .halfOpenRange, .int(isLong ? 10 : 2))
      let row =
        isLong
        ? [Expr.name("Text").call(expressions(inner).text()).statement]
        : makeBlock(draft, inner, nesting: 2, count: 1...1)
      rows = container("ForEach", row, [Argument(nil, range), bySelf], parameter: name)
    }
    if features.contains(.containers), choices.chance(50) {
      rows = container(choices.oneOf("LazyVStack", "List"), [rows.statement])
    }
    return rows
  }

  /// A child that is given a binding to an element: to each in turn, or to the one that is chosen.
  func makeElementBinding(_ draft: Draft, _ scope: ExpressionGenerator) -> Stmt? {
    guard let list = scope.source(where: { $0.type.element != nil && $0.binding != nil }),
      let element = list.type.element, let binding = list.binding
    else { return nil }
    func child(_ value: Expr, _ binding: Expr) -> Stmt {
      makeChild(
        draft, given: Source(expr: value, type: element, isWritable: true, binding: binding)
      ).statement
    }
    let isIdentifiable = program.info(of: element)?.conformances.contains("Identifiable") == true
    guard choices.chance(50), isIdentifiable || scope.isKey(element) else {
      let index = scope.condition().map { Expr(.ternary($0, .int(1), .int(0))) } ?? .int(1)
      let isLongEnough = Condition(.binary(list.expr.member("count"), .greater, .int(1)))
      return Stmt(
        .conditional(
          [isLongEnough], then: [child(list.expr.element(index), binding.element(index))],
          otherwise: nil))
    }
    let name = claimName(for: element, in: draft)
    let key = isIdentifiable ? [] : [Argument("id", Expr(.keyPath(["self"])))]
    return container(
      "ForEach", [child(.name(name), .name("$" + name))], [Argument(nil, binding)] + key,
      parameter: "$" + name
    ).statement
  }
}
