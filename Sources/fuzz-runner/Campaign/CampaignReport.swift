import DiffModel
import Foundation
import Generators
import ScreenCheck

/// What a campaign found. The names of the properties are the keys of `run --json`.
struct CampaignReport: Encodable {
  struct InvariantCount: Encodable {
    let name: String
    /// The cases that met its premise.
    let checked: Int
    let violations: Int
  }

  struct HazardCount: Encodable {
    let name: String
    let cases: Int
  }

  struct SizeCount: Encodable {
    /// The most live views that a case in this group had.
    let upTo: Int
    let cases: Int
  }

  struct Failure: Encodable {
    let path: String?
    let invariant: String
    let detail: String
    let views: Int
    let steps: Int
    let replay: String?
  }

  let seed: UInt64
  let cases: Int
  /// How many of them an earlier run did.
  let resumedCases: Int
  let seconds: Double
  let interrupted: Bool
  let bodyEvaluations: Int
  /// How many rules were exercised, each counted once for each profile, and how many could be.
  let coverage: Int
  let reachable: Int
  /// How many cases had run when the coverage last grew.
  let coverageLastGrew: Int
  let neverExercised: [String]
  /// How many cases were searched for hazards.
  let hazardCases: Int
  let invariants: [InvariantCount]
  let hazards: [HazardCount]
  let sizes: [SizeCount]
  let failures: [Failure]

  init(_ state: CampaignState, resumedCases: Int, corpus: CorpusFolder) {
    seed = state.seed
    cases = state.cases
    self.resumedCases = resumedCases
    seconds = (state.seconds * 1000).rounded() / 1000
    interrupted = !state.isFinished
    bodyEvaluations = state.bodyEvaluations
    hazardCases = state.hazardCases ?? 0
    let rules = state.settings.rules
    neverExercised = rules.filter { state.rules?[$0] == nil }
    coverage = rules.count - neverExercised.count
    reachable = rules.count
    coverageLastGrew = state.rules?.values.max().map { $0 + 1 } ?? 0
    let breakdowns = state.violations.keys.filter { Breakdown.Kind(rawValue: $0) != nil }.sorted()
    invariants = (state.settings.invariants + breakdowns).map { name in
      InvariantCount(
        name: name, checked: breakdowns.contains(name) ? state.cases : state.checked[name] ?? 0,
        violations: state.violations[name] ?? 0)
    }
    hazards = Hazard.allCases.map {
      HazardCount(name: $0.rawValue, cases: state.hazards[$0.rawValue] ?? 0)
    }
    sizes = state.sizes.enumerated().filter { $1 > 0 }.map { SizeCount(upTo: 1 << $0, cases: $1) }
    failures = state.failures.sorted { $0.key < $1.key }.map { _, failure in
      // The run that carries on will shrink it, and give it another name.
      let target = failure.path.map { failure.shrinks == 0 ? corpus.failures : $0 }
      return Failure(
        path: failure.path, invariant: failure.invariant, detail: failure.detail,
        views: failure.views, steps: failure.steps,
        replay: target.map { Self.replayCommand(for: $0, fault: state.settings.fault) })
    }
  }

  static func replayCommand(for path: String, fault: String?) -> String {
    let operand = path.hasPrefix("-") ? "./" + path : path
    return "fuzz-runner replay \(fault.map { "--fault \($0) " } ?? "")\(operand.shellQuoted)"
  }

  var hasFindings: Bool { !failures.isEmpty || invariants.contains { $0.violations > 0 } }

  /// One that is checked only now and then may not have had its turn yet.
  var unexercised: [String] {
    let rare = Invariant.all.filter { $0.period > 100 && cases < 20 * $0.period }.map(\.name)
    return invariants.filter { $0.checked == 0 && !rare.contains($0.name) }.map(\.name)
  }

  var text: String {
    let premises =
      [["invariant", "premise met", "violations"]]
      + invariants.map { [$0.name, $0.checked.grouped, $0.violations.grouped] }
    let seen =
      [["hazard", "of \(hazardCases.counting("case"))"]]
      + hazards.map { [$0.name, $0.cases.grouped] }
    let spread = [["live views", "cases"]] + sizes.map { ["up to \($0.upTo)", $0.cases.grouped] }
    let found = failures.map { failure in
      let size = "\(failure.views.counting("view")), \(failure.steps.counting("step"))"
      return
        "\(Console.styled(failure.invariant, .red)): \(failure.detail) (\(size))\n  \(failure.replay ?? "not saved; it is printed above")"
    }
    let verdict =
      hasFindings
      ? Console.styled("\(failures.count.counting("distinct failure")).", .red)
      : Console.styled("No violations.", .green)
    let resumed = resumedCases == 0 ? "" : " (\(resumedCases.grouped) from an earlier run)"
    let totals =
      "\(interrupted ? "Interrupted after " : "")\(cases.grouped) cases\(resumed) in \(seconds.asDuration) from seed \(seed): "
      + "\(bodyEvaluations.grouped) body evaluations."
    let covered =
      "Coverage: \(coverage) of \(reachable) rules under their profiles (\(coverage * 100 / reachable)%). "
      + "It last grew at case \(coverageLastGrew.grouped)."
    let missing =
      neverExercised.isEmpty
      ? [] : ["Never exercised:\n  " + neverExercised.joined(separator: "\n  ")]
    return
      ([premises, seen, spread].map { Table($0).text() } + missing + found + [
        "\(totals)\n\(covered)\n\(verdict)"
      ])
      .joined(separator: "\n\n")
  }

  /// A test case for each invariant, as CI systems read them.
  var junit: String {
    func escape(_ text: String) -> String {
      text.unicodeScalars.map {
        $0 < " " && $0 != "\n"
          ? " " : "<>&\"'\n".unicodeScalars.contains($0) ? "&#\($0.value);" : String($0)
      }.joined()
    }
    let tests = invariants.map { invariant in
      let own = failures.filter { $0.invariant == invariant.name }
      var inside = invariant.checked == 0 ? "<skipped message=\"No case met its premise.\"/>" : ""
      if invariant.violations > 0 {
        let commands = own.compactMap(\.replay).joined(separator: "\n")
        inside =
          "<failure message=\"\(escape(own.first?.detail ?? "Violated"))\">\(escape(commands))</failure>"
      }
      return
        "    <testcase classname=\"invariants\" name=\"\(invariant.name)\" assertions=\"\(invariant.checked)\">\(inside)</testcase>\n"
    }
    let counts =
      "tests=\"\(invariants.count)\" failures=\"\(invariants.count { $0.violations > 0 })\" errors=\"0\" "
      + "skipped=\"\(invariants.count { $0.checked == 0 })\" time=\"\(seconds)\""
    return """
      <?xml version="1.0" encoding="UTF-8"?>
      <testsuites>
        <testsuite name="fuzz-runner, seed \(seed)" \(counts)>
      \(tests.joined())  </testsuite>
      </testsuites>

      """
  }
}
