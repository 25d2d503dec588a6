import DiffModel
import Testing

@Suite struct DirectiveTests {
  private func source(_ comments: String) -> String {
    screen("Text(\"\\(count)\")", members: "@State var count = 0", after: comments)
  }

  @Test func directivesMayShareALine() throws {
    let (joined, apart) = (
      "// step: Screen.count = 1 // expect: screen \"a // b\" // expect: commits 1 // and a remark",
      "// step: Screen.count = 1\n// expect: screen \"a // b\"\n// expect: commits 1"
    )
    #expect(try Scenario(source: source(joined)) == Scenario(source: source(apart)))
    #expect(try failures(source(joined)).count == 1)
  }

  @Test(arguments: [
    "Profile: the user's page", "profile: the user's page", "Steps: open the app, then wait",
    "Root: the top of the tree", "Format: two decimal places", "Expected: no flicker at all",
    "Hazard: this can go stale", "Sources: two talks",
  ])
  func aSentenceIsAComment(_ comment: String) throws {
    #expect(try Scenario(source: source("// \(comment)")) == Scenario(source: source("")))
  }

  @Test(arguments: [
    "Profile: measured", "expected: evaluated Screen 1", "expects: evaluatd Screen 1",
    "steps: Screen.count += 1", "Step: tap Save", "step: the count goes up",
  ])
  func aNearMissIsStillRefused(_ comment: String) {
    #expect(refusal(source("// \(comment)"))?.line == 5)
  }
}
