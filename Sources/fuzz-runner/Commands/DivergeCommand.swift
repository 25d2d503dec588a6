import DiffModel
import Generators

extension Command {
  static let diverge: Command = Command(
    name: "diverge", operands: "A B",
    summary: "Find the smallest scenario for each way in which two profiles differ.",
    details:
      "Each scenario expects both outcomes, so running it on a Mac shows which profile is right.",
    options: [
      Option("seed", "N", "Which cases to try (default: 1)."),
      Option("out", "DIR", "Write them there, and do not print them."), .json,
    ],
    example: "diverge equatable-first measured --out experiments"
  ) { arguments in
    struct Experiment: Encodable {
      let `switch`: String
      let source: String?
      let path: String?
    }
    guard arguments.operands.count == 2 else {
      throw UsageError("name two profiles, as in 'diverge equatable-first measured'")
    }
    let first = try Catalog.profile(arguments.operands[0])
    let second = try Catalog.profile(arguments.operands[1])
    let (seed, folder) = (try arguments.seed() ?? 1, try arguments.text("out"))
    let switches = ProfileSwitch.allCases.filter { $0.setting(in: first) != $0.setting(in: second) }
    if switches.isEmpty { Console.note("\(first) and \(second) do not differ.") }
    let experiments = try switches.map { rule in
      guard let source = try rule.experiment(between: first, and: second, seed: seed)?.source else {
        Console.warning("found no scenario in which '\(rule.rawValue)' alone tells them apart")
        return Experiment(switch: rule.rawValue, source: nil, path: nil)
      }
      let path = folder.map { Files.join($0, "\(first)--\(second)--\(rule.rawValue).swift") }
      if let path { try OutputFile(path, for: .scenario).write(source) }
      if !arguments.has("json") { Console.print(path ?? source) }
      return Experiment(switch: rule.rawValue, source: source, path: path)
    }
    if arguments.has("json") { try Console.print(json: ["experiments": experiments]) }
    return .success
  }
}
