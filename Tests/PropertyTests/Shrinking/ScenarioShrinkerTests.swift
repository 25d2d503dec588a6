import DiffModel
import Generators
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
