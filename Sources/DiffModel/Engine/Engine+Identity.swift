// Gate 2: matching a body's new output with its old, and building and destroying views.
extension Engine {
  func reconcile(_ node: Node, with placements: [Placement], lineage: Lineage?) throws {
    let (old, oldOccupants) = (node.placements, node.occupants)
    let matches = match(placements, with: old)
    if !matches.elementsEqual(old.indices, by: { $0 == $1 }) {
      if !instances.isEmpty { instances = [:] }
      var survives = [Bool](repeating: false, count: old.count)
      for case let index? in matches { survives[index] = true }
      for index in old.indices where !survives[index] {
        let cut = Cut(node: node, context: old[index].context)
        remove(old[index], oldOccupants[index], from: node, lineage: nil, cut: cut)
      }
    }
    node.placements = placements
    node.occupants = matches.map { $0.map { oldOccupants[$0] } ?? Node.Occupant() }
    for (position, match) in matches.enumerated() {
      if let match {
        try refresh(position, of: node, from: old[match])
      } else if let view = placements[position].view {
        node.occupants[position].node = try build(
          view, in: placements[position].context, under: node, lineage: lineage)
      } else {
        node.occupants[position].insertedIn = epoch
        commit(.inserted, placements[position], in: node)
      }
      node.occupants[position].node?.position = position
    }
    commitMoves(in: node, matches: matches)
  }

  /// For each new placement, the index of the old one that it continues.
  private func match(_ new: [Placement], with old: [Placement]) -> [Int?] {
    guard !old.isEmpty else { return Array(repeating: nil, count: new.count) }
    let newKeys = gates.keys(of: new, in: identities)
    let oldKeys = gates.keys(of: old, in: identities)
    var unclaimed =
      newKeys == oldKeys ? nil : Dictionary(zip(oldKeys, old.indices)) { first, _ in first }
    return new.indices.map { position in
      let candidate =
        unclaimed == nil ? position : unclaimed?.removeValue(forKey: newKeys[position])
      return candidate.flatMap {
        old[$0].view?.value.type == new[position].view?.value.type ? $0 : nil
      }
    }
  }

  private func refresh(_ position: Int, of node: Node, from old: Placement) throws {
    let new = node.placements[position]
    if let child = node.occupants[position].node {
      try updateEnvironment(of: child, to: new.context.environment, in: node)
      let cut = Cut(node: node, context: old.context)
      let isHidden = node.isHidden || new.context.isHidden
      // A tab that is left ends the effects that it had, and one that is selected begins its latest.
      if isHidden { try setHidden(true, for: child, cut: cut) }
      try visit(child, offering: wasBuilt(by: new.context.builder, in: node) ? new.view : nil)
      if !isHidden { try setHidden(false, for: child, cut: cut) }
    }
    commitChanges(at: position, in: node, from: old)
  }

  private func updateEnvironment(of child: Node, to writes: EnvironmentWrite?, in parent: Node)
    throws
  {
    guard child.ownProviders > 0 else { return }
    for (provider, write) in zip(
      child.providers.prefix(child.ownProviders), EnvironmentWrite.list(writes))
    where provider.key == write.key && wasBuilt(by: write.builder, in: parent) {
      let key = interpreter.program.environmentKeys[write.key]
      // An environment object counts as replaced when it is another object, whatever its `==`.
      let type = key.holdsObject ? .bindable(key.type) : key.type
      func pair(from old: Value) -> ScenarioPair {
        ScenarioPair(old, write.value, as: type, in: interpreter)
      }
      guard
        try key.holdsContent
          ? gates.passesOnContent : gates.environmentChanged(pair(from: provider.value))
      else { continue }
      for reader in graph.nodes(among: provider.subscribers) {
        let old = reader.keptEnvironment[write.key] ?? provider.value
        let takesIt = try key.holdsContent || gates.readerSeesChange(pair(from: old))
        reader.keptEnvironment[write.key] = takesIt ? nil : old
        if takesIt { reader.invalidate(by: .environment(key: write.key)) }
      }
      provider.value = write.value
      if !key.holdsContent {
        try graph.nodes(among: provider.makersOfDefaults).forEach(remakeDefaults)
      }
    }
  }

