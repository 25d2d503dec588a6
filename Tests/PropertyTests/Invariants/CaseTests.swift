import DiffModel
import Generators
import ScreenCheck
import Testing

@Suite struct CaseTests {
  @Test func screensAreLikeRealOnes() throws {
    let generator = ScenarioGenerator(aim: Aim(without: .chains))
    var (small, steps, taps, idle) = (0, 0, 0, 0)
    try withDeepStack {
      for number in 0..<200 {
        let program = try generator.make(Choices(seed: UInt64(number)))
        let frames = try Trace(program, profile: .equatableFirst).frames
        if frames[0].events.count <= 4 { small += 1 }
        steps += program.steps.count
        taps += program.scenario.steps.count {
          if case .statements = $0.action { false } else { true }
        }
        idle += frames.dropFirst().count { $0.commits == 0 }
      }
    }
    #expect(small < 80)
    #expect(taps * 4 > steps)
    #expect(idle * 100 < steps * 45)
  }

  @Test(.slow) func programsReachTheCorners() throws {
    let stream = CaseStream(seed: 1)
    var missing: Set<String> = [
      "case loading(", "[String: ", "protocol ", "@Bindable", ".alert(", ".toolbar", "hash(into",
      ".append(", ".remove(at:", ".coordinator.", "let extra9", "content.padding()", "set: { [",
    ]
    try withDeepStack {
      for number in 0..<2_000 where !missing.isEmpty {
        let source = try stream.program(number).scenario.source
        missing = missing.filter { !source.contains($0) }
      }
    }
    #expect(missing == [])
  }

  @Test func aCaseDoesNotDependOnWhichCameBeforeIt() throws {
    try withDeepStack {
      let inOrder = CaseChecker(CaseStream(seed: 2))
      for number in 0..<40 {
        let (first, second) = (
          try inOrder.check(number), try CaseChecker(CaseStream(seed: 2)).check(number)
        )
        #expect(first.trial.program.scenario == second.trial.program.scenario)
        #expect(first.outcomes == second.outcomes)
      }
    }
  }

  /// Making a case runs it, so this is how one that crashes the engine is recovered.
  @Test func aCaseCanBeHadUpToAnyOfItsSteps() throws {
    try withDeepStack {
      let checker = CaseChecker(CaseStream(seed: 2))
      let whole = try #require(checker.scenario(0))
      try #require(whole.isWhole && whole.scenario.steps.count > 1)
      for count in 0...whole.scenario.steps.count {
        let part = try #require(checker.scenario(0, upTo: count))
        #expect(!part.isWhole && part.scenario.steps == Array(whole.scenario.steps.prefix(count)))
      }
    }
  }

  @Test(arguments: [
    ("let model = Model()", "final class Model { var n = 0 }"),
    ("let model = Model()", "final class Model: ObservableObject { @Published var n = 0 }"),
    (
      "@State var model = Model()",
      "struct Model: Equatable { var n = 0\n static func == (lhs: Model, rhs: Model) -> Bool { true } }"
    ),
  ])
  func aSourceThatCanGoStaleIsNotSound(_ member: String, _ model: String) throws {
    let sound = try #require(Invariant.all.first { $0.name == "sound-source-is-never-stale" })
    func outcome(_ member: String, _ model: String) throws -> Outcome {
      let source = screen(
        "Text(\"\\(model.n)\")", members: member, after: model + "\n// step: Screen.model.n = 1")
      return try withDeepStack {
        Trial(try Program(try Scenario(source: source))).outcome(of: sound, under: .measured)
      }
    }
    #expect(try outcome(member, model) == .doesNotApply)
    #expect(
      try outcome("let model = Model()", "@Observable final class Model { var n = 0 }") == .holds)
  }
}
