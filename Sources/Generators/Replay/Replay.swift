import DiffModel

/// One file, run under each profile that it names and held to all that it claims.
package struct Replay {
  package let program: Program
  /// Each worded as a compiler would, with its place in the file.
  package private(set) var failures: [String] = []
  package private(set) var warnings: [String]
  private let file: SourceFile
  private let fault: Fault?

  /// - Parameters:
  ///   - known: Those that a file may name.
  ///   - survives: Tries a saved crash or hang out of process, and says what went wrong.
  /// - Throws: ``ScenarioError`` for bad input.
  package init(
    _ program: Program, invariants known: [Invariant], fault: Fault? = nil,
    survives: (Scenario) throws -> Breakdown? = { _ in nil }
  ) throws {
    let scenario = program.scenario
    self.program = program
    self.fault = fault
    file = scenario.file ?? SourceFile(name: "<scenario>", text: scenario.source)
    warnings = file.render(program.warnings, severity: "warning")
    do {
      let named = scenario.header.invariant
      let isBreakdown = named.flatMap { Breakdown.Kind(rawValue: $0.text) } != nil
      if isBreakdown || fault?.stage == .canary, let breakdown = try survives(scenario) {
        fail(breakdown.detail, at: named?.origin ?? .generated)
        return
      }
      let invariants =
        isBreakdown
        ? known
        : try named.map { [try Self.lookUp($0) { try Catalog.invariant($0, among: known) }] } ?? []
      let hazard = try scenario.header.hazard.map { try Self.lookUp($0, Catalog.hazard) }
      _ = try scenario.header.fault.map { try Self.lookUp($0, Catalog.fault) }
      for profile in scenario.namedProfiles { try checkExpectations(under: profile) }
      if !invariants.isEmpty { check(invariants) }
      if let hazard { check(hazard) }
    } catch let diagnostic as Diagnostic {
      throw ScenarioError(diagnostic, in: file)
    }
  }

  private static func lookUp<Item>(_ word: Scenario.Word, _ find: (String) throws -> Item) throws
    -> Item
  {
    do { return try find(word.text) } catch { throw Diagnostic("\(error)", at: word.origin) }
  }

  private mutating func fail(_ message: String, at origin: Origin, notes: [String] = []) {
    let heading = "\(file.name):\(max(1, origin.line)):\(max(1, origin.column)): error: \(message)"
    failures.append(([heading] + notes.map { "  \($0)" }).joined(separator: "\n"))
  }

  private mutating func checkExpectations(under profile: Profile) throws {
    do {
      for unmet in try program.checkExpectations(under: profile, fault: fault) {
        let claims = [
          "expected: \(Printer.print(unmet.expectation.claim))",
          "actual:   \(Printer.print(unmet.actual))",
        ]
        fail(
          "expectation not met under \(profile), \(program.scenario.moment(ofStep: unmet.frame))",
          at: unmet.expectation.origin, notes: claims + unmet.notes.map { "note: \($0)" })
      }
    } catch let diagnostic as Diagnostic {
      let context = program.scenario.namedProfiles == [.equatableFirst] ? "" : " (under \(profile))"
      guard let fault else { throw Diagnostic(diagnostic.message + context, at: diagnostic.origin) }
      // It is the engine's failure, and not the file's, if the reference engine gets through.
      _ = try program.checkExpectations(under: profile)
      fail("with the fault \(fault.name), \(diagnostic.message)\(context)", at: diagnostic.origin)
    }
  }

  private mutating func check(_ invariants: [Invariant]) {
    let trial = Trial(program, fault: fault)
    let origin = program.scenario.header.invariant?.origin ?? .generated
    var applies = false
    for invariant in invariants {
      for profile in program.scenario.namedProfiles {
        let outcome = trial.outcome(of: invariant, under: profile)
        applies = applies || outcome != .doesNotApply
        guard case .violated(let frame, let detail) = outcome else { continue }
        fail(
          "\(invariant.name) is violated under \(profile), \(program.scenario.moment(ofStep: frame))",
          at: origin,
          notes: [detail])
      }
    }
    if let reason = trial.omissions.first,
      program.scenario.header.invariant?.text == Breakdown.Kind.refusal.rawValue
    {
      return fail("the scenario cannot be checked to its end: \(reason)", at: origin)
    }
    // A saved failure's premise may depend on what the broken engine did.
    guard !applies, program.scenario.header.fault == nil else { return }
    let remark = Diagnostic(
      "this scenario does not meet the invariant's premise, so it shows nothing about it",
      at: origin)
    warnings.append(file.render(remark, severity: "warning"))
  }

  private mutating func check(_ hazard: Hazard) {
    let profiles = program.scenario.namedProfiles
    let seen = Set(profiles.flatMap { Trial(program, fault: fault, hazardProfile: $0).hazards })
    guard !seen.contains(hazard) else { return }
    let actual = seen.isEmpty ? "none" : seen.map(\.rawValue).sorted().joined(separator: ", ")
    fail(
      "the hazard does not show", at: program.scenario.header.hazard?.origin ?? .generated,
      notes: ["expected: \(hazard.rawValue)", "actual:   \(actual)"])
  }
}

extension Scenario {
  /// As in "after step 2 (tap "Save")". Step 0 is the first render.
  func moment(ofStep number: Int) -> String {
    guard steps.indices.contains(number - 1) else { return "in the first render" }
    return "after step \(number) (\(Printer.print(steps[number - 1].action).prefix(80)))"
  }
}
