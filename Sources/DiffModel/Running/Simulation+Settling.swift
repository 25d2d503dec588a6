// A step is an update, then the effects that it queued, then another update if they wrote anything,
// and so on until it settles. Tasks run in between, each in transactions of its own.
extension Simulation {
  /// An effect that depends on a term may never see the answer that it waits for.
  private static let updatesOnGeneratedValues: Int = 8

  /// Receivers that answer one another double at each update, and would never reach the limit on updates.
  private static let mostReceipts: Int = 1_000
  /// With many receivers, waiting a few updates to be sure of that would take gigabytes.
  private static let mostGrowingReceipts: Int = 10_000

  func settle() throws {
    var count = 0
    repeat {
      try interpreter.runTasks(&count)
      try endTransaction()
    } while !interpreter.tasks.isEmpty
    if interpreter.settings.advancesTimelines { try interpreter.keptState.tick() }
    try endTransaction()
  }

  func endTransaction() throws {
    var count = 0
    var countOnGeneratedValues = 0
    var lastReceipts = 0
    var recent: [EffectRun] = []
    while case let start = transactionEnds.last ?? 0,
      start < interpreter.writes.count || transactionEnds.isEmpty
        || !interpreter.subscriptions.state.receipts.isEmpty
    {
      let effects = try update(from: start)
      guard let last = effects.last else { return }
      count += 1
      let receipts = effects.count { $0.cause == .received }
      let isMultiplying =
        (count > 4 && receipts > Self.mostReceipts)
        || (count > 1 && receipts > max(Self.mostGrowingReceipts, 2 * lastReceipts))
      lastReceipts = receipts
      if count > Limits.updates - 8 { recent += effects }
      if count > Limits.updates || isMultiplying {
        // Effects that set each other off are one loop, whichever of them the limit falls on.
        let first = recent.min { $0.effect.origin.position < $1.effect.origin.position }
        return try giveUp(on: first ?? last, after: count - 1)
      }
      if countOnGeneratedValues > Self.updatesOnGeneratedValues {
        return try outside.excuse(
          Diagnostic("these effects do not settle on generated values", at: last.effect.origin))
      }
      let unknown = outside.unknownCount
      try runEffects(effects)
      if outside.unknownCount > unknown { countOnGeneratedValues += 1 }
    }
  }

  /// Brings the screen up to date with the writes from one on, and returns the effects that are due.
  ///
  /// Each `withAnimation` splits them. SwiftUI runs no body until the action has ended, and only a
  /// `@State` keeps a value for each transaction, so objects are already as the action left them.
  private func update(from start: Int) throws -> [EffectRun] {
    let later = takeLaterTransactions(from: start)
    var effects: [EffectRun] = []
    for transaction in [[]] + later {
      let first = transaction.isEmpty ? start : interpreter.writes.count
      for write in transaction {
        try interpreter.store(
          write.new, at: Location(root: write.address), isInPlace: write.isInPlace, at: .generated)
      }
      let writes = Array(interpreter.writes[first...])
      try engine.respond(to: writes)
      effects += try finishUpdate(after: writes)
    }
    return effects
  }

  /// Undoes the writes to `@State` that come after the first transaction, and returns them by transaction.
  private func takeLaterTransactions(from start: Int) -> [[Write]] {
    let end = interpreter.writes.count
    let marks = engine.gates.transactionEnds(at: interpreter.animationMarks).filter {
      $0 > start && $0 < end
    }
    interpreter.animationMarks = []
    guard let first = marks.first else { return [] }
    func isState(_ write: Write) -> Bool { interpreter.heap[write.address].kind == .state }
    let later = zip(marks, marks.dropFirst() + [end]).map {
      interpreter.writes[$0..<$1].filter(isState)
    }
    interpreter.writes[first...].removeAll(where: isState)
    for write in later.joined().reversed() {
      interpreter.heap[write.address].value = write.old
      interpreter.heap.dropped[write.address] = write.droppedBefore
    }
    return later.filter { !$0.isEmpty }
  }

  func runEffects(_ effects: [EffectRun]) throws {
    guard interpreter.settings.runsEffects else { return }
    for run in effects {
      let unfinished = outside.unfinishedCount
      try interpreter.run(run)
      if run.cause == .changed || run.cause == .received, outside.unfinishedCount > unfinished {
        updates?.viewsWithUnknownEffects.insert(run.action.maker ?? run.view)
      }
    }
  }

  private func giveUp(on run: EffectRun, after count: Int) throws {
    guard interpreter.toleratesLoops else {
      throw Diagnostic(
        "these effects have not settled after \(count.counting("update"))", at: run.effect.origin)
    }
    updates?.unsettled = run
  }
}
