import DiffModel
import Testing

@Suite struct VerdictTests {
  private func explanations(_ file: String) throws -> [String] {
    var found: [String] = []
    try withDeepStack {
      let program = try Program(
        reading: SourceFile(name: file, text: Checkout.text("Corpus/rules/\(file).swift")))
      try Simulation.play(program, profile: .equatableFirst) {
        found += try $1.staleness().map($1.describe)
      }
    }
    return found
  }

  @Test(arguments: [
    (
      "model-equality-hides-content",
      "ParcelRow has stale structure: 'parcel.stage' changed from Stage.packed to Stage.shipped, but Parcel's == says equal"
    ),
    (
      "skipped-handler",
      "SendButton has stale action: 'send' was replaced, but SendButton's == says equal"
    ),
    (
      "equal-state-write-is-silent",
      "Editor has stale content: 'note.text' changed from \"old\" to \"new\", but Note's == says equal, so the write notifies nobody"
    ),
    ("observable-follows-latest-reads", "Dial has stale content: nothing tracks Oven.uses"),
    (
      "objects-in-plain-properties-are-unobserved",
      "Dashboard has stale content: Engine.speed is published, but the view does not observe that object"
    ),
  ])
  func blameNamesTheEqualityOrTheMissingSubscription(_ file: String, _ explanation: String) throws {
    #expect(try explanations(file).first == explanation)
  }

  @Test func aViewIsBlamedOnlyForInputsThatTheDifferenceDependsOn() throws {
    let source = """
      final class Meter { var value = 0 }
      struct Dial: View { let meter: Meter; let unused: Int; var body: some View { Text("\\(meter.value)") } }
      struct Frame: View, Equatable {
        let meter: Meter
        let unused: Int
        static func == (lhs: Self, rhs: Self) -> Bool { true }
        var body: some View { Dial(meter: meter, unused: unused) }
      }
      \(screen("Frame(meter: meter, unused: n); Reading(value: meter.value)", members: "let meter = Meter(); @State var n = 0"))
      struct Reading: View { let value: Int; var body: some View { Text("\\(value)") } }
      // step: Screen.n = 1
      // expect: stale none
      // step: Screen.meter.value = 1
      // expect: stale Dial, Screen
      """
    #expect(try failures(source) == [])
  }

  @Test func reusingAFreshObjectDoesNotHideItsStaleArgument() throws {
    let source = """
      final class Box { let n: Int; init(n: Int) { self.n = n } }
      @Equatable struct Row: View { @SkipEquatable let n: Int; var body: some View { Text("\\(Box(n: n).n)") } }
      \(screen("Row(n: n)", members: "@State var n = 0"))
      // step: Screen.n = 1
      // expect: stale Row
      """
    #expect(try failures(source) == [])
  }

  @Test func tryingAnActionLeavesNoTrace() throws {
    let trace = try Scenario(source: Checkout.text("Corpus/rules/skipped-handler.swift")).run()
    #expect(trace.frames[1].expectedScreen == ["Sent nothing", "Send"])
    #expect(trace.frames[2].expectedScreen == ["Sent first", "Send"])
  }
}
