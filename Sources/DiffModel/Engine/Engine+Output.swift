extension Engine {
  /// What one run of a body gives.
  struct Output {
    let body: BodyEvaluation
    var placements: [Placement] = []
    var effects: [PlacedEffect] = []
    /// The range that each `ForEach` with no id is built for.
    var ranges: [BodyPath: Value] = [:]
    var outgrownRanges: [RowSource] = []
  }

  /// Lists the primitives, child views and effects in a body's output, each with its path.
  func flatten(
    _ content: Content, in context: Placement.Context, into output: inout Output,
    of node: Node
  ) throws {
    try interpreter.spend(1, at: node.type.origin)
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
        inner.path = identities.path(context.path, PathComponent(kind: .row, value: row.key))
        if row.occurrence > 0 {
          inner.path = identities.path(
            inner.path, PathComponent(kind: .occurrence, value: row.occurrence))
        }
        inner.row = EnclosingRow(row, outer: context.row)
        try flatten(row.content, in: inner, into: &output, of: node)
      }
    case .constantRows(let rows):
      let range = gates.range(keeping: node.ranges[context.path], offered: rows.range)
      output.ranges[context.path] = range
      if !interpreter.areSame(range, rows.range) { output.outgrownRanges.append(rows.source) }
      let built = try interpreter.evaluate(rows, over: range, in: output.body, of: node.type)
      try flatten(built, in: context, into: &output, of: node)
    case .effect(let effect, let item):
      inner.path = identities.path(context.path, PathComponent(kind: .effect, value: 0))
      output.effects.append(PlacedEffect(effect: effect, context: inner))
      try flatten(item, in: inner, into: &output, of: node)
    case .styled(let modifier, let item):
      inner.style = Style(modifier, outer: context.style)
      try flatten(item, in: inner, into: &output, of: node)
    case .environment(let key, let value, let item):
      inner.environment = EnvironmentWrite(key: key, value: value, outer: context.environment)
      try flatten(item, in: inner, into: &output, of: node)
    }
  }
}
