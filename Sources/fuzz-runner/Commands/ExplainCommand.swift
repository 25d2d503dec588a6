import DiffModel

extension Command {
  static let explain: Command = Command(
    name: "explain", operands: "FILE",
    summary: "Show each step of a scenario, gate by gate: what ran, what was skipped, and why.",
    details:
      "It does not look at the file's expectations. For a file with no steps, 'check --out' finds some.",
    options: [
      Option("profile", "NAME", "Whose rules to use (default: the file's first). May be repeated."),
      Option("html", "FILE", "Write one page that steps through it, under every profile."),
      .fault, .json,
    ],
    example: "explain Corpus/hazards/stale-content.swift --html stale.html"
  ) { arguments in
    guard arguments.operands.count == 1 else { throw UsageError("give one file to explain") }
    let program = try Files.programWithWarnings(at: arguments.operands[0])

    let asked = try arguments.profiles() ?? [program.scenario.profiles[0]]
    let page = try arguments.text("html").map { try OutputFile($0, for: .page) }
    let fault = try arguments.fault()
    if fault == nil, let saved = program.scenario.header.fault?.text {
      Console.warning(
        "this is what the reference engine does; to see the failure in the file's title, add --fault \(saved.shellQuoted)"
      )
    }
    let storyboard = Storyboard(
      program, profiles: page == nil ? asked : (Profile.all + asked).uniqued, fault: fault)
    let runs = storyboard.runs.filter { asked.map(\.name).contains($0.profile) }

    if let page, runs.contains(where: { !$0.frames.isEmpty }) {
      try page.write(try Page.html(of: storyboard, startingWith: asked[0]))
      if !arguments.has("json") { Console.print("Wrote \(page.path).") }
    }
    if arguments.has("json") {
      try Console.print(json: storyboard)
    } else if page == nil, runs.contains(where: { !$0.frames.isEmpty }) {
      Console.print(runs.map(\.text).joined(separator: "\n\n"))
    }
    let errors = runs.compactMap(\.error).uniqued
    errors.forEach(Console.note)
    return errors.isEmpty ? .success : .badInput
  }
}
