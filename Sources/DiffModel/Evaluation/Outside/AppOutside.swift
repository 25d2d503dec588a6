/// The outside of an app, which has an answer for everything.
///
/// The app has compiled and shipped, so when it fails here the likely cause is a generated value.
/// That costs the statement that failed, and not the run.
class AppOutside: Outside {
  /// The most turns of a loop that waits, and of any other. A term always gives the same reply, so
  /// `while !task.isCancelled` would never end.
  private static let mostTurns: (waiting: Int, other: Int) = (2, 200)

  /// The most rows of a whole list that is not lazy.
  private static let mostRows: Int = 1_000

  private var unknowns: Int = 0

  override func excuse(_ failure: Diagnostic) throws {
    guard !interpreter.isDetached else { return }
    if interpreter.body == nil { actionHoleCount += 1 }
    record(hole: failure.message, at: failure.origin)
  }

  override func overlook(_ flaw: @autoclosure () -> Diagnostic) {}

  override func supply(_ term: Term, as type: ValueType) throws -> Value? {
    try interpreter.conform(.term(term), to: type)
  }

  override func adopt(_ value: Value, as type: ValueType) throws -> Value {
    try interpreter.conform(value, to: type)
  }

  override func endsLoop(after turns: Int, hasWaited: Bool, at origin: Origin) throws -> Bool {
    if hasWaited, turns > Self.mostTurns.waiting {
      keepRunningTask(loopingAt: origin)
      return true
    }
    guard turns > Self.mostTurns.other else { return false }
    try excuse(Diagnostic("this loop does not end", at: origin))
    return true
  }

  override func noteGaps(in view: TypeInfo) { record(gapsOf: view.fields, in: view) }

  override func noteGaps(in reads: [Read], of view: TypeInfo) {
    record(
      gapsOf: reads.lazy.map { [self] in interpreter.field(of: interpreter.heap[$0.address]) },
      in: view)
  }

  private func record(gapsOf fields: some Sequence<FieldInfo>, in view: TypeInfo) {
    for field in fields {
      guard let gap = field.gap else { continue }
      record(hole: gap, at: field.origin, in: view.index)
    }
  }

  override func noteUnknown() { unknowns += 1 }
  override var unknownCount: Int { unknowns }
  override var unfinishedCount: Int { unknowns + interpreter.tasks.count }
  override var bounds: Bounds { .app }

  override func rowsBuilt(of available: Int, isLazy: @autoclosure () -> Bool) -> Int {
    guard settings.hasWholeLists, available > program.viewport else {
      return min(available, program.viewport)
    }
    return min(available, isLazy() ? Dialect.scenario.viewport : Self.mostRows)
  }

  /// An app's terms can hold whole models, and spelling those out would be most of what a scan
  /// costs. So a term is known by its digest.
  override func detail(of value: Value) throws -> String {
    let bits = try digest(of: value)
    // Fifteen bytes is the most that a string holds without an allocation.
    return String(unsafeUninitializedCapacity: 15) { bytes in
      for index in 0..<15 {
        bytes[index] = 0x61 + UInt8(truncatingIfNeeded: bits >> (4 * index)) & 15
      }
      return 15
    }
  }

  override func detail(ofDrawing term: Term) throws -> String {
    try fingerprint(of: .term(term)).hexDigits
  }

  override func abbreviation(of term: Term) throws -> String? { try sketch(of: term) }
}
