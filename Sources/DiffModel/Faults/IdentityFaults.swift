extension Fault {
  static let identityFaults: [Fault] = [
    Fault(
      "rows-by-position", .identity, RowsByPosition.self,
      "ForEach rows are matched by position, not by id."),
    Fault(
      "state-across-branch", .identity, StateAcrossBranch.self,
      "A view of the same type keeps its state when the branch changes."),
    Fault("ignore-id", .identity, IgnoreID.self, "A new .id does not make a new view."),
    Fault(
      "ignore-erased-type", .identity, IgnoreErasedType.self,
      "An AnyView keeps its content when the wrapped type changes."),
    Fault(
      "state-comes-back", .identity, StateComesBack.self,
      "Returning to an old key brings its state back."),
    Fault(
      "reinitialize-state", .identity, ReinitializeState.self,
      "A new value of a view starts its state again."),
    Fault(
      "range-follows-data", .identity, RangeFollowsData.self,
      "A ForEach with no id takes each new range."),
  ]
}

/// Leaves one kind of key out of identity, and tells apart what is then alike by its order.
private class KeyBlind: Gates {
  var ignored: [PathComponent.Kind] { [] }

  override func keys(of placements: [Placement], in identities: IdentityTable) -> [BodyPath] {
    var counts: [BodyPath: Int] = [:]
    return placements.map { placement in
      let kept = identities.components(of: placement.path).filter { !ignored.contains($0.kind) }
      let path = kept.reduce(BodyPath.top, identities.path)
      counts[path, default: 0] += 1
      return identities.path(path, PathComponent(kind: .occurrence, value: counts[path] ?? 0))
    }
  }
}

private final class RowsByPosition: KeyBlind {
  override var ignored: [PathComponent.Kind] { [.row, .occurrence] }
}

private final class StateAcrossBranch: KeyBlind {
  override var ignored: [PathComponent.Kind] { [.branch] }
}

private final class IgnoreID: KeyBlind {
  override var ignored: [PathComponent.Kind] { [.id] }
}

private final class IgnoreErasedType: KeyBlind {
  override var ignored: [PathComponent.Kind] { [.erasedType] }
}

private final class StateComesBack: Gates {
  private var earlier: [Identity: Address] = [:]

  override func state(beginning identity: Identity, make: () throws -> Address) rethrows -> Address
  {
    let state = try earlier[identity] ?? make()
    earlier[identity] = state
    return state
  }
}

private final class ReinitializeState: Gates {
  override func reinitializesState(after comparison: Comparison) -> Bool { !comparison.isEqual }
}

private final class RangeFollowsData: Gates {
  override func range(keeping first: Value?, offered: Value) -> Value { offered }
}
