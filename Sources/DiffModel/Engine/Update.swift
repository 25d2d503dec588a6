/// What the engine did in one step. Nothing in it is worded; reports do that on demand.
package struct Update {
  /// Each view that ran or was compared, parents first.
  package internal(set) var visits: [Visit] = []
  package internal(set) var commits: [Commit] = []
  /// Child views at gate 3 and primitives at gate 5.
  package internal(set) var compared: Int = 0
  package internal(set) var writes: [Write] = []
  /// Where in `writes` each transaction ends. A step has several if it starts a task.
  package internal(set) var transactionEnds: [Int] = []
  package internal(set) var printed: [String] = []
  /// Views with state that began or ended, except in the first render.
  package internal(set) var births: [Lineage] = []
  package internal(set) var deaths: [Lineage] = []
  package internal(set) var duplicateIDs: [(view: Int, source: RowSource)] = []
  /// Ids that a body drew afresh, each with the index of its visit.
  var unstableIDs: [(visit: Int, origin: Origin)] = []
  /// The cells from here on were allocated by the update, after the step's own statements.
  package internal(set) var firstNewCell: Address = 0
  /// Whether the step's own statements drew a `UUID()` or the like.
  package internal(set) var followsFreshValues: Bool = false
  var replacedActions: [(old: Closure, new: Closure)] = []

  package var runs: [Visit] { visits.filter(\.didRun) }
}

package struct Visit {
  package let identity: Identity
  package let type: Int
  package let isNew: Bool
  /// Nil if it is new or its parent did not run.
  package let comparison: Comparison?
  package let triggers: [Trigger]
  package let didRun: Bool
  /// The value that it had, and the one that its parent offered.
  package let values: (old: Record, new: Record)?
  /// What was committed and replaced under it, as ranges in its update.
  package internal(set) var commits: Range<Int> = 0..<0
  var replacedActions: Range<Int> = 0..<0
}

/// Why a view was invalidated.
package enum Trigger: Equatable {
  case write(Address)
  case environment(key: Int)
}

package struct Commit {
  package enum Kind: Int {
    case inserted, removed, changed, moved
  }

  package let kind: Kind
  package let view: Identity
  package let path: BodyPath
}

/// The way down to a view that began or ended, from the nearest ancestor that survived.
package final class Lineage {
  package let identity: Identity
  package let type: Int
  package let context: Placement.Context
  /// Nil if its parent survived.
  package let parent: Lineage?
  package let survivor: Identity

  init(_ node: Node, context: Placement.Context, parent: Lineage?, survivor: Identity) {
    identity = node.identity
    type = node.type.index
    self.context = context
    self.parent = parent
    self.survivor = survivor
  }
}
