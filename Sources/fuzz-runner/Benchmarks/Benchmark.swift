/// One ratio that `bench` reports.
struct BenchmarkRow: Encodable {
  let name: String
  let ratio: Double
  let target: String
  /// The two measurements behind the ratio.
  let detail: String
}

func secondsTaken(by work: () throws -> Void) rethrows -> Double {
  try ContinuousClock().measure(work) / .seconds(1)
}
