import DiffModel
import Testing

@Suite struct ObserverTests {
  /// The second oracle builds `Row` again, with a model of its own that is then thrown away.
  @Test func aModelThatAnOracleMakesHearsOfNoChangeToItsSetting() throws {
    let rest = """
      final class Model: ObservableObject { @AppStorage("turns") var turns = 0 }
      struct Row: View {
        let level: Int
        @StateObject var model = Model()
        var body: some View { Button("Turn \\(model.turns)") { model.turns += 1 }.onAppear { print(level) } }
      }
      // step: Screen.level = 1
      // step: tap "Turn 0"
      """
    let source = screen("Row(level: level)", members: "@State var level = 0", after: rest)
    func writes(isJudged: Bool) throws -> [Int] {
      var counts: [Int] = []
      try Simulation.play(Program(Scenario(source: source)), profile: .equatableFirst) {
        counts.append($1.update.writes.count)
        if isJudged { _ = try $1.sightings(given: $1.staleness()) }
      }
      return counts
    }
    try withDeepStack {
      let (judged, alone) = (try writes(isJudged: true), try writes(isJudged: false))
      #expect(judged == alone && alone == [0, 1, 2])
    }
  }
}
