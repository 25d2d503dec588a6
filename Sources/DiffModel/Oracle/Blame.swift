/// A difference between the screen and the oracle's, and the view that is to blame for it.
package struct Staleness {
  package enum Reason {
    /// It kept an old value of itself, or of its environment, in place of the one offered.
    case keptOldValue(offered: Record)
    /// A `ForEach` compared equal, so the row that it is, or that it draws, kept an old element or closure.
    case keptOldRow(element: Value, offered: Value)
    /// Something that it read has changed, and it was not told.
    case missedChange
  }

  package let mismatch: Mismatch
  /// The view whose output differs, on the screen and by the oracle.
  package let shown: RenderedView
  package let expected: RenderedView
  /// That view or one of its ancestors.
  package let culprit: RenderedView
  package let reason: Reason
  /// The type to name. A link or a modifier's content only passes on what some view of the source
  /// made, so in its place comes the view that is stale, or else the one that made it.
  package let blamed: TypeInfo
}

/// Finds whom to blame by asking what would have been drawn.
///
/// Going down, each view is rendered from the value that it was offered, then from the one that it
/// kept. A mismatch that the offered value already brings about is its parent's doing; one that
/// only the kept value does is its own. So an input counts only if the mismatch depends on it.
struct Blame {
  private struct Symptom: Hashable {
    let view: ObjectIdentifier
    let mismatch: Mismatch
  }

  let interpreter: Interpreter
  let oracle: Oracle
  private(set) var found: [Staleness] = []
  private var explained: Set<Symptom> = []
  /// For each view so far, the nearest one at or above it that is written and is no modifier.
  private var authors: [Identity: TypeInfo] = [:]

  init(interpreter: Interpreter, oracle: Oracle) {
    self.interpreter = interpreter
    self.oracle = oracle
  }

  /// - Parameter isEnvironmentCurrent: Whether the parent set the same environment as the oracle's.
  mutating func assign(
    _ divergence: Divergence, offer: ChildView, environment: EnvironmentWrite?,
    isEnvironmentCurrent: Bool,
    parent: RenderedView?, row: EnclosingRow? = nil
  ) throws {
    let view = divergence.shown
    let identity = divergence.expected.identity
    let type = interpreter.program.types[view.type]
    authors[view.identity] =
      type.isWritten && type.role != .modifier ? type : parent.flatMap { authors[$0.identity] }
    if let parent,
      !isEnvironmentCurrent
        || !interpreter.areSame(.record(offer.value), .record(divergence.expected.value))
    {
      let outcome = try oracle.render(offer, as: identity, environment: environment)
      let kept = keptRow(row, in: parent)
      try blame(
        kept == nil ? parent : view, kept ?? .missedChange, forWhatIsWrongIn: outcome, divergence)
    }
    let offered =
      (try? interpreter.install(offer.value, as: identity, state: view.state) {
        environment?.value(for: $0)
      })
      ?? offer.value
    if !interpreter.areSame(.record(view.installed), .record(offered)) {
      let outcome = try oracle.render(
        offer, as: identity, installed: view.installed, environment: environment)
      try blame(view, .keptOldValue(offered: offered), forWhatIsWrongIn: outcome, divergence)
    }
    for mismatch in divergence.own {
      let contexts = view.placements.map(\.context) + view.effects.map(\.context)
      let kept = contexts.lazy.filter { mismatch.kind == .structure || $0.path == mismatch.path }
        .compactMap { [self] in keptRow($0.row, in: view) }.first
      blame(view, kept ?? .missedChange, for: mismatch, in: divergence)
    }
    for (shown, expected, child) in divergence.children {
      let placement = view.placements[shown]
      guard let offer = placement.view else { continue }
      let writes = placement.context.environment
      let isCurrent = EnvironmentWrite.list(writes).elementsEqual(
        EnvironmentWrite.list(divergence.expected.placements[expected].context.environment)
      ) { interpreter.areSame($0.value, $1.value) }
      try assign(
        child, offer: offer, environment: writes?.stacked(on: environment) ?? environment,
        isEnvironmentCurrent: isCurrent, parent: view, row: placement.context.row)
    }
  }

  /// The innermost of some rows that is built from an element other than its latest, or else by such a closure.
  private func keptRow(_ row: EnclosingRow?, in view: RenderedView) -> Staleness.Reason? {
    let rows = row.map { Array(sequence(first: $0, next: \.outer)) } ?? []
    func differ(_ kept: Value, _ offered: Value) -> Bool {
      !interpreter.areSame(kept, offered, ignoringUnused: true)
    }
    var inputs = rows.map { ($0.element, $0.offered ?? $0.element) }
    // A change that the view has missed is a likelier cause than something that its closure holds.
    if !view.reads.contains(where: {
      differ($0.value, interpreter.heap.value(writtenTo: $0.address))
    }) {
      inputs += rows.compactMap(\.closures)
    }
    return inputs.first(where: differ).map { .keptOldRow(element: $0, offered: $1) }
  }

  private mutating func blame(
    _ culprit: RenderedView, _ reason: Staleness.Reason, forWhatIsWrongIn outcome: RenderedView?,
    _ divergence: Divergence
  ) throws {
    if !divergence.own.isEmpty {
      let wrong = try outcome.map {
        Set(try $0.mismatches(with: divergence.expected, in: interpreter))
      }
      for mismatch in divergence.own where wrong?.contains(mismatch) ?? true {
        blame(culprit, reason, for: mismatch, in: divergence)
      }
    }
    guard !divergence.children.isEmpty else { return }
    let counterparts = Dictionary(
      uniqueKeysWithValues: outcome.map(divergence.expected.placements(sharedWith:)) ?? [])
    for (_, expected, child) in divergence.children {
      try blame(
        culprit, reason, forWhatIsWrongIn: counterparts[expected].flatMap { outcome?.children[$0] },
        child)
    }
  }

  private mutating func blame(
    _ culprit: RenderedView, _ reason: Staleness.Reason, for mismatch: Mismatch,
    in divergence: Divergence
  ) {
    guard
      explained.insert(Symptom(view: ObjectIdentifier(divergence.shown), mismatch: mismatch))
        .inserted
    else { return }
    let types = [culprit, divergence.shown].map { interpreter.program.types[$0.type] }
    let blamed = types.first(where: \.isWritten) ?? authors[culprit.identity] ?? types[0]
    found.append(
      Staleness(
        mismatch: mismatch, shown: divergence.shown, expected: divergence.expected,
        culprit: culprit, reason: reason, blamed: blamed))
  }
}
