import DiffModel
import Generators

extension Command {
  static let enumerate: Command = Command(
    name: "enumerate",
    summary: "Check every invariant on every small program, with every series of writes.",
    options: [Option("steps", "N", "How many writes in a series (default: 2)."), .fault, .json],
    example: "enumerate --steps 3"
  ) { arguments in
    struct Report: Encodable {
      let programs: Int
      let steps: Int
      var scenarios: Int = 0
      /// The first violation, shrunk.
      var failure: String?
    }
    let (programs, fault) = (SmallPrograms.all, try arguments.fault())
    var report = Report(
      programs: programs.count, steps: try arguments.count("steps", in: 1...6) ?? 2)
    for program in programs where report.failure == nil {
      for scenario in try SmallPrograms.scenarios(of: program, steps: report.steps)
      where report.failure == nil {
        let trial = Trial(scenario, fault: fault)
        report.scenarios += 1
        report.failure =
          Invariant.ofModel.lazy.compactMap { Violation(of: $0, in: trial) }.first?.shrunk().saved(
            seed: nil
          ).source
      }
    }
    let proof =
      "Every invariant holds on \(programs.count.grouped) programs and up to \(report.steps.counting("step")): \(report.scenarios.grouped) scenarios."
    if arguments.has("json") {
      try Console.print(json: report)
    } else {
      Console.print(report.failure ?? proof)
    }
    return report.failure == nil ? .success : .finding
  }
}
