/// Renders the screen from scratch: every body runs, nothing is compared, nothing is tracked.
///
/// It works out its own identities and looks state up by them, so it does not inherit a mistake in
/// the engine's. That is why it has its own walk over a body's content.
final class Oracle {
  private let interpreter: Interpreter
  private let identities: IdentityTable
  private let states: StateStore
  private var viewCount: Int = 0
  /// Whether any body so far would give something else just by running again.
  private(set) var sawFreshness: Bool = false
  private(set) var sawDuplicateIDs: Bool = false
  private(set) var bodyEvaluations: Int = 0

  init(_ interpreter: Interpreter, identities: IdentityTable, states: StateStore) {
    self.interpreter = interpreter
    self.identities = identities
    self.states = states
  }

  /// - Parameter installed: The view with its wrappers already connected, to use as it is.
  func render(
    _ view: ChildView, as identity: Identity, installed: Record? = nil,
    environment: EnvironmentWrite?
  ) throws -> RenderedView {
    (viewCount, interpreter.work) = (0, 0)
    return try interpreter.sandboxed {
      try render(view, as: identity, installed: installed, environment: environment, depth: 1)
    }
  }

  private func render(
    _ view: ChildView, as identity: Identity, installed: Record?, environment: EnvironmentWrite?,
    depth: Int
  ) throws -> RenderedView {
    let type = interpreter.program.types[view.value.type]
    viewCount += 1
    guard viewCount <= Limits.liveViews else { throw Interpreter.tooManyViews(at: type.origin) }
    let rendered: RenderedView
    do {
      guard depth <= Limits.depth else { throw Interpreter.viewsTooDeep(at: type.origin) }
      // A path that has no state yet, such as a hidden branch, gets a throwaway one.
      let state =
        type.ownsState ? try states[identity] ?? interpreter.makeState(for: view.value) : nil
      let installed =
        try installed
        ?? interpreter.install(view.value, state: state) { environment?.value(for: $0) }
      let body = try interpreter.evaluateBody(
        of: installed, as: identity, isLazy: view.isLazy, isReplay: true)
      bodyEvaluations += 1
      sawFreshness = sawFreshness || body.showsFreshness
      sawDuplicateIDs = sawDuplicateIDs || !body.duplicateIDs.isEmpty
      rendered = RenderedView(
        identity: identity, value: view.value, installed: installed, state: state)
      (rendered.reads, rendered.controls) = (body.reads, body.controls)
      try place(body.content, Placement.Context(), in: rendered)
    } catch let failure as Diagnostic {
      let failed = RenderedView(
        identity: identity, value: view.value, installed: view.value, state: nil)
      failed.failure = failure
      return failed
    }
    rendered.children = try rendered.placements.map { placement in
      try placement.view.map { child in
        try render(
          child, as: identities.identity(of: child.value.type, at: placement.path, in: identity),
          installed: nil,
          environment: placement.context.environment?.stacked(on: environment) ?? environment,
          depth: depth + 1)
      }
    }
    return rendered
  }

  private func place(_ content: Content, _ context: Placement.Context, in view: RenderedView) throws
  {
    func under(_ kind: PathComponent.Kind, _ value: Int, _ outer: Placement.Context)
      -> Placement.Context
    {
      var inner = outer
      inner.path = identities.path(outer.path, PathComponent(kind: kind, value: value))
      return inner
    }
    try interpreter.spend(1, at: interpreter.program.types[view.type].origin)
    var context = context
    switch content {
    case .primitive(let primitive):
      view.placements.append(Placement(context: context, item: .primitive(primitive)))
    case .child(let child): view.placements.append(Placement(context: context, item: .view(child)))
    case .keyed(let key, let inner): try place(inner, under(key.kind, key.value, context), in: view)
    case .erased(let erased):
      try place(erased.content, under(.erasedType, erased.type, context), in: view)
    case .group(let items):
      for index in items.indices {
        try place(items[index], under(.position, index, context), in: view)
      }
    case .rows(let rows):
      for row in rows {
        var inner = under(.row, row.key, context)
        inner.row = EnclosingRow(row, outer: context.row)
        try place(
          row.content, row.occurrence == 0 ? inner : under(.occurrence, row.occurrence, inner),
          in: view)
      }
    case .styled(let modifier, let inner):
      context.style = Style(modifier, outer: context.style)
      try place(inner, context, in: view)
    case .environment(let key, let value, let inner):
      context.environment = EnvironmentWrite(key: key, value: value, outer: context.environment)
      try place(inner, context, in: view)
    }
  }
}
