/// What a view keeps so that one of its rows can be built again without its body.
struct KeptRows {
  struct Row {
    let value: RowContent
    let reads: [Read]
    let controls: [Control]
  }

  /// What the body itself gave, with no row built yet.
  let content: Content
  let reads: [Read]
  let controls: [Control]
  /// For each `ForEach`, the value that its rows were built from.
  var forEaches: [BodyPath: (value: DeferredRows, rows: [Row])] = [:]
  /// The rows that have read something that has since changed.
  var invalidated: Set<BodyPath> = []
}

// Rows that are built apart: a `ForEach` is a checkpoint, and each row has its own subscriptions.
extension Engine {
  /// Whether this update has run the code that makes part of a view's output.
  ///
  /// - Parameter row: The row that the part is in; nil for the body itself.
  func wasBuilt(by row: BodyPath?, in node: Node) -> Bool {
    guard let row else { return node.ranIn == epoch }
    return update.builtRows.contains(RowPlace(view: node.identity, path: row))
  }

  /// Builds the invalidated rows of a view whose body does not run.
  func rebuild(_ kept: KeptRows, of node: Node) throws {
    let body = BodyEvaluation(
      identity: node.identity, state: node.state, firstOwnCell: interpreter.heap.end)
    body.content = kept.content
    body.reads = kept.reads
    body.controls = kept.controls
    body.cost = node.body?.cost
    body.outsideCalls = node.body?.outsideCalls ?? []
    let output = try output(of: body, for: node)
    update.duplicateIDs += body.duplicateIDs.map { (node.type.index, $0) }
    try adopt(output, in: node, lineage: nil)
  }

  /// - Parameter data: What new rows would be built for.
  func flatten(
    _ offer: DeferredRows, over data: Value, in outer: Placement.Context, into output: inout Output,
    of node: Node
  ) throws {
    let body = output.body
    if output.rows == nil {
      output.rows = KeptRows(content: body.content, reads: body.reads, controls: body.controls)
    }
    let kept = try keptRows(inPlaceOf: offer, in: outer, of: node)
    let forEach = kept?.value ?? offer
    let values =
      try kept?.rows.map(\.value) ?? interpreter.emptyRows(of: offer, over: data, in: body)
    var rows: [KeptRows.Row] = []
    for (index, var value) in values.enumerated() {
      var inner = context(of: value, in: outer)
      if forEach !== offer {
        inner.row = EnclosingRow(
          value, outer: outer.row, offered: offer.plan?.rows.dropFirst(index).first?.element,
          closures: (forEach.row, offer.row))
      }
      inner.builder = inner.path
      let (firstRead, firstControl) = (body.reads.count, body.controls.count)
      if let row = kept?.rows[index], node.rows?.invalidated.contains(inner.path) != true {
        body.reads += row.reads
        body.controls += row.controls
      } else {
        value.content = try interpreter.build(
          value, of: forEach, at: inner.path, in: body, of: node.type)
        update.builtRows.insert(RowPlace(view: node.identity, path: inner.path))
      }
      rows.append(
        KeptRows.Row(
          value: value, reads: Array(body.reads[firstRead...]),
          controls: Array(body.controls[firstControl...])))
      try flatten(value.content, in: inner, into: &output, of: node)
    }
    output.rows?.forEaches[outer.path] = (forEach, rows)
  }

  /// The `ForEach` that is already in a place, unless the one that is offered compares unequal.
  private func keptRows(inPlaceOf offer: DeferredRows, in context: Placement.Context, of node: Node)
    throws -> (value: DeferredRows, rows: [KeptRows.Row])?
  {
    guard let old = node.rows?.forEaches[context.path] else { return nil }
    guard wasBuilt(by: context.builder, in: node) else { return old }
    let pair = ScenarioPair(
      old: .content(.deferredRows(old.value)), new: .content(.deferredRows(offer)), type: .someView,
      interpreter: interpreter)
    guard try gates.keepsRows(ofForEach: pair) else { return nil }
    update.skippedRows.append((node.identity, offer.source))
    return old
  }
}
