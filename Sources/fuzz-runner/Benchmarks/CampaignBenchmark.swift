import Foundation

/// Runs the same whole campaign, with its processes and every invariant, on one job and on two.
enum CampaignBenchmark {
  static func measure(baseline: Double) throws -> [BenchmarkRow] {
    let scratch = FileManager.default.temporaryDirectory.appendingPathComponent(
      "fuzz-runner-\(UUID().uuidString)")
    defer { try? FileManager.default.removeItem(at: scratch) }
    let runs = try [1, 2].map { jobs in
      let plan = Campaign.Plan(
        budget: .seconds(6), jobs: jobs, corpus: CorpusFolder(path: scratch.path))
      return try Campaign(plan, resuming: CampaignState(seed: 1, settings: Settings())).run { _ in }
    }
    let rates = runs.map { Double($0.cases) / $0.seconds }
    return [
      BenchmarkRow(
        name: "case-to-baseline", ratio: baseline / rates[0], target: "at most 25000",
        detail: "\(Int(rates[0]).grouped) cases/s on one job"),
      BenchmarkRow(
        name: "two-jobs-to-one", ratio: rates[1] / rates[0], target: "at least 1.7",
        detail: "\(Int(rates[1]).grouped) and \(Int(rates[0]).grouped) cases/s"),
    ]
  }
}
