import DiffModel

// What a premise can ask of a view. None of it depends on what the engine did.
extension ViewFacts {
  /// The name of its type. Views that SwiftUI supplies, such as a link, have one too.
  public var name: String { type.name }

  /// What a message calls it: `Row`, or for a view that nobody wrote, `the sheet in Row`.
  var title: String {
    guard !type.isWritten,
      let author = sequence(first: self, next: \.parent).first(where: \.type.isWritten)
    else { return name }
    return "the \(type.isPlaceholder ? "content" : name) in \(author.name)"
  }

  /// Whether its identity begins in this update.
  public var isNew: Bool { before == nil }

  /// What its parent gives it, as text, by the name of each property.
  public var given: [String: String] {
    let inputs = zip(type.fields, after.value.fields).filter { field, _ in
      [.plain, .binding, .observedObject].contains(field.wrapper)
    }
    return Dictionary(inputs.map { ($0.name, simulation.interpreter.summary(of: $1)) }) { $1 }
  }

  /// The properties that its body reads and that could change, as in `Basket.items`.
  public var reads: Set<String> {
    let cells = after.reads.map { simulation.interpreter.heap[$0.address] }
    return Set(cells.filter { $0.isTracked || $0.kind == .untracked }.map(simulation.name))
  }

  /// Whether the oracle knows exactly what the engine held for it, and what it was offered.
  /// It does not once a change has been hidden at or above the view.
  public var isKnown: Bool { before != nil && contextTrust == .exact && trustBefore == .exact }

  /// How its value changed, if it is known and its parent must have run.
  public var offer: InputChange? { isKnown && isOffered == .yes ? input : nil }

  /// The same, if nothing else could make it run.
  public var quietOffer: InputChange? { isNotified == .no ? offer : nil }

  /// Whether its value is all that is new: nothing that its body or its rows read has been written.
  public var hasOnlyNewValue: Bool {
    quietOffer != nil && !missedChange && !hasWrittenRow && after.failure == nil
      && rowRuns.values.allSatisfy { $0 == .no }
  }

  /// Whether it is shown, and its own output should have other content, or another structure, than before.
  public func shouldChange(_ kind: Mismatch.Kind) -> Bool {
    kind != .action && !isHidden && before?.looksDifferent(from: after, in: kind) == true
  }
}

// What a claim can ask of it.
extension ViewFacts {
  /// Whether the engine ran its body.
  public var didRun: Bool { visit?.didRun == true }

  /// Why the engine ran it or skipped it. Nil if it was neither run nor compared.
  public var event: Trace.Event? { visit.map(simulation.event) }

  /// Whether the engine shows other content, or another structure, for it than it did.
  public func didChange(_ kind: Mismatch.Kind) -> Bool {
    guard let shown, let shownBefore else { return (shown == nil) != (shownBefore == nil) }
    return kind != .action && shownBefore.looksDifferent(from: shown, in: kind)
  }
}
