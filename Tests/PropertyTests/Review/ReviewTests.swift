import DiffModel
import Generators
import ScreenCheck
import Testing

/// What `check` finds in a scenario. A small budget keeps the tests quick.
func review(_ source: String, _ configure: (inout Review.Options) -> Void = { _ in }) throws
  -> Review
{
  var options = Review.Options()
  options.budget = 80
  configure(&options)
  return try withDeepStack { try Review.run(on: try Scenario(source: source), options: options) }
}

extension Review {
  /// Each finding as its kind, its property and its steps.
  var outline: [String] {
    findings.flatMap(\.parts).map { finding in
      let subject = ([finding.problem.kind.name] + finding.problem.path).joined(separator: " ")
      return
        "\(subject): \(finding.steps.joined(separator: " | "))"
    }
  }
}

@Suite struct ReviewTests {
  private static let idOnly: String =
    "static func == (lhs: Self, rhs: Self) -> Bool { lhs.id == rhs.id }"

  /// The smallest witnesses of these do no harm, so `check` passes over them. FixTests and the next test have ones that do.
  private static let harmless: [String] = ["monolithic-body", "costly-body", "lost-state"]

  // Swift 6.0 crashes on a closure in a test's arguments.
  static let harmful: [String] = Checkout.scenarios(in: "Corpus/hazards").filter {
    !harmless.contains(where: $0.contains)
  }

