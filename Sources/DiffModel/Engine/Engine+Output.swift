extension Engine {
  /// What one run of a body gives.
  struct Output {
    let body: BodyEvaluation
    var placements: [Placement] = []
    var effects: [PlacedEffect] = []
    var dormantEffects: [Effect] = []
    /// The range that each `ForEach` with no id is built for.
    var ranges: [BodyPath: Value] = [:]
    var outgrownRanges: [RowSource] = []
    /// Nil unless it has rows that are built apart.
    var rows: KeptRows?
  }

  func output(of body: BodyEvaluation, for node: Node) throws -> Output {
    var output = Output(body: body)
    output.placements.reserveCapacity(max(4, node.placements.count))
    try flatten(body.content, in: Placement.Context(), into: &output, of: node)
    return output
  }

  /// What is around the content of one row.
  func context(of row: RowContent, in outer: Placement.Context) -> Placement.Context {
    var inner = outer
    inner.path = identities.path(outer.path, PathComponent(kind: .row, value: row.key))
    if row.occurrence > 0 {
      inner.path = identities.path(
        inner.path, PathComponent(kind: .occurrence, value: row.occurrence))
    }
    inner.row = EnclosingRow(row, outer: outer.row)
    return inner
  }

  /// Lists the primitives, child views and effects in a body's output, each with its path.
  func flatten(
    _ content: Content, in context: Placement.Context, into output: inout Output,
    of node: Node
  ) throws {
    try interpreter.place(in: output.body, of: node.type)
    var inner = context
    switch content {
    case .primitive(let primitive):
      output.placements.append(Placement(context: context, item: .primitive(primitive)))
    case .child(let view):
      output.placements.append(Placement(context: context, item: .view(view)))
    case .group(let items):
      for (position, item) in items.enumerated() {
        inner.path = identities.path(context.path, PathComponent(kind: .position, value: position))
        try flatten(item, in: inner, into: &output, of: node)
      }
    case .keyed(let key, let item):
      inner.path = identities.path(context.path, key)
      inner.key = EnclosingKey(key, at: inner.path, outer: context.key)
      try flatten(item, in: inner, into: &output, of: node)
    case .erased(let erased):
      inner.path = identities.path(
        context.path, PathComponent(kind: .erasedType, value: erased.type))
      inner.isErased = true
      try flatten(erased.content, in: inner, into: &output, of: node)
    case .rows(let rows):
      for row in rows {
        try flatten(row.content, in: self.context(of: row, in: context), into: &output, of: node)
      }
    case .deferredRows(let rows):
      var data = rows.data
      if rows.source.isConstant {
        data = gates.range(keeping: node.ranges[context.path], offered: rows.data)
        output.ranges[context.path] = data
        if !interpreter.areSame(data, rows.data) { output.outgrownRanges.append(rows.source) }
      }
      guard !interpreter.buildsRowsApart else {
        return try flatten(rows, over: data, in: context, into: &output, of: node)
      }
      let built = try interpreter.evaluate(rows, over: data, in: output.body, of: node.type)
      try flatten(built, in: context, into: &output, of: node)
    case .effect(let effect, let item):
      inner.path = identities.path(context.path, PathComponent(kind: .effect, value: 0))
      if gates.isInPlace(effect) {
        output.effects.append(
          PlacedEffect(
            effect: effect, context: inner, position: output.placements.count,
            index: output.effects.count))
      } else {
        output.dormantEffects.append(effect)
      }
      try flatten(item, in: inner, into: &output, of: node)
    case .styled(let modifier, let item):
      inner.style = Style(modifier, outer: context.style)
      inner.isHidden = context.isHidden || modifier.hides
      try flatten(item, in: inner, into: &output, of: node)
    case .environment(let key, let value, let item):
      inner.environment = EnvironmentWrite(
        key: key, value: value, outer: context.environment, builder: context.builder)
      try flatten(item, in: inner, into: &output, of: node)
    }
  }
}
