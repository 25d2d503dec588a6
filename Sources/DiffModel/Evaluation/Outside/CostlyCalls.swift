/// The calls of an app that are too costly to make, and so are holes.
///
/// A run that reaches the limit on operations is thrown away. One call is blamed, and the run starts
/// again without it. So no call is ever left half done, and the engine and the oracle pass over the
/// same ones.
package final class CostlyCalls {
  /// A function of the app goes by where it is declared, and one of the library by where it is called.
  package private(set) var skipped: [SourcePosition] = []
  /// The operations of all the calls at each place. Nil unless they are being measured.
  fileprivate var totals: [SourcePosition: Int]?

  package init() {}

  /// Blames one of the calls that a run makes, other than those that build views.
  ///
  /// A call's cost includes that of the calls inside it, so the cheapest that took a `large` share
  /// is the innermost, and costs the least to lose. Failing that, it is the costliest.
  ///
  /// - Returns: Whether any call took at least the `least` that is worth a hole.
  package func skipOne(large: Int, least: Int, in run: () -> Void) -> Bool {
    totals = [:]
    run()
    let ranked = (totals.take() ?? [:]).filter { $0.value >= least }
      .sorted { ($0.value, $0.key) < ($1.value, $1.key) }
    guard let blamed = ranked.first(where: { $0.value >= large }) ?? ranked.last else {
      return false
    }
    skipped.append(blamed.key)
    return true
  }
}

extension Outside {
  /// Makes a call, unless it has been found too costly. Its result is then a term.
  ///
  /// - Parameter result: The type of that result.
  func metering(
    _ arguments: [Value], at place: Origin, giving result: ValueType, by calls: CostlyCalls,
    _ call: () throws -> Value
  ) throws -> Value {
    guard !calls.skipped.contains(place.position) else {
      record(hole: "this takes too many operations", at: place)
      if interpreter.isInAction { actionHoleCount += 1 }
      noteUnknown()
      let term = Term("hole", arguments: arguments.map { (nil, $0) })
      return result == .void ? .void : try interpreter.conform(.term(term), to: result)
    }
    if case .view = result { return try call() }
    guard calls.totals != nil, place.file >= 0, place.line > 0 else { return try call() }
    let start = interpreter.work
    do {
      let value = try call()
      calls.totals?[place.position, default: 0] += interpreter.work - start
      return value
    } catch let limit as Interpreter.Exhausted {
      calls.totals?[place.position, default: 0] += interpreter.workLimit - start
      throw limit
    }
  }
}
