import DiffModel
import Foundation
import Generators
import Testing

/// `conform` against engines that are only shell commands. `.ci/conformance` has the compiled ones.
@Suite(.serialized) struct ConformTests {
  private let runner: Runner

  /// What an engine prints for `stale-content.swift`, if its `Row` runs this often in the step.
  private static func lines(rowRuns: Int) -> String {
    """
    {"harness":1}
    {"scenario":0,"step":0,"runs":{"Row":1,"Screen":1},"screen":["true"]}
    {"scenario":0,"step":1,"runs":{"Row":\(rowRuns),"Screen":1},"screen":["\(rowRuns == 0)"]}

    """
  }

  init() throws {
    runner = try Runner()
    try runner.write(try Checkout.text("Corpus/hazards/stale-content.swift"), to: "row.swift")
    try runner.write(Self.lines(rowRuns: 1), to: "runs.json")
    try runner.write(Self.lines(rowRuns: 0), to: "skips.json")
  }

  private func conform(_ command: String, _ more: String = "") async throws -> Runner.Outcome {
    try await runner.run("conform row.swift --shrink 0 --out saved \(more) --engine", command)
  }

  @Test func anEngineThatDoesWhatTheModelSaysAgrees() async throws {
    let outcome = try await conform("grep -q 'struct Row' {} && cat runs.json")
    #expect(outcome.status == 0)
    #expect(outcome.output.hasSuffix("1 agree, 0 disagree, 0 not run, under measured\n"))
  }

