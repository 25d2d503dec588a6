import DiffModel
import Generators
import ScreenCheck

extension Command {
  static let list: Command = Command(
    name: "list", summary: "List the invariants, hazards, profiles and faults.", options: [.json],
    example: "list --json"
  ) { arguments in
    let sections: [(title: String, rows: [[String]])] = [
      ("invariants", Invariant.all.map { [$0.name, $0.claim] }),
      ("hazards", Problem.Kind.all.map { [$0.name, $0.lesson + "."] }),
      ("profiles", Profile.named.map { [$0.name, $0.summary] }),
      ("faults", Fault.planted.map { [$0.name, $0.summary] }),
      ("canaries", Fault.all.filter { $0.stage == .canary }.map { [$0.name, $0.summary] }),
    ]
    if arguments.has("json") {
      try Console.print(
        json: Dictionary(
          uniqueKeysWithValues: sections.map { ($0, $1.map { ["name": $0[0], "summary": $0[1]] }) })
      )
    } else {
      Console.print(
        sections.map { "\(Console.styled($0.capitalized, .bold))\n\(Table($1).text(indent: "  "))" }
          .joined(separator: "\n\n"))
    }
    return .success
  }
}
