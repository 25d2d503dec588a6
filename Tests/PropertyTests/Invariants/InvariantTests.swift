import DiffModel
import Generators
import Testing

@Suite struct InvariantTests {
  @Test(arguments: Invariant.all)
  func holdsWhereItsPremiseIsMet(_ invariant: Invariant) throws {
    let stream = CaseStream(seed: 1, invariants: [invariant])
    var (met, number) = (0, 0)
    try withDeepStack {
      while number < 30 || (met < 5 && number < 1_000) {
        let trial = Trial(try stream.program(number))
        if let violation = Violation(of: invariant, in: trial) {
          Issue.record("\(violation.shrunk().saved(seed: "1, case \(number)").source)")
          return
        }
        if invariant.profiles.contains(where: { trial.outcome(of: invariant, under: $0) == .holds })
        {
          met += 1
        }
        number += 1
      }
      #expect(met >= 5)
    }
  }

  /// `fuzz-runner enumerate` checks them all, with longer series.
  @Test func holdsOnASampleOfTheSmallPrograms() throws {
    let programs = SmallPrograms.all
    try withDeepStack {
      for index in stride(from: 0, to: programs.count, by: 31) {
        for scenario in try SmallPrograms.scenarios(of: programs[index], steps: 1) {
          let trial = Trial(scenario)
          #expect(trial.completes(under: .equatableFirst))
          #expect(Invariant.all.compactMap { Violation(of: $0, in: trial)?.detail } == [])
        }
      }
    }
  }
}
