// Which effects an update queues. They run after it, so nothing here calls a closure.
extension Engine {
  func reconcile(_ node: Node, with effects: [PlacedEffect], lineage: Lineage?) throws {
    let old = node.effects
    guard !old.isEmpty || !effects.isEmpty else { return }
    node.effects = effects
    let earlier = Dictionary(old.map { ($0.path, $0.effect) }) { first, _ in first }
    let current = Set(effects.map(\.path))
    for placed in old where !current.contains(placed.path) { end(placed, in: node, lineage: nil) }
    for placed in effects {
      guard let before = earlier[placed.path], before.kind == placed.effect.kind else {
        begin(placed, in: node, lineage: lineage)
        continue
      }
      guard wasBuilt(by: placed.context.builder, in: node) else { continue }
      if placed.effect.publisher?.source != before.publisher?.source {
        begin(placed, in: node, lineage: lineage)
      } else if try gates.runsAgain(placed.effect, after: before, in: interpreter) {
        let action = gates.action(of: placed.effect, after: before)
        queue(
          placed, in: node, .changed, action, [before.value ?? .void, placed.effect.value ?? .void])
      }
    }
  }

  private func begin(_ placed: PlacedEffect, in node: Node, lineage: Lineage?) {
    let effect = placed.effect
    if effect.kind == .ownState, epoch > 1 {
      update.births.append(Lineage(placed, in: node, parent: lineage))
    }
    if let publisher = effect.publisher {
      if !receivers.contains(where: { $0 === node }) { receivers.append(node) }
      if let first = publisher.firstValue(in: interpreter.heap) {
        queue(placed, in: node, .began, effect.action, [first])
      }
    } else if gates.runsAtBeginning(effect) {
      queue(
        placed, in: node, .began, effect.action, [effect.value ?? .void, effect.value ?? .void])
    }
  }

  /// - Parameter lineage: That of the view, if the view ends too.
  func end(_ placed: PlacedEffect, in node: Node, lineage: Lineage?) {
    if placed.effect.kind == .ownState {
      update.deaths.append(Lineage(placed, in: node, parent: lineage))
    }
    if placed.effect.kind == .receive, lineage != nil {
      receivers.removeAll { $0 === node }
      node.effects = []
    }
    if gates.runsAtEnd(placed.effect, withItsView: lineage != nil) {
      queue(placed, in: node, .ended, placed.effect.action, [])
    }
  }

  /// An `.onReceive` that was there before an update, and still is, hears each of its writes.
  func receive(_ writes: [Write], by old: PlacedEffect, in node: Node) {
    guard let publisher = old.effect.publisher,
      let placed = node.effects.first(where: {
        $0.path == old.path && $0.effect.publisher?.source == publisher.source
      })
    else { return }
    for write in writes {
      guard let value = publisher.value(sentBy: write, in: interpreter.heap) else { continue }
      queue(placed, in: node, .received, placed.effect.action, [value])
    }
  }

  private func queue(
    _ placed: PlacedEffect, in node: Node, _ cause: EffectRun.Cause, _ action: Closure?,
    _ values: [Value]
  ) {
    guard let action else { return }
    update.effects.append(
      EffectRun(
        effect: placed.effect, cause: cause, view: node.identity, type: node.type.index,
        path: placed.path, action: action, values: values))
  }
}
