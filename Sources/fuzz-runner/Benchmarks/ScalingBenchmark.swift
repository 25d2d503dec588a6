import DiffModel
import Foundation

/// How the cost of a step, and of reading a file, grows with its size.
enum ScalingBenchmark {
  struct Cost: Codable {
    let seconds: Double
    let bytes: Int
  }

  static func measure() throws -> [BenchmarkRow] {
    let (few, many) = (try secondsPerStep(rows: 1_000), try secondsPerStep(rows: 100_000))
    let (small, large) = (try cost(of: ["--probe", "2000"]), try cost(of: ["--probe", "20000"]))
    return [
      BenchmarkRow(
        name: "one-row-step-100000-to-1000", ratio: many / few, target: "at most 2",
        detail: String(format: "%.2f and %.2f µs a step", many * 1e6, few * 1e6))
    ] + rows(named: "read-and-render", small, large)
  }

  /// Time and memory, for a size and for ten times that size.
  static func rows(named name: String, _ small: Cost, _ large: Cost) -> [BenchmarkRow] {
    [
      BenchmarkRow(
        name: "\(name)-time-tenfold", ratio: large.seconds / small.seconds, target: "at most 12",
        detail: String(format: "%.0f and %.0f ms", large.seconds * 1e3, small.seconds * 1e3)),
      BenchmarkRow(
        name: "\(name)-memory-tenfold", ratio: Double(large.bytes) / Double(max(1, small.bytes)),
        target: "at most 12", detail: "\(large.bytes >> 20) and \(small.bytes >> 20) MiB"),
    ]
  }

  /// The engine alone: the oracle renders everything by design.
  private static func secondsPerStep(rows: Int) throws -> Double {
    let steps = (0..<100).map { "// step: Row[\($0 * rows / 100)].count += 1\n" }.joined()
    let source = """
      struct Row: View {
        @State private var count = 0
        var body: some View { Text("\\(count)") }
      }
      struct Screen: View {
        var body: some View { ForEach(0..<\(rows), id: \\.self) { _ in Row() } }
      }
      \(steps)
      """
    let program = try Program(reading: SourceFile(name: "rows", text: source))
    let simulation = try Simulation(program, profile: .equatableFirst)
    let turns = try (0..<50).map { _ in
      try secondsTaken { for step in program.steps { try simulation.take(step) } }
    }
    return (turns.min() ?? 0) / Double(program.steps.count)
  }

  /// In fresh processes, so that one size does not reuse the other's memory.
  static func cost(of probe: [String]) throws -> Cost {
    let costs = try (0..<5).map { _ in
      let child = try Platform.spawn(Platform.executable.path, ["bench"] + probe)
      defer { _ = child.finish() }
      var output: [UInt8] = []
      while let chunk = Platform.readSome(from: child.output, within: 600), !chunk.isEmpty {
        output += chunk
      }
      return try JSONDecoder().decode(Cost.self, from: Data(output))
    }
    return Cost(seconds: costs.map(\.seconds).min() ?? 0, bytes: costs.map(\.bytes).min() ?? 0)
  }

  /// Reads and renders a scenario with `size` view types, each built once.
  static func probe(size: Int) throws -> Cost {
    var source = "struct Screen: View {\n  var body: some View {\n"
    for index in 0..<size { source += "    Row\(index)(number: \(index))\n" }
    source += "  }\n}\n"
    for index in 0..<size {
      source +=
        "struct Row\(index): View {\n  let number: Int\n  var body: some View { Text(\"\\(number)\") }\n}\n"
    }
    let before = Platform.peakMemory
    var simulation: Simulation?
    let seconds = try secondsTaken {
      simulation = try Simulation(
        try Program(reading: SourceFile(name: "sized", text: source)), profile: .equatableFirst)
    }
    return withExtendedLifetime(simulation) {
      Cost(seconds: seconds, bytes: Platform.peakMemory - before)
    }
  }
}
