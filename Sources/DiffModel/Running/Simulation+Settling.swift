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
  }

  func endTransaction() throws {
    var count = 0
    var countOnGeneratedValues = 0
    var lastReceipts = 0
    while case let start = transactionEnds.last ?? 0,
      start < interpreter.writes.count || transactionEnds.isEmpty
    {
      let writes = Array(interpreter.writes[start...])
      try engine.respond(to: writes)
      let effects = try finishUpdate(after: writes)
      guard let last = effects.last else { return }
      count += 1
      let receipts = effects.count { $0.cause == .received }
      let isMultiplying =
        (count > 4 && receipts > Self.mostReceipts)
        || (count > 1 && receipts > max(Self.mostGrowingReceipts, 2 * lastReceipts))
      lastReceipts = receipts
      if count > Limits.updates || isMultiplying { return try giveUp(on: last, after: count - 1) }
      if countOnGeneratedValues > Self.updatesOnGeneratedValues {
        return try outside.excuse(
          Diagnostic("these effects do not settle on generated values", at: last.effect.origin))
      }
      let unknown = outside.unknownCount
      try runEffects(effects)
      if outside.unknownCount > unknown { countOnGeneratedValues += 1 }
    }
  }

  /// Those of views that have ended come first.
  func runEffects(_ effects: [EffectRun]) throws {
    guard interpreter.settings.runsEffects else { return }
    for run in effects.filter({ $0.cause == .ended }) + effects.filter({ $0.cause != .ended }) {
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
