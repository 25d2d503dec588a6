import Foundation

extension Command {
  static let bench: Command = Command(
    name: "bench", summary: "Measure the speed of the suite, as ratios within one run.",
    details:
      "Build with -c release, and leave the machine otherwise idle. It takes about a minute.",
    options: [
      Option("probe", "ROWS", "Only read and render a scenario of this size, and print the cost."),
      Option("probe-scan", "FILES", "Only scan a made-up app of this size, and print the cost."),
      .json,
    ],
    example: "bench --json"
  ) { arguments in
    if let rows = try arguments.count("probe", in: 1...50_000) {
      try Console.print(json: try ScalingBenchmark.probe(size: rows))
      return .success
    }
    if let files = try arguments.count("probe-scan", in: 1...50_000) {
      try Console.print(json: try ScanBenchmark.probe(size: files))
      return .success
    }
    #if DEBUG
      Console.warning("this is a debug build, so the figures mean little")
    #endif
    let generation = GenerationBenchmark.measure()
    let rows =
      try [generation.row] + CampaignBenchmark.measure(baseline: generation.baselineNodesPerSecond)
      + ScalingBenchmark.measure() + ScanBenchmark.measure()
    if arguments.has("json") {
      try Console.print(json: ["rows": rows])
    } else {
      let cells = rows.map { [$0.name, String(format: "%.3f", $0.ratio), $0.target, $0.detail] }
      Console.print(Table([["ratio", "measured", "target", "from"]] + cells).text())
    }
    return .success
  }
}
