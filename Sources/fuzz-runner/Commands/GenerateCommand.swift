import DiffModel
import Generators

extension Command {
  static let generate: Command = Command(
    name: "generate", summary: "Write random scenarios, each expecting what the model gives.",
    options: [
      Option("count", "N", "How many (default: 10, or 1 without --out)."),
      Option("seed", "N", "The same seed gives the same files (default: 1)."),
      Option("out", "DIR", "Where to write them (default: print one)."),
      Option(
        "profile", "NAME", "Whose outcomes to expect (default: equatable-first). May be repeated."),
      .json,
    ], example: "generate --count 100 --seed 7 --out scenarios"
  ) { arguments in
    let folder = try arguments.text("out")
    let count = try arguments.count("count", in: 1...10_000_000) ?? (folder == nil ? 1 : 10)
    guard folder != nil || (count == 1 && !arguments.has("json")) else {
      throw UsageError("give a folder to write to with --out DIR")
    }
    let seed = try arguments.seed() ?? 1
    let profiles = try arguments.profiles() ?? [.equatableFirst]
    let stream = CaseStream(seed: seed)
    var paths: [String] = []
    var number = -1
    while paths.count < count {
      number += 1
      // Steps are made for the default profile, and under another one may name what is not there.
      guard var scenario = try? stream.program(number).scenario.expectingModel(under: profiles)
      else { continue }
      scenario.header.seed = "\(seed), case \(number)"
      guard let folder else {
        Console.print(scenario.source, terminator: "")
        return .success
      }
      let digits = String(paths.count + 1)
      let padding = String(
        repeating: "0", count: max(0, max(4, String(count).count) - digits.count))
      paths.append(Files.join(folder, "seed-\(seed)-\(padding)\(digits).swift"))
      try OutputFile(paths[paths.count - 1], for: .scenario).write(scenario.source)
    }
    if arguments.has("json") {
      try Console.print(json: ["paths": paths])
    } else {
      Console.print("Wrote \(count.counting("scenario")) to \(folder ?? "").")
    }
    return .success
  }
}
