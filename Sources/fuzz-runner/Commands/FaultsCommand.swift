import DiffModel
import Generators
import ScreenCheck

extension Command {
  private struct FaultsReport: Encodable {
    struct Row: Encodable {
      let name: String
      let gate: String
      let caught: Bool
      /// Empty if it survived.
      let invariant: String
      let cases: Int
      let views: Int
      let steps: Int
    }

    let seed: UInt64
    let faults: [Row]
    let medianCases: Int
  }

  static let faults: Command = Command(
    name: "faults",
    summary: "Hunt every planted fault from scratch, to measure what the invariants can catch.",
    options: [
      Option("seed", "N", "Which cases to try (default: 1)."),
      Option("cases", "N", "How many to try before a fault has survived (default: 20000)."),
      Option("fault", "NAME", "Hunt only this fault. May be repeated."),
      Option("blind", nil, "Do not aim the hunt for a scanner's fault at the scanner's premises."),
      Option("corpus", "DIR", "Save each shrunk failure in DIR/failures."),
      .json,
    ], example: "faults --seed 2"
  ) { arguments in
    let (seed, limit) = (try arguments.seed() ?? 1, try arguments.count("cases") ?? 20_000)
    let corpus = try arguments.text("corpus").map(CorpusFolder.init)
    let named = try arguments.all("fault").map(Catalog.fault)
    if let canary = named.first(where: { $0.stage == .canary }) {
      throw UsageError("'\(canary.name)' is a canary; try 'fuzz-runner run --fault \(canary.name)'")
    }
    let rows = try (named.isEmpty ? Fault.planted : named).map { fault in
      if Console.isInteractive(2) { Console.redraw("Hunting \(fault.name)…") }
      let hunt = try FaultHunt(
        fault, seed: seed, limit: limit,
        invariants: fault.stage == .scanner ? Invariant.ofScanner : Invariant.ofModel,
        isAimed: fault.stage == .scanner && !arguments.has("blind"))
      let saved = hunt.violation?.shrunk().saved(seed: "\(seed), case \(hunt.cases - 1)")
      if let corpus, let saved { try Files.write(saved.source, to: corpus.path(ofFailure: saved)) }
      return FaultsReport.Row(
        name: fault.name, gate: fault.stage.rawValue, caught: saved != nil,
        invariant: hunt.violation?.invariant.name ?? "",
        cases: hunt.cases, views: saved?.viewNames.count ?? 0, steps: saved?.steps.count ?? 0)
    }
    Console.redraw("")
    let report = FaultsReport(
      seed: seed, faults: rows, medianCases: rows.map(\.cases).sorted()[rows.count / 2])
    let caught = rows.count(where: \.caught)
    if arguments.has("json") {
      try Console.print(json: report)
    } else {
      let cells = rows.map {
        [
          $0.name, $0.gate, $0.caught ? $0.invariant : "SURVIVED", $0.cases.grouped, "\($0.views)",
          "\($0.steps)",
        ]
      }
      Console.print(
        Table([["fault", "gate", "caught by", "cases", "views", "steps"]] + cells).text())
      Console.print(
        "\nCaught \(caught) of \(rows.count), after a median of \(report.medianCases.counting("case"))."
      )
    }
    return caught == rows.count ? .success : .finding
  }
}