  @Test func aDisagreementIsSavedWithBothOutcomesAndTheBestProfileIsNamed() async throws {
    let outcome = try await conform("cat skips.json # {}")
    let path = try #require(runner.files(in: "saved").first)
    #expect(outcome.status == 1)
    #expect(
      outcome.output == """
        \(path): the engine is staler than the oracle in step 1 [stale]
          model:  evaluated Row 1, Screen 1; screen "false"
          engine: evaluated Row 0, Screen 1; screen "true"
          from:   row.swift

        Best fit: equatable-first (1 of 1)
          profile          agrees on
          equatable-first          1
          measured                 0
          opt-in                   0
          eager                    0

        0 agree, 1 disagree (1 stale), 0 not run, under measured

        """)
    #expect(
      try runner.read(path).hasSuffix(
        """
        // expect: evaluated Row 1, Screen 1
        // expect: screen "false"
        // The engine gave: evaluated Row 0, Screen 1; screen "true"

        """))
    #expect(try await runner.run("replay saved").status == 0)
  }

  @Test(arguments: [
    ("echo 'main.swift:1:1: error: no such module' >&2; exit 1", "failed to compile or start"),
    ("head -2 runs.json; kill -SEGV $$", "crashed"), ("cat runs.json; exit 3", "crashed"),
    ("head -2 runs.json; sleep 600", "hung"), ("true", "printed nothing"),
    ("head -2 runs.json", "stopped early"),
    ("echo hello", "printed nonsense"), ("cat runs.json runs.json", "printed nonsense"),
    ("head -1 runs.json; echo '{\"scenario\":0,\"step\":0}'", "printed nonsense"),
  ])
  func aBrokenEngineNeverAgrees(command: String, kind: String) async throws {
    let outcome = try await conform(
      command + " # {}", "--json --timeout \(kind == "hung" ? "1s" : "5m")")
    #expect(outcome.status == 1)
    #expect(try outcome.json()["agreed"] as? Int == 0)
    #expect(try outcome.list("failures").map { $0["kind"] as? String } == [kind])
  }

  @Test func oneScenarioThatDoesNotCompileCostsOnlyItself() async throws {
    for name in ["a", "b", "c"] { try runner.write(screen("Text(\"a\")"), to: "set/\(name).swift") }
    try runner.write(screen("Text(\"a\").unheardOf()"), to: "set/b.swift")
    let engine = """
      ! grep -q unheardOf {} || exit 1; echo '{"harness":1}'
      sed -n 's/^enum _Scenario\\([0-9]*\\) .*/{"scenario":\\1,"step":0,"runs":{"Screen":1},"screen":["a"]}/p' {}
      """
    let outcome = try await runner.run("conform set --json --engine", engine)
    #expect(try outcome.json()["agreed"] as? Int == 2)
    #expect(try outcome.list("failures").map { $0["scenario"] as? String } == ["set/b.swift"])
  }

  @Test(arguments: ["{}", "'{}'", "\"{}\""]) func thePathIsOneWordWhateverIsInIt(
    _ placeholder: String
  ) async throws {
    let folder = runner.folder.appendingPathComponent("it's $(touch hit) here").path
    runner.environment["TMPDIR"] = folder
    #expect(try await conform("test -f \(placeholder) && cat runs.json").status == 0)
    #expect(runner.files(in: ".", ending: "hit") == [])
  }

  @Test(arguments: [
    ("{ fixed }", "() -> Int", [0, 1]), ("{ [fixed] in fixed }", "() -> Int", [0]),
    ("[Item(number: 1)]", "[Item]", [0, 1]),
    ("{ [count] in count }", "() -> Int", [1]), ("[Item(number: fixed)]", "[Item]", [1]),
  ])
  func whatDependsOnTheOptimiserIsAllowedEitherWay(
    _ input: String, _ type: String, _ allowed: [Int]
  ) async throws {
    let source = screen(
      "Text(\"\\(count)\"); Row(input: \(input))", members: "@State var count = 0; let fixed = 1",
      after: """
        struct Item { let number: Int }
        struct Row: View { let input: \(type); var body: some View { EmptyView() } }
        // step: Screen.count += 1
        """)
    try runner.write(source, to: "input.swift")
    for runs in 0...1 {
      let steps = [
        Self.line(0, 0, ["Screen": 1, "Row": 1], ["0"]),
        Self.line(0, 1, ["Screen": 1, "Row": runs], ["1"]),
      ]
      let outcome = try await conform("input.swift", answering: steps)
      #expect(try outcome.json()["agreed"] as? Int == (allowed.contains(runs) ? 1 : 0))
    }
  }

  @Test(.slow) func theFitNamesASwitchThatNoProfileHas() async throws {
    let mixed = ProfileSwitch.bindings.flip(.equatableFirst, toward: .measured)
    var steps: [String] = []
    let files = Checkout.scenarios(in: "Corpus/rules").filter {
      $0.contains("binding") || $0.contains("equa")
    }
    for (number, file) in files.enumerated() {
      let source = try Checkout.text(file)
      try runner.write(source, to: "set/\(100 + number).swift")
      for (step, frame) in try Scenario(source: source).run(profile: mixed).frames.enumerated() {
        let runs = Dictionary(
          frame.events.filter(\.didRun).map { ($0.view, 1) }, uniquingKeysWith: +)
        steps.append(Self.line(number, step, runs, frame.screen))
      }
    }
    let output = try await conform("set", answering: steps, asJSON: false).output
    #expect(
      output.contains(
        "Best fit: equatable-first, with bindings: snapshot (\(files.count) of \(files.count)"),
      "\(output)")
  }

  /// What an engine prints for one step.
  private static func line(_ scenario: Int, _ step: Int, _ runs: [String: Int], _ screen: [String])
    -> String
  {
    let counts = runs.map { "\"\($0)\":\($1)" }.joined(separator: ",")
    return #"{"scenario":\#(scenario),"step":\#(step),"runs":{\#(counts)},"screen":\#(screen)}"#
  }

  private func conform(_ path: String, answering steps: [String], asJSON: Bool = true) async throws
    -> Runner.Outcome
  {
    try runner.write(([#"{"harness":1}"#] + steps).joined(separator: "\n") + "\n", to: "answer.txt")
    return try await runner.run(
      "conform \(path) \(asJSON ? "--json" : "") --engine", "cat answer.txt # {}")
  }

  @Test func aBatchShrinkerReachesTheSameSizeInFewRounds() throws {
    let fault = try named("skip-last-field")
    func differs(_ program: Program) -> Bool {
      (try? Trace(program, profile: .measured).frames.map(\.screen))
        != (try? Trace(program, profile: .measured, fault: fault).frames.map(\.screen))
    }
    try withDeepStack {
      var stream = CaseStream(seed: 3)
      stream.excluded = .chains
      let start = try #require(
        try (0..<200).lazy.map { try stream.program($0) }.first(where: differs))
      var rounds = 0
      let smallest = BatchShrinker.shrink(
        start.scenario, batchSize: 30, isRunnable: { (try? Trace($0, profile: .measured)) != nil }
      ) {
        rounds += 1
        return $0.map(differs)
      }
      #expect(differs(try Program(smallest)))
      #expect(smallest.viewNames.count <= 2 && smallest.steps.count == 1, "\(smallest.source)")
      #expect(
        smallest.source.utf8.count < 400 && rounds < 25, "\(rounds) rounds: \(smallest.source)")
    }
  }

  @Test func theProbesAddNothingToAViewButAHelper() async throws {
    let source = screen(
      "Row(title: title, onTap: {}).environment(\\.unit, 2)",
      members: "@State private var title = \"a\"",
      after: """
        extension EnvironmentValues { @Entry var unit = 1 }
        @Equatable struct Row: View {
          let title: String
          @SkipEquatable let onTap: () -> Void
          var body: some View { let _ = Self._printChanges(); Text(title) }
        }
        // step: Screen.title = "b"
        """)
    try runner.write(source, to: "probed.swift")
    #expect(
      try await runner.run("harness probed.swift").output.contains(
        """
        // "probed.swift"
        enum _Scenario0 {
          struct Screen: View {
            @State private var title = "a"

            var _open_title: String {
              get { title }
              nonmutating set { self.title = newValue }
            }

            @ViewBuilder var _content: some View { Row(title: title, onTap: {}).environment(\\.unit_0, 2) }

            var body: some View { _Probe.ran(self, "Screen", _content) }
          }

          struct _Key_unit: EnvironmentKey {
            static var defaultValue: Int { 1 }
          }

          struct Row: View, Equatable {
            let title: String
            let onTap: () -> Void

            @ViewBuilder var _content: some View { Text(title) }

            var body: some View { _Probe.ran(self, "Row", _content) }

            nonisolated static func == (lhs: Row, rhs: Row) -> Bool { lhs.title == rhs.title }
          }

          @MainActor static func _play() {
            _Probe.play(
              0, in: Self.self, viewport: 20,
              root: { Screen() },
              steps: [
                .write(needs: [(Screen.self, 0)]) { _Probe.live(Screen.self, 0)._open_title = "b" },
              ])
          }
        }

        extension EnvironmentValues {
          var unit_0: Int {
            get { self[_Scenario0._Key_unit.self] }
            set { self[_Scenario0._Key_unit.self] = newValue }
          }
        }
        """))
  }
}
