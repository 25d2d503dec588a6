import DiffModel

/// All that `explain` shows of a scenario. The text, the JSON and the page are three views of it.
struct Storyboard: Encodable {
  struct View: Encodable {
    enum Status: String, Encodable {
      case new, ran, skipped, idle
    }

    /// The same in every frame for as long as its identity lasts.
    let id: Int
    let depth: Int
    let name: String
    let line: Int
    var status: Status = .idle
    /// As `_printChanges` would put it.
    var changes: String?
    /// The gates that decided, each with its rule.
    var gates: [String] = []
    var wasted: Bool = false
    var reset: Bool = false
    /// Why it is to blame for staleness, or which state it has left behind.
    var stale: [String] = []
  }

  /// Something that views depend on.
  struct Source: Encodable {
    let name: String
    let line: Int
    let value: String?
    let written: Bool
    let subscribers: [Int]
    /// Views that read it, and would not be told of a write.
    let untracked: [Int]
  }

  /// One primitive on the screen, beside the one that should be there.
  struct Line: Encodable {
    let shown: String?
    let expected: String?
    let differs: Bool
    /// The string that it shows, as it is.
    let label: String?
    let expectedLabel: String?
    let isButton: Bool
    let staleAction: Bool
    let view: Int?
    let commit: String?
  }

  /// A hazard that a step shows.
  struct Sighting: Encodable, Hashable {
    let hazard: String
    let line: Int
    let message: String
  }

  struct Frame: Encodable {
    /// Nil for the first render.
    let step: String?
    let line: Int?
    /// Parents first.
    let views: [View]
    let destroyed: [String]
    let sources: [Source]
    let screen: [Line]
    let printed: [String]
    /// The effects that ran, in order.
    let effects: [String]
    let hazards: [Sighting]
    let runs: Int
    let wastedRuns: Int
    let comparisons: Int
    let commits: Int
  }

  struct Run: Encodable {
    let profile: String
    var frames: [Frame] = []
    /// What stopped it short of the last step.
    var error: String?
  }

  let path: String
  let title: String?
  let source: [String]
  let runs: [Run]

  init(_ program: Program, profiles: [Profile], fault: Fault? = nil) {
    let scenario = program.scenario
    let file = scenario.file ?? SourceFile(name: "<scenario>", text: scenario.source)
    path = file.name
    title = scenario.header.title
    source = file.lines
    let influence = InfluenceAnalysis(program)
    runs = profiles.map { profile in
      var run = Run(profile: profile.name)
      do {
        try Simulation.play(program, profile: profile, fault: fault) { index, simulation in
          let narrator = try Narrator(simulation, influence: influence)
          run.frames.append(
            try narrator.frame(
              of: index == 0 ? nil : scenario.steps[index - 1], after: run.frames.last))
        }
      } catch {
        run.error =
          (error as? Diagnostic).map { ScenarioError($0, in: file).description } ?? "\(error)"
      }
      return run
    }
  }
}
