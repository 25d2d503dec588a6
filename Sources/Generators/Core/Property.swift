/// What a property that held was tried on.
public struct PropertyReport: Equatable, Sendable {
  /// How many cases were tried.
  public internal(set) var cases: Int = 0
  /// Cases set aside by ``assume(_:)`` or a filter.
  public internal(set) var discarded: Int = 0
  /// How many cases had each label.
  public internal(set) var labels: [String: Int] = [:]
}

/// A property that did not hold, or that could not be tried often enough.
public struct PropertyFailure: Error, CustomStringConvertible {
  /// The smallest failing value, as text. Nil if too many cases were discarded.
  public let counterexample: String?
  /// Pass it again to repeat the failure.
  public let seed: UInt64
  /// The counterexample and its seed, for a person to read.
  public let description: String
}

/// Checks that `property` holds for generated values, and throws the smallest for which it does not.
///
/// It needs no test framework: Swift Testing and XCTest both report what a test throws.
///
/// - Parameters:
///   - seed: The same seed gives the same cases.
///   - labels: Classifies each case, to show in the report what was covered.
///   - property: Fails by returning false or by throwing.
/// - Throws: ``PropertyFailure``
@discardableResult
public func forAll<Value>(
  _ generator: Gen<Value>, cases: Int = 100, seed: UInt64 = 0,
  labels: (Value) -> [String] = { _ in [] }, _ property: (Value) throws -> Bool
) throws -> PropertyReport {
  let (report, found) = falsify(generator, cases: cases, seed: seed, labels: labels, property)
  if let found {
    let value = found.value.map { String(describing: $0) } ?? "(the generator threw)"
    let error = found.error.map { "\nIt threw: \($0)" } ?? ""
    throw PropertyFailure(
      counterexample: value, seed: seed,
      description:
        "Falsified by case \(report.cases) of seed \(seed), which shrinks to:\n\(value)\(error)")
  }
  guard report.cases >= cases else {
    throw PropertyFailure(
      counterexample: nil, seed: seed,
      description:
        "Gave up after \(report.cases) of \(cases) cases: \(report.discarded) were discarded.")
  }
  return report
}

/// A value that refutes a property.
package struct Counterexample<Value> {
  /// Nil if the generator itself threw.
  package let value: Value?
  package let error: (any Error)?
  /// Calls of the property, from the first failure on.
  package var evaluations: Int = 1
}

package func falsify<Value>(
  _ generator: Gen<Value>, cases: Int, seed: UInt64, labels: (Value) -> [String] = { _ in [] },
  _ property: (Value) throws -> Bool
) -> (report: PropertyReport, counterexample: Counterexample<Value>?) {
  var report = PropertyReport()
  let choices = Choices(seed: seed)
  while report.cases < cases, report.discarded / 100 < max(cases, 10) {
    choices.values.removeAll(keepingCapacity: true)
    var value: Value?
    var thrown: (any Error)?
    do {
      let made = try generator.make(choices)
      value = made
      if try property(made) {
        report.cases += 1
        for label in labels(made) { report.labels[label, default: 0] += 1 }
        continue
      }
    } catch is Discard {
      report.discarded += 1
      continue
    } catch {
      thrown = error
    }
    report.cases += 1
    let first = Counterexample(value: value, error: thrown)
    return (report, shrink(first, madeFrom: choices.values, by: generator, property))
  }
  return (report, nil)
}

/// Shrinks a counterexample while it fails in the same way: by returning false, or by throwing an
/// error of the same type.
private func shrink<Value>(
  _ first: Counterexample<Value>, madeFrom script: [Int], by generator: Gen<Value>,
  _ property: (Value) throws -> Bool
) -> Counterexample<Value> {
  var best = first
  var evaluations = 1
  var made: Result<Value, any Error>?
  func errorType(_ error: (any Error)?) -> ObjectIdentifier? {
    error.map { ObjectIdentifier(type(of: $0)) }
  }
  func generate(_ choices: Choices) -> Bool {
    made = Result { try choices.draw(generator) }
    if case .failure(is Discard) = made { return false } else { return true }
  }
  func fails() -> Bool {
    guard let made else { return false }
    evaluations += 1
    var thrown: (any Error)?
    do { if try property(made.get()) { return false } } catch { thrown = error }
    guard errorType(thrown) == errorType(first.error) else { return false }
    best = Counterexample(value: try? made.get(), error: thrown)
    return true
  }
  withoutActuallyEscaping(generate) { generate in
    withoutActuallyEscaping(fails) { ChoiceShrinker(script, generate: generate, fails: $0).run() }
  }
  best.evaluations = evaluations
  return best
}
