/// One view built from nothing, and left to settle. It is the second oracle's whole engine.
///
/// Like the first oracle it runs every body and tracks nothing. It finds the effects that are due
/// by setting each render beside the one before. Make it and use it inside a sandbox.
final class Rebuild {
  private typealias Effects = [(key: ScreenItem.Key, type: Int, effect: Effect)]

  /// A view that has not settled by then gets no verdict.
  private static let rounds: Int = 12

  private let interpreter: Interpreter
  private let oracle: Oracle
  private let view: ChildView
  private let identity: Identity
  private let environment: EnvironmentWrite?
  private(set) var screen: RenderedView

  /// Nil if it fails, or does not settle.
  init?(
    _ view: ChildView, as identity: Identity, environment: EnvironmentWrite?,
    in interpreter: Interpreter, identities: IdentityTable
  ) throws {
    self.interpreter = interpreter
    self.view = view
    self.identity = identity
    self.environment = environment
    oracle = Oracle(interpreter, identities: identities, states: StateStore(), keepsNewState: true)
    screen = try oracle.renderInPlace(view, as: identity, environment: environment)
    var (before, heard, tasks): (Effects, Int, Int) = ([], interpreter.writes.count, 0)
    for _ in 0..<Self.rounds {
      guard screen.failure == nil else { return nil }
      let (after, start) = (effects, interpreter.writes.count)
      for run in try due(after, since: before, hearing: interpreter.writes[heard...]) {
        try interpreter.run(run)
      }
      if interpreter.writes.count == start { try interpreter.runTasks(&tasks) }
      if interpreter.writes.count == start { return }
      (before, heard) = (after, start)
      screen = try oracle.renderInPlace(view, as: identity, environment: environment)
    }
    return nil
  }

  /// What it would show with other values in some cells.
  func screen(with values: [(address: Address, value: Value)]) throws -> [ScreenItem] {
    try interpreter.sandboxed {
      // The cells may be newer than the outer sandbox, but they are older than this one.
      for (address, value) in values { interpreter.overwrite(address, with: value) }
      return try Oracle(copying: oracle).renderInPlace(view, as: identity, environment: environment)
        .items
    }
  }

  private var effects: Effects {
    screen.allViews.flatMap { view in
      view.effects.map {
        (ScreenItem.Key(view: view.identity, path: $0.path), view.type, $0.effect)
      }
    }
  }

  private func due(_ after: Effects, since before: Effects, hearing writes: ArraySlice<Write>)
    throws -> [EffectRun]
  {
    let earlier = Dictionary(before.map { ($0.key, $0.effect) }) { first, _ in first }
    let current = Set(after.map(\.key))
    var runs: [EffectRun] = []
    func add(
      _ entry: Effects.Element, _ cause: EffectRun.Cause, _ values: [Value?],
      by owner: Effect? = nil
    ) {
      guard let action = (owner ?? entry.effect).action else { return }
      runs.append(
        EffectRun(
          effect: entry.effect, cause: cause, view: entry.key.view, type: entry.type,
          path: entry.key.path, action: action, values: values.compactMap(\.self)))
    }
    for entry in before where entry.effect.kind == .disappear && !current.contains(entry.key) {
      add(entry, .ended, [])
    }
    for entry in after {
      let (effect, old) = (entry.effect, earlier[entry.key])
      if let publisher = effect.publisher {
        let sent =
          old == nil
          ? [publisher.firstValue(in: interpreter.heap)]
          : writes.map { publisher.value(sentBy: $0, in: interpreter.heap) }
        for case let value? in sent { add(entry, .received, [value]) }
      } else if let old {
        guard let a = old.value, let b = effect.value,
          try !interpreter.areEqual(a, b, at: effect.origin)
        else { continue }
        add(entry, .changed, [a, b], by: effect.kind == .performedChange ? old : effect)
      } else if [.appear, .task, .change(isInitial: true)].contains(effect.kind) {
        add(entry, .began, [effect.value, effect.value])
      }
    }
    return runs
  }
}
