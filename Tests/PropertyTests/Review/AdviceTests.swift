import DiffModel
import Foundation
import ScreenCheck
import Testing

/// Wrong advice is worse than none.
@Suite struct AdviceTests {
  /// Each file starts with patterns that the report must, or must not, match.
  @Test(arguments: Checkout.scenarios(in: "Tests/Fixtures/advice"))
  func checkSaysWhatItMustAndNothingThatItMustNot(_ file: String) async throws {
    let outcome = try await Runner().run("check --cases 120", Checkout.path(file))
    let rules = try Checkout.text(file).split(separator: "\n").filter { $0.hasPrefix("// Must ") }
    #expect(!rules.isEmpty && outcome.status != 2)
    for rule in rules {
      let pattern = try Regex(String(rule.drop { $0 != ":" }.dropFirst(2)))
      #expect(outcome.output.contains(pattern) == rule.hasPrefix("// Must say"), "\(rule)")
    }
  }

  @Test func aScreenWithNothingToVaryDoesNotPass() async throws {
    let runner = try Runner()
    try runner.write(screen("Text(\"a\")"), to: "still.swift")
    let outcome = try await runner.run("check still.swift")
    #expect(outcome.status == 2 && outcome.errors.contains("was not checked"))
  }

  @Test func whatWasNotUnderstoodIsInTheJSON() async throws {
    let runner = try Runner()
    let body = "Text(\"\\(count)\").task { await load() }"
    try runner.write(screen(body, members: "@State var count = 0"), to: "task.swift")
    let outcome = try await runner.run("check --cases 20 --json task.swift")
    let gaps = try outcome.list("files").first?["notUnderstood"] as? [[String: Any]]
    #expect(
      gaps?.map { $0["message"] as? String } == ["'.task' is not modelled, and is passed over"])
  }

  @Test(.slow) func theSearchGrowsNoFasterThanTheScreen() throws {
    func work(views count: Int) throws -> Int {
      let names = (0..<count).map { "Row\($0)" }
      let source = screen(
        "Text(\"\\(count)\")\n" + names.map { "\($0)(title: \"a\") { count += 1 }\n" }.joined(),
        members: "@State var count = 0",
        after: names.map {
          "struct \($0): View { let title: String; let act: () -> Void; var body: some View { Button(title, action: act) } }\n"
        }.joined())
      return try review(source) { ($0.budget, $0.profiles) = (nil, [.measured]) }.work
    }
    #expect(try work(views: 16) <= 6 * work(views: 4))
  }
}
