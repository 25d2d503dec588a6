/// What the engine did in one update, or in all those of a step. Nothing in it is worded; reports do that on demand.
package struct Update {
  /// Each view that ran or was compared, parents first.
  package internal(set) var visits: [Visit] = []
  /// For a whole step, the same with the views that stand for a modifier's `content`.
  var visitsWithContent: [Visit] = []
  package internal(set) var commits: [Commit] = []
  /// Child views at gate 3 and primitives at gate 5.
  package internal(set) var compared: Int = 0
  package internal(set) var writes: [Write] = []
  /// Where in `writes` each transaction ends. A step has several if it starts a task, or if an effect writes.
  package internal(set) var transactionEnds: [Int] = []
  package internal(set) var printed: [String] = []
  /// Views with state, text fields and scroll views that began or ended, except in the first render.
  package internal(set) var births: [Lineage] = []
  package internal(set) var deaths: [Lineage] = []
  package internal(set) var duplicateIDs: [(view: TypeIndex, source: RowSource)] = []
  /// The rows that it built apart from their bodies.
  package internal(set) var builtRows: Set<RowPlace> = []
  /// Each `ForEach` that compared equal, and so kept its rows.
  package internal(set) var skippedRows: [(view: Identity, source: RowSource)] = []
  /// The effects that it queued, in the order in which they run.
  package internal(set) var effects: [EffectRun] = []
  /// The effect that was still writing when the limit on updates was reached.
  package internal(set) var unsettled: EffectRun?
  /// The views in which an effect answered a change by doing something that the model does not understand.
  var viewsWithUnknownEffects: Set<Identity> = []
  /// The cells from here on were allocated by the update, after the step's own statements.
  package internal(set) var firstNewCell: Address = .min
  /// Whether the step's own statements drew a `UUID()` or the like.
  package internal(set) var followsFreshValues: Bool = false
  var replacedActions: [(old: Closure, new: Closure)] = []

  package var runs: [Visit] { visits.filter(\.didRun) }

  typealias Counts = (commits: Int, replacedActions: Int)

  var counts: Counts { (commits.count, replacedActions.count) }

  mutating func note(_ body: BodyEvaluation, of type: TypeInfo, at index: Int, work: Int) {
    for source in body.duplicateIDs { duplicateIDs.append((type.index, source)) }
    (visits[index].work, visits[index].body) = (work, body)
  }

  /// Gives a visit all that has happened since it began.
  mutating func close(visitAt index: Int, begunAt start: Counts) {
    visits[index].commits = start.commits..<commits.count
    visits[index].replacedActions = start.replacedActions..<replacedActions.count
  }

  /// Adds a later update of the same step.
  mutating func append(_ next: Update) {
    func shifted(_ range: Range<Int>, by offset: Int) -> Range<Int> {
      range.lowerBound + offset..<range.upperBound + offset
    }
    for var visit in next.visits {
      visit.commits = shifted(visit.commits, by: commits.count)
      visit.replacedActions = shifted(visit.replacedActions, by: replacedActions.count)
      visits.append(visit)
    }
    commits += next.commits
    compared += next.compared
    births += next.births
    deaths += next.deaths
    duplicateIDs += next.duplicateIDs
    builtRows.formUnion(next.builtRows)
    skippedRows += next.skippedRows
    effects += next.effects
    replacedActions += next.replacedActions
  }
}

/// What one update did with one view.
package struct Visit {
  package let identity: Identity
  package let type: TypeIndex
  package let isNew: Bool
  /// Nil if it is new or its parent did not run.
  package let comparison: Comparison?
  package let triggers: [Trigger]
  package let didRun: Bool
  /// The value that it had, and the one that its parent offered.
  package let values: (old: Record, new: Record)?
  /// The value that it had, with its wrappers connected. Nil if it is new.
  let installedBefore: Record?
  /// The cells from here on were allocated by its update.
  package let firstNewCell: Address
  /// How many writes its step had made by then.
  let earlierWrites: Int
  /// What its body did, and how many operations that took.
  var body: BodyEvaluation?
  package internal(set) var work: Int = 0
  /// What its body did the time before.
  var earlierBody: BodyEvaluation?
  /// Whether an effect was queued in it or under it.
  var queuedEffects: Bool = false
  /// What was committed and replaced under it, as ranges in its update.
  package internal(set) var commits: Range<Int> = 0..<0
  var replacedActions: Range<Int> = 0..<0

  package var cost: Cost? { body?.cost }
  package var reads: [Read] { body?.reads ?? [] }
  var placements: [Placement] { body?.placements ?? [] }
  package var unreadFetches: [Address] { body?.unreadFetches ?? [] }
  package var listedRows: [(source: RowSource, code: Code)] { body?.listedRows ?? [] }
}

/// Why a view was invalidated.
package enum Trigger: Equatable {
  case write(Address)
  case environment(key: Int)
}

/// One change to the screen.
package struct Commit {
  package enum Kind: Int {
    case inserted, removed, changed, moved
  }

  package let kind: Kind
  package let view: Identity
  package let path: BodyPath
}
