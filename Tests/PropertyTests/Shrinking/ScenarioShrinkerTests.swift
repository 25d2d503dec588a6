import DiffModel
import Generators
import ScreenCheck
import Testing

@Suite struct ScenarioShrinkerTests {
  @Test func aHandWrittenScenarioLosesAllThatItsHazardDoesNotNeed() throws {
    let scenario = try Scenario(
      source: Checkout.text("Corpus/rules/blame-goes-to-the-first-wrong-input.swift"))
    let witness = try withDeepStack {
      try Hazard.staleContent.witness(shrinking: scenario, under: .equatableFirst)
    }
    #expect(witness.viewNames == ["Row", "Screen"])
    #expect(witness.steps.map { Printer.print($0.action) } == ["Screen.title = \"a\""])
    #expect(try failures(witness.source) == [])
  }

  @Test func aShrunkCallOfSwiftUIsKeepsItsLabelsAndWhatItCannotDoWithout() throws {
    let scenario = try Scenario(
      source: """
        struct Screen: View {
          @State var isPresented = false
          var body: some View {
            Text("title").sheet(isPresented: $isPresented) { Text("content") }
          }
        }
        """)
    let result = ScenarioShrinker.shrink(scenario) { $0.scenario.source.contains(".sheet") }
    #expect(result.source.contains(".sheet(isPresented: $isOn) {"), "\(result.source)")
  }

  @Test(arguments: [
    ("@State var model = Model()", "Row(n: model.n)", "let n: Int", "n"),
    ("@State var model = Model()", "Row(model: model)", "let model: Model", "model.n"),
    (
      "@StateObject var model = Store()", "Row(model: model)", "@ObservedObject var model: Store",
      "model.n"
    ),
    (
      "@State var model = Model()", "Row().environment(model)",
      "@Environment(Model.self) var model", "model.n"
    ),
    (
      "@State var model = Model()", "Row().environment(\\.n, model.n)", "@Environment(\\.n) var n",
      "n"
    ),
  ])
  func aModelOrAnEnvironmentGivesWayToState(
    _ owned: String, _ use: String, _ input: String, _ read: String
  ) throws {
    let rest = """
      @Observable final class Model { var n = 0 }
      final class Store: ObservableObject { @Published var n = 0 }
      extension EnvironmentValues { @Entry var n = 0 }
      struct Row: View { \(input)\n var body: some View { Text("\\(\(read))") } }
      // step: Screen.model.n = 1
      """
    let result = ScenarioShrinker.shrink(
      try Scenario(source: screen(use, members: owned, after: rest))
    ) {
      // A child must still be there, and must still show the change.
      guard let frames = try? Trace($0, profile: .equatableFirst).frames else { return false }
      return frames[0].events.count == 2 && frames.last?.screen == ["1"]
        && frames[0].screen == ["0"]
    }
    #expect(result.declarations.map(\.name).sorted() == ["Row", "Screen"], "\(result.source)")
  }

  @Test func aTitleStartsWithTheDecisionThatWentWrong() throws {
    let source = try Checkout.text("Corpus/rules/wide-struct.swift")
    let title = try withDeepStack {
      let trial = Trial(
        try Program(Scenario(source: source)), fault: try named("first-eight-members"))
      return Violation(of: try Catalog.invariant("lawful-never-stale"), in: trial)?.saved(seed: nil)
        .header.title
    }
    #expect(
      title?.hasPrefix("Row was equal by members, which the rules do not say; so Row has stale")
        == true)
  }

  @Test func theBudgetBoundsTheAttempts() throws {
    let scenario = try Scenario(source: Checkout.text("Corpus/rules/values-and-references.swift"))
    var attempts = 0
    let result = ScenarioShrinker.shrink(scenario, budget: 10) { _ in
      attempts += 1
      return false
    }
    // Dropping the root directive and tidying names come after the budget.
    #expect((1...13).contains(attempts))
    #expect(result.declarations == scenario.declarations)
  }
}
