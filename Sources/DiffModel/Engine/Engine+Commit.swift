// Gate 5: which primitives were inserted, removed, changed or moved.
extension Engine {
  func commit(_ kind: Commit.Kind, _ placement: Placement, in node: Node, isInChild: Bool = false) {
    guard gates.commits(kind, isInChild: isInChild) else { return }
    update.commits.append(Commit(kind: kind, view: node.identity, path: placement.path))
  }

  func commitChanges(at position: Int, in node: Node, from old: Placement) {
    let new = node.placements[position]
    var isChanged = gates.changesAll(under: old, new)
    if let before = old.primitive, let after = new.primitive {
      if wasBuilt(by: new.context.builder, in: node) { update.compared += 1 }
      isChanged = isChanged || gates.changes(before, into: after)
      let shown = gates.primitive(replacing: before, with: after)
      if shown !== after {
        node.placements[position] = Placement(context: new.context, item: .primitive(shown))
      }
      noteReplacement(of: before.action, by: after.action)
    }
    for (before, after) in zip(
      Style.actions(of: old.context.style), Style.actions(of: new.context.style))
    {
      noteReplacement(of: before, by: after)
    }
    if isChanged { mark(.changed, at: position, in: node) }
  }

  private func noteReplacement(of old: Closure?, by new: Closure?) {
    if let old, let new, old !== new { update.replacedActions.append((old, new)) }
  }

  /// Commits each surviving primitive at or under a placement that is not yet marked so.
  private func mark(_ kind: Commit.Kind, at position: Int, in node: Node) {
    forEachSurvivor(at: position, in: node) { owner, index in
      if kind == .moved {
        guard owner.occupants[index].movedIn != epoch else { return }
        owner.occupants[index].movedIn = epoch
      } else {
        guard owner.occupants[index].changedIn != epoch else { return }
        owner.occupants[index].changedIn = epoch
      }
      commit(kind, owner.placements[index], in: owner, isInChild: owner !== node)
    }
  }

  private func forEachSurvivor(at position: Int, in node: Node, _ body: (Node, Int) -> Void) {
    if let child = node.occupants[position].node {
      for index in child.occupants.indices { forEachSurvivor(at: index, in: child, body) }
    } else if node.occupants[position].insertedIn != epoch {
      body(node, position)
    }
  }

  /// Moves are the survivors outside a longest common subsequence of the whole screen.
  ///
  /// A child's primitives stay together, so that subsequence can be found body by body: keep the
  /// placements that are still in order and hold the most primitives that have not moved already.
  func commitMoves(in node: Node, matches: [Int?]) {
    var previous = -1
    let isInOrder = matches.allSatisfy { match in
      defer { previous = match ?? previous }
      return match ?? .max > previous
    }
    guard !isInOrder else { return }
    let survivors = matches.enumerated().compactMap { position, match in
      match.map { (position: position, was: $0) }
    }
    let weights = survivors.map { survivor in
      var weight = 0
      forEachSurvivor(at: survivor.position, in: node) {
        weight += $0.occupants[$1].movedIn == epoch ? 0 : 1
      }
      return weight
    }
    let stays = heaviestIncreasingSubsequence(of: survivors.map(\.was), weights: weights)
    for (survivor, stays) in zip(survivors, stays) where !stays {
      mark(.moved, at: survivor.position, in: node)
    }
  }
}

/// Which of the distinct `values` are in the increasing subsequence of greatest total weight.
///
/// - Complexity: O(n log n), by a Fenwick tree of the best subsequence that ends below each value.
func heaviestIncreasingSubsequence(of values: [Int], weights: [Int]) -> [Bool] {
  typealias Chain = (weight: Int, last: Int?)
  var tree = [Chain](repeating: (-1, nil), count: (values.max() ?? 0) + 2)
  func best(below value: Int) -> Chain {
    var (found, slot): (Chain, Int) = ((-1, nil), value)
    while slot > 0 {
      if tree[slot].weight > found.weight { found = tree[slot] }
      slot -= slot & -slot
    }
    return found
  }
  var predecessors: [Int?] = []
  for (index, value) in values.enumerated() {
    let before = best(below: value)
    predecessors.append(before.last)
    let chain: Chain = (max(before.weight, 0) + weights[index], index)
    var slot = value + 1
    while slot < tree.count {
      if chain.weight > tree[slot].weight { tree[slot] = chain }
      slot += slot & -slot
    }
  }
  var isMember = [Bool](repeating: false, count: values.count)
  var next = best(below: tree.count - 1).last
  while let index = next {
    isMember[index] = true
    next = predecessors[index]
  }
  return isMember
}
