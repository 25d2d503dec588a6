import DiffModel
import ScreenCheck
import Testing

/// What it takes for a problem to be an error, a warning or a lead.
@Suite struct ProofTests {
  private func fixture(_ name: String) throws -> Scanned {
    try Scanned(try Checkout.text("Tests/Fixtures/proofs/\(name).swift"))
  }

  /// Each file says what is found in it. One that says nothing has at most a lead.
  @Test(arguments: Checkout.scenarios(in: "Tests/Fixtures/proofs"))
  func onlyWhatEventsDoIsFound(_ file: String) throws {
    let source = try Checkout.text(file)
    let scanned = try Scanned(source)
    #expect(scanned.levelsAndHazards == findingsClaimed(by: source), "\(scanned.outline)")
    #expect(scanned.views.values.allSatisfy { $0.status != .skipped })
  }

  @Test(arguments: [
    ("tenth-tap", ["tap \"Add\" (App.swift:7), 10 times"]), ("missing-environment", []),
    ("cleared-field", ["clear \"Host\" (App.swift:10)"]),
  ])
  func stepsAreWhatAUserDid(_ name: String, _ steps: [String]) throws {
    #expect(try fixture(name).findings.map(\.steps) == [steps])
  }

  @Test(arguments: [
    "behind-sheet", "loads-once", "init-only-write", "other-pane", "parent-covers", "then-dismiss",
  ])
  func whatIsNotProvedStaysALead(_ name: String) throws {
    let scanned = try fixture(name)
    #expect(scanned.outline == [] && scanned.leads.count == 1)
  }

  @Test(arguments: [
    ("plain-data-is-disputed", "SwiftUI asks the == of plain data"),
    ("version-stamp", "it can change while 'id' and 'editedAt' stay as they are"),
    ("behind-a-token", "the code at App.swift:11 can go the other way"),
    ("parsed-reply", "what App.swift:17 stores next in 'stories' has another 'title'"),
    ("dropped-on-another-queue", "cancelling stops a subscription"),
    ("unused-view", "the app shows OldCounter, though no code but a preview names it"),
    ("other-window", "Preferences changes 'size' while this view is alive"),
    ("version-stamp", "the app's compiler makes @Observable silent"),
  ])
  func aWarningNamesItsDoubt(_ name: String, _ doubt: String) throws {
    let assumptions = try #require(try fixture(name).findings.first).assumptions
    #expect(assumptions.contains { $0.hasPrefix(doubt) }, "\(assumptions)")
  }

  @Test func aGlobalThatABodyFillsIsNotEvenALead() throws {
    #expect(try fixture("global-memo").leads.isEmpty)
  }

  @Test func reachCountsTheBranchesAndActionsThatRan() throws {
    func scan(when condition: String) throws -> ViewScan? {
      try Scanned(
        """
        struct Screen: View {
          @State private var count = 0
          var body: some View {
            Button("Up") { count += 1 }
            if \(condition) { Button("Reset") { print("reset") } } else { Text("low") }
          }
        }
        """
      ).views["Screen"]
    }
    let open = try #require(try scan(when: "count >= 5"))
    let shut = try #require(try scan(when: "count != count"))
    #expect([open.parts, open.partsReached.count] == [4, 4] && open.cutShort == nil)
    #expect([shut.parts, shut.partsReached.count] == [4, 2])
  }

  @Test func manyCallersOfOneRowMakeOneFinding() throws {
    let callers = (1...5).map { number in
      """
      struct Page\(number): View {
        @State var name = "a"
        var body: some View { Button("Edit") { name += "!" }; Row(id: "x", name: name) }
      }
      """
    }
    let row = """
      struct Row: View, Equatable {
        let id: String, name: String
        static func == (a: Row, b: Row) -> Bool { a.id == b.id }
        var body: some View { Text(name) }
      }
      """
    #expect(
      try Scanned(([row] + callers).joined(separator: "\n")).outline == [
        "error stale-content Row name"
      ])
  }
}