  /// A view reads its environment again when any of it changes, and so makes its defaults again.
  private func remakeDefaults(of node: Node) throws {
    let made = interpreter.freshness.ownDefaults[node.identity] ?? [:]
    for (key, old) in made.sorted(by: { $0.key < $1.key }) {
      guard let new = try interpreter.makeDefault(of: key), !interpreter.areSame(old, new),
        case let type = interpreter.program.environmentKeys[key].type,
        try gates.seesNewDefault(ScenarioPair(old, new, as: type, in: interpreter))
      else { continue }
      interpreter.freshness.ownDefaults[node.identity]?[key] = new
      node.invalidate(by: .environment(key: key))
    }
  }

  func build(
    _ view: ChildView, in context: Placement.Context, under parent: Node?, lineage: Lineage?
  ) throws -> Node {
    let type = interpreter.program.types[view.value.type]
    guard graph.liveCount < Limits.liveViews else {
      throw Interpreter.tooManyViews(at: type.origin)
    }
    guard parent?.depth ?? 0 < Limits.depth else { throw Interpreter.viewsTooDeep(at: type.origin) }
    let identity = identities.identity(of: type.index, at: context.path, in: parent?.identity)
    let node = Node(
      serial: graph.nextSerial, identity: identity, type: type, view: view, parent: parent)
    graph.add(node)
    node.isHidden = parent?.isHidden == true || context.isHidden
    node.environment = parent?.environment
    for write in EnvironmentWrite.list(context.environment).reversed() {
      node.environment = Provider(key: write.key, value: write.value, outer: node.environment)
      node.ownProviders += 1
    }
    if type.ownsState {
      node.state = try gates.state(beginning: identity) {
        try interpreter.makeState(for: node.value)
      }
      graph.noteState(of: node)
    }
    // Nothing can be reset by the first render, so it keeps no lineage.
    let own =
      epoch == 1
      ? nil
      : parent.map {
        Lineage(node, context: context, parent: lineage, survivor: lineage?.survivor ?? $0.identity)
      }
    if let own, type.ownsState { update.births.append(own) }
    let visit = Visit(
      identity: identity, type: type.index, isNew: true, comparison: nil, triggers: [],
      didRun: true, values: nil, installedBefore: nil, firstNewCell: update.firstNewCell,
      earlierWrites: epoch == 1 ? 0 : interpreter.writes.count)
    try run(node, as: visit, lineage: own)
    return node
  }

  private func remove(
    _ placement: Placement, _ occupant: Node.Occupant, from parent: Node, lineage: Lineage?,
    cut: Cut
  ) {
    guard let node = occupant.node else {
      return commit(.removed, placement, in: parent, isInChild: lineage != nil)
    }
    let own = Lineage(
      node, context: placement.context, parent: lineage,
      survivor: lineage?.survivor ?? parent.identity)
    if node.type.ownsState {
      own.lastSeen = node.render()
      update.deaths.append(own)
    }
    for effect in node.effects { end(effect, in: node, lineage: own, cut: cut) }
    interpreter.forget(node.identity, of: node.type, state: node.state)
    graph.remove(node)
    for (placement, occupant) in zip(node.placements, node.occupants) {
      remove(placement, occupant, from: node, lineage: own, cut: cut)
    }
  }

  /// The view that a step means by `Row` or `Row[2]`.
  func instance(of type: TypeIndex, at index: Int?, origin: Origin) throws -> Node {
    let live = instances(of: type)
    if index != nil || live.count == 1, live.indices.contains(index ?? 0) {
      return live[index ?? 0]
    }
    let name = interpreter.program.types[type].name
    guard !live.isEmpty else { throw Diagnostic("no '\(name)' is live at this step", at: origin) }
    let advice = index.map { "so there is no \(name)[\($0)]" } ?? "so say which, as in \(name)[0]"
    throw Diagnostic("'\(name)' has \(live.count.counting("live instance")), \(advice)", at: origin)
  }

  private func instances(of type: TypeIndex) -> [Node] {
    if let known = instances[type] { return known }
    var found: [Node] = []
    func collect(_ node: Node) {
      if node.type.index == type { found.append(node) }
      for occupant in node.occupants { occupant.node.map(collect) }
    }
    root.map(collect)
    instances[type] = found
    return found
  }
}
