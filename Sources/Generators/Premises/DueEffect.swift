import DiffModel

/// A run that two of the oracle's screens call for. This restates the rules about effects.
struct DueEffect {
  /// An effect on one of those screens.
  private struct Standing {
    let key: ScreenItem.Key
    let effect: Effect
    /// The way down to it: each view, and the path and the modifiers that lead on from there.
    let way: [(view: Identity, context: Placement.Context)]
  }

  let key: ScreenItem.Key
  let cause: EffectRun.Cause
  let name: String
  let closure: Closure
  /// What the closure is given, if it can be given anything.
  let values: [Value]?

  /// In the order in which they must run, but for what publishers send.
  static func all(in frame: UpdateFacts, of simulation: Simulation) -> [DueEffect] {
    guard
      [frame, frame.previous].contains(where: {
        $0?.views.contains { !$0.after.effects.isEmpty } == true
      })
    else { return [] }
    let before = frame.previous?.views.first.map { standing(in: $0.after) } ?? []
    let after = frame.views.first.map { standing(in: $0.after) } ?? []
    let lasting = after.reversed().flatMap { new in
      runs(
        of: new, after: before.first { $0.key == new.key }?.effect, in: frame,
        simulation.interpreter)
    }
    let ended = before.filter { old in
      old.effect.kind == .disappear && !after.contains { $0.key == old.key }
    }
    // The parts that end go from the top down, and each is taken from the bottom up.
    let parts = Dictionary(grouping: ended) { cut(above: $0, in: frame, simulation).key }
    let order = ended.map { cut(above: $0, in: frame, simulation).key }.uniqued
    let leaving = order.flatMap { parts[$0]?.reversed() ?? [] }
    func endings(atOnce: Bool) -> [DueEffect] {
      leaving.filter { cut(above: $0, in: frame, simulation).isAtOnce == atOnce }.compactMap {
        DueEffect($0.key, .ended, $0.effect, nil)
      }
    }
    return endings(atOnce: true)
      + [.received, .changed, .began].flatMap { cause in lasting.filter { $0.cause == cause } }
      + endings(atOnce: false)
  }

  private init?(
    _ key: ScreenItem.Key, _ cause: EffectRun.Cause, _ effect: Effect, _ values: [Value]?
  ) {
    guard let action = effect.action else { return nil }
    self.key = key
    self.cause = cause
    self.values = values
    name = effect.name
    closure = action
  }

  /// In screen order, outer ones first. In a tab that is not selected, only those that watch something stand.
  private static func standing(
    in view: RenderedView, by way: [(view: Identity, context: Placement.Context)] = []
  ) -> [Standing] {
    (0...view.placements.count).flatMap { position -> [Standing] in
      let own = view.effects.filter { $0.position == position }.map {
        Standing(
          key: ScreenItem.Key(view: view.identity, path: $0.path), effect: $0.effect,
          way: way + [(view.identity, $0.context)])
      }.filter { standing in
        ![.appear, .task, .disappear].contains(standing.effect.kind)
          || !standing.way.contains {
            Style.modifiers(of: $0.context.style).contains(where: \.hides)
          }
      }
      guard position < view.children.count, let child = view.children[position] else { return own }
      return own
        + standing(in: child, by: way + [(view.identity, view.placements[position].context)])
    }
  }

  /// Where the way to an effect that has ended leaves the new screen, and whether that has the identity transition.
  private static func cut(above old: Standing, in frame: UpdateFacts, _ simulation: Simulation)
    -> (key: [Int], isAtOnce: Bool)
  {
    for (index, (identity, context)) in old.way.enumerated() {
      guard let view = frame.views.first(where: { $0.after.identity == identity })?.after else {
        continue
      }
      let remaining = (view.placements.map(\.context) + view.effects.map(\.context)).filter {
        !$0.isHidden
      }
      // A view of another type may have taken the very same path.
      let goesOn = old.way.dropFirst(index + 1).prefix(1).allSatisfy { next in
        frame.views.contains { $0.after.identity == next.view }
      }
      if goesOn, remaining.contains(where: { $0.path == context.path }) { continue }
      let path = simulation.components(of: context.path)
      let others = (view.placements.map(\.path) + view.effects.map(\.path)).map(
        simulation.components)
      let length = path.indices.first { index in
        path[index].kind != .position && path[index].kind != .effect
          && !others.contains { $0.starts(with: path[...index]) }
      }
      let gone = path.prefix(length.map { $0 + 1 } ?? path.count)
      return (
        [identity.index] + gone.flatMap { [Int($0.kind.rawValue), $0.value] },
        Style.modifiers(of: context.style).contains {
          $0.name == "transition" && $0.detail == ".identity"
        }
      )
    }
    return ([], false)
  }

  private static func runs(
    of new: Standing, after old: Effect?, in frame: UpdateFacts, _ interpreter: Interpreter
  ) -> [DueEffect] {
    let (key, effect) = (new.key, new.effect)
    guard let old, old.source == effect.source else {
      if let source = effect.source, frame.heap[source].kind == .published {
        return [DueEffect(key, .began, effect, [frame.heap[source].value])].compactMap(\.self)
      }
      guard [.appear, .task, .change(isInitial: true)].contains(effect.kind) else { return [] }
      return [DueEffect(key, .began, effect, effect.value.map { [$0, $0] })].compactMap(\.self)
    }
    if let source = effect.source {
      return frame.update.writes.compactMap { write in
        let isPublished = frame.heap[write.address].kind == .published
        if write.address == source {
          return DueEffect(key, .received, effect, isPublished ? [write.new] : nil)
        }
        guard isPublished, frame.heap.object(holding: write.address) == source else { return nil }
        return DueEffect(key, .received, effect, nil)
      }
    }
    guard let a = old.watched, let b = effect.watched,
      interpreter.looking(at: frame.heap, { try? interpreter.areEqual(a, b, at: effect.origin) })
        == false
    else { return [] }
    return [DueEffect(key, .changed, effect.kind == .performedChange ? old : effect, [a, b])]
      .compactMap(\.self)
  }
}

extension EffectRun {
  /// False for an `.onReceive` behind operators, whose runs no two screens can tell.
  var isForeseen: Bool { effect.kind != .receive || effect.source != nil }
}