  @Test(.slow, arguments: harmful)
  func findsEachHazardWithItsStepsRemoved(_ file: String) throws {
    var scenario = try Scenario(source: Checkout.text(file))
    let steps = scenario.steps.map { step -> Int in
      if case .statements(let body) = step.action { body.count } else { 1 }
    }
    scenario.steps = []
    let found = try review(scenario.source) { $0.budget = 200 }
    let finding = try #require(
      found.findings.flatMap(\.parts).first {
        $0.problem.kind.name == scenario.header.hazard?.text
      })
    #expect(finding.steps.count <= steps.reduce(0, +))
    #expect(try failures(withDeepStack { try found.witness(of: finding).source }) == [])
  }

  @Test(arguments: [("sorts-at-each-key", "costly-body"), ("editor-on-both-sides", "lost-state")])
  func findsAHazardThatDoesHarm(_ name: String, _ hazard: String) throws {
    let found = try review(try Checkout.text("Tests/Fixtures/screens/\(name).swift"))
    #expect(found.outline.contains { $0.hasPrefix(hazard) }, "\(found.outline)")
  }

  @Test func aSmallBodyIsNotCalledMonolithic() throws {
    let source = try Checkout.text("Corpus/hazards/monolithic-body.swift")
    #expect(try failures(source) == [])
    #expect(try review(source).outline == [])
  }

  @Test func lawfulScenariosHaveNoError() throws {
    for scenario in try LawfulScenarios.first(8) {
      let found = try review(scenario.source) {
        ($0.budget, $0.profiles) = (20, [.equatableFirst, .measured])
      }
      #expect(
        found.findings.filter(\.problem.isStaleness).map(\.message) == [], "\(scenario.source)")
    }
  }

  @Test func aPropertyThatIsOnlyPassedOnIsQuiet() throws {
    let found = try review(
      screen(
        "Card(id: id, notes: notes).equatable()",
        members: "@State var id = 0; @State var notes = \"\"",
        after: """
          struct Card: View, Equatable {
            let id: Int; let notes: String
            \(Self.idOnly)
            var body: some View { Badge(id: id, notes: notes) }
          }
          struct Badge: View { let id: Int; let notes: String; var body: some View { Text("\\(id)") } }
          """))
    #expect(found.outline == [])
    #expect(found.tables.flatMap(\.rows).filter(\.influence.isEmpty).map(\.path) == ["notes"])
  }

  @Test func everyHiddenLeafIsFoundHoweverManyThereAre() throws {
    let names = (0..<24).map { "field\($0)" }
    let fields = names.enumerated().map { $0 == 17 ? "let \($1): Int" : "var \($1) = 0" }
    let found = try review(
      screen(
        "Text(\"\\(item.field3) \\(item.field17)\")",
        members: "@State var item = Item(id: 1, field17: 0)",
        after:
          "struct Item: Equatable { let id: Int; \(fields.joined(separator: "; ")); \(Self.idOnly) }"
      )
    ) { $0.profiles = [.equatableFirst] }
    #expect(found.findings.map { $0.properties.sorted() } == [["field17", "field3"]])
    #expect(found.findings.allSatisfy { $0.steps.count == 1 })
  }

  @Test func aBranchIsOpenedByANeighbourOfItsLiteral() throws {
    let source = screen(
      "Row(id: 1, count: count)", members: "@State var count = 0",
      after: """
        struct Row: View, Equatable {
          let id: Int; let count: Int
          \(Self.idOnly)
          var body: some View { if count > 9000 { Text("many") } }
        }
        """)
    #expect(try review(source).outline == ["stale-structure count: Screen.count = 9001"])
  }

  @Test func anEditThatKeepsTheSizeBeatsACountOnlyEquality() throws {
    let source = screen(
      "Tags(tags: tags)", members: "@State var tags = [\"a\"]",
      after: """
        struct Tags: View, Equatable {
          let tags: [String]
          static func == (a: Tags, b: Tags) -> Bool { a.tags.count == b.tags.count }
          var body: some View { Text(tags.joined(separator: ", ")) }
        }
        """)
    let found = try review(source)
    #expect(found.outline == ["stale-content tags: Screen.tags[0] = \"new\""])
    #expect(
      found.remedy(for: found.findings[0]).fix?.summary == "add 'a.tags == b.tags' to Tags's ==")
  }

  @Test func aWholeValueIsReplacedWhereAChangeInPlaceWouldNotify() throws {
    let source = screen(
      "Text(model.item.title)", members: "@State var model = Model()",
      after: """
        struct Item: Equatable { var id = 1; var title = "a"; \(Self.idOnly) }
        @Observable final class Model { var item = Item() }
        """)
    #expect(
      try review(source).outline == [
        "swallowed-write title: var edited = Screen.model.item; edited.title = \"new\"; Screen.model.item = edited"
      ])
  }

  @Test func tapsOnlyKeepsToWhatTheScreenCanReach() throws {
    let source = screen(
      "Button(\"More \\(count)\") { count += 1 }; Row(id: 1, isFull: count > 6, title: title)",
      members: "@State var count = 0; @State var title = \"a\"",
      after: """
        struct Row: View, Equatable {
          let id: Int; let isFull: Bool; let title: String
          \(Self.idOnly)
          var body: some View { Text(title); if isFull { Text("Full") } }
        }
        """)
    let taps = (0..<7).map { "tap \"More \($0)\"" }.joined(separator: " | ")
    #expect(
      try review(source) { $0.isTapsOnly = true }.outline == ["stale-structure isFull: \(taps)"])
    #expect(try review(source).findings.map { $0.properties.sorted() } == [["isFull", "title"]])
  }

  @Test(arguments: [
    ("Toggle(\"On\", isOn: $form.isOn)", ["stale-content isOn: Screen.form.isOn = true"]),
    ("Field(text: $model.title)", ["stale-content title: Screen.model.title = \"xxxxxxx\""]),
    (
      "Stepper(\"N\", value: $levels[0], in: 0...7)", ["stale-content isFull: Screen.levels[0] = 7"]
    ),
    ("Stepper(\"N\", value: $levels[0], in: -1...6)", []),
    ("Toggle(\"On\", isOn: .constant(form.isOn))", []),
    ("if form.isOn { Field(text: $model.title) }", []),
  ])
  func tapsOnlyWorksTheControlsOnTheScreen(_ control: String, _ expected: [String]) throws {
    let source = screen(
      "\(control); Row(id: 1, isOn: form.isOn, title: model.title, isFull: levels[0] > 6)",
      members: "@State var form = Choices(); @State var model = Model(); @State var levels = [0]",
      after: """
        // root: Screen()
        struct Choices { var isOn = false }
        @Observable final class Model { var title = "a" }
        struct Field: View {
          @Binding var text: String
          var body: some View { TextField("Title", text: $text) }
        }
        struct Row: View, Equatable {
          let id: Int; let isOn: Bool; let title: String; let isFull: Bool
          \(Self.idOnly)
          var body: some View { Text("\\(isOn) \\(title) \\(isFull)") }
        }
        """)
    #expect(try review(source) { $0.isTapsOnly = true }.outline == expected)
  }

  @Test func tapsOnlyReachesAButtonWithNoText() throws {
    let source = screen(
      """
      Row(id: 1, count: count)
      Button { count += 1 } label: { Circle() }
      """, members: "@State var count = 0",
      after: """
        struct Row: View, Equatable {
          let id: Int; let count: Int
          \(Self.idOnly)
          var body: some View { Text("\\(count)") }
        }
        """)
    #expect(try review(source) { $0.isTapsOnly = true }.outline == review(source).outline)
    #expect(try review(source).outline.count == 1)
  }

  @Test func aClosureThatChangesAlongsideIsNotBlamedForWhatIsDrawn() throws {
    let source = screen(
      "Row(id: 1, title: title) { [title] in print(title) }", members: "@State var title = \"a\"",
      after: """
        struct Row: View, Equatable {
          let id: Int; let title: String; let act: () -> Void
          \(Self.idOnly)
          var body: some View { Text(title); Button("Go", action: act) }
        }
        """)
    #expect(
      try review(source).outline == [
        "stale-content title: Screen.title = \"new\"", "stale-action act: Screen.title = \"new\"",
      ])
  }

  @Test func idsThatOnlyAGeneratedValueReplacesAreNotUnstable() throws {
    let types = """
      struct Item: Identifiable { let id = UUID(); let name = "a" }
      @Observable final class Model { var items = [Item()] }
      struct Row: View { @State var isOpen = false; var body: some View { Text("\\(isOpen)") } }
      """
    func kinds(_ button: String) throws -> [String] {
      try review(
        screen(
          "ForEach(model.items) { _ in Row() }; \(button)", members: "@State var model = Model()",
          after: types)
      ).outline
    }
    #expect(try kinds("") == [])
    #expect(
      try kinds("Button(\"Reload\") { model.items = [Item()] }") == ["unstable-id: tap \"Reload\""])
  }

  @Test func aStepThatFailsIsSetAside() throws {
    let found = try review(
      screen("Text(names[index])", members: "let names = [\"a\"]; @State var index = 0"))
    #expect(found.stepsSetAside > 0)
    #expect(found.outline == [])
  }

  @Test func aHugeGeneratedCountDoesNotUseUpTheSearch() throws {
    let source = screen(
      "ForEach(0..<count, id: \\.self) { _ in Divider() }; if count > 900_000 { Text(\"many\") }; Text(model.title)",
      members: "@State var count = 1; let model = Model()",
      after: "final class Model { var title = \"a\" }")
    let found = try review(source) { ($0.profiles, $0.budget) = ([.measured], 24) }
    #expect(found.stepsSetAside > 0)
    #expect(found.outline == ["untracked-state title: Screen.model.title = \"new\""])
  }

  @Test func aFindingSaysUnderWhichProfilesItHolds() throws {
    let plain = try review(try Checkout.text("Corpus/hazards/partial-model-equality.swift"))
    #expect(plain.findings.map(\.profiles) == [["equatable-first", "opt-in"]])
  }

  @Test func wasteIsRankedByItsRuns() throws {
    let source = screen(
      "Text(\"\\(count)\"); One { count = 0 }; ForEach(0..<3) { _ in Many { count = 0 } }",
      members: "@State var count = 0",
      after: ["One", "Many"].map {
        "struct \($0): View { let act: () -> Void; var body: some View { Button(\"x\", action: act) } }\n"
      }.joined())
    let found = try review(source).findings
    #expect(found.map(\.problem.view) == ["Many", "One"])
    #expect(found.map(\.waste.runs) == [3, 1])
    #expect(found.map(\.waste.runsInAll) == [4, 4])
  }

  @Test func aPropertyThatOnlyAnEffectComparesHasInfluence() throws {
    let program = try Program(
      Scenario(
        source: screen(
          "Text(\"a\").task(id: Query(page: count)) { print(1) }",
          members: "@State var count = 0", after: "struct Query: Equatable { let page: Int }")))
    let page = try #require(program.types.first { $0.name == "Query" }?.fields.first)
    #expect(!InfluenceAnalysis(program).influence(of: page, under: nil).isEmpty)
  }

  /// Otherwise the table could call a property safe that is not.
  @Test func whatHidesAChangeThatShowsHasInfluence() throws {
    let aim = Aim(with: [.partialEquality, .structs], without: [.untracked, .multipleWrites])
    var checked = 0
    try withDeepStack {
      for seed in 0..<150 as Range<UInt64> {
        let program = try ScenarioGenerator(aim: aim).make(Choices(seed: seed))
        let analysis = InfluenceAnalysis(program)
        try Simulation.play(program, profile: .equatableFirst) { _, simulation in
          for staleness in try simulation.staleness() {
            let causes = CauseFinder(in: simulation.interpreter).causes(of: staleness)
            guard causes.count == 1, case .hidden(let change) = causes[0],
              let field = change.owner.fields.first(where: { $0.name == change.ignored.first })
            else { continue }
            checked += 1
            let scope = change.owner.isView ? change.owner : nil
            #expect(
              !analysis.influence(of: field, under: scope).isEmpty, "\(program.scenario.source)")
          }
        }
      }
    }
    #expect(checked >= 20)
  }
}

/// Programs that no step can make stale, told from their source alone.
enum LawfulScenarios {
  static func first(_ count: Int) throws -> [Scenario] {
    let generator = ScenarioGenerator(
      aim: Aim(without: [.partialEquality, .untracked, .macro, .presentations, .constantRanges]))
    var found: [Scenario] = []
    for seed in 0..<UInt64(count * 10) where found.count < count {
      let program = try withDeepStack { try generator.make(Choices(seed: seed)) }
      if isLawful(program) { found.append(try Scenario(source: program.scenario.source)) }
    }
    #expect(found.count == count)
    return found
  }

  private static func isLawful(_ program: Program) -> Bool {
    program.types.allSatisfy { type in
      type.fields.allSatisfy { field in
        let inner = program.info(of: (field.type.element ?? field.type).withoutOptionals)
        let isUnobserved = inner?.tracking == .observableObject && !field.observesObject
        // No `==` can look at where a binding points.
        return !isUnobserved && (field.wrapper != .binding || type.equality.isSynthesized)
      }
    }
  }
}
