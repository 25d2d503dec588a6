import Testing

@Suite struct ChoiceShrinkerTests {
  /// It also keeps the table in docs/shrinking.md true.
  @Test(arguments: Challenge.all)
  func reachesTheMinimum(_ challenge: Challenge) throws {
    let attempts = (1...100).map(challenge.attempt)
    let misses = attempts.filter { !$0.isMinimal }.map(\.found)
    #expect(misses.count <= 5, "\(misses.prefix(6))")
    let mean = (attempts.map(\.evaluations).reduce(0, +) + 50) / 100
    let row = "| \(challenge) | \(100 - misses.count) | \(mean) | \(challenge.hypothesis) |"
    let isDocumented = try Checkout.text("docs/shrinking.md").contains(row)
    #expect(isDocumented, "\(row)")
  }
}
