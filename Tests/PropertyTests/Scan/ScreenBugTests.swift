import DiffModel
import ScreenCheck
import Testing

/// Bugs of the kinds that people report. Each file says what `scan` finds in it and how the fix
/// that it offers begins, and is cured by `-D FIXED`.
@Suite struct ScreenBugTests {
  private static let files: [String] = Checkout.scenarios(in: "Tests/Fixtures/screens")

  private func directive(_ name: String, in source: String) -> String? {
    source.split(separator: "\n").first { $0.hasPrefix("// \(name): ") }.map {
      String($0.dropFirst(name.count + 5))
    }
  }

  private func title(_ finding: Finding<AppRoute>) -> String {
    "\(finding.isError ? "error" : "warning") \(finding.problem.kind.name)"
  }

  @Test(.slow, arguments: files) func theBugIsFoundWithAWitness(_ file: String) throws {
    let source = try Checkout.text(file)
    let scanned = try Scanned(source)
    let finding = try #require(
      scanned.findings.first { title($0) == directive("finds", in: source) }, "\(scanned.outline)")
    #expect(scanned.outline.count <= 1 && scanned.views.values.allSatisfy { $0.status == .whole })
    if let fix = directive("fix", in: source) {
      let remedy = withDeepStack { scanned.app.remedy(for: finding) }
      #expect((remedy.fix ?? remedy.advice)?.hasPrefix(fix) == true, "\(remedy)")
    }
    let witness = try #require(withDeepStack { scanned.app.witness(of: finding) }).source
    #expect(try failures(witness) == [])
  }

  @Test(arguments: files) func theCureIsQuiet(_ file: String) throws {
    let source = try Checkout.text(file)
    let scanned = try Scanned([file: source], conditions: BuildConditions(flags: ["FIXED"]))
    #expect(scanned.outline == [])
    #expect(!scanned.findings.contains { title($0) == directive("finds", in: source) })
  }

  @Test func dataThatABodyMakesUpLeavesNothingBehind() throws {
    let scanned = try Scanned(
      """
      struct Sample: View {
        @State var name: String
        var body: some View { Text(name) }
      }
      struct Screen: View {
        @State var size = 1
        var body: some View {
          let name = UUID().uuidString
          Button("\\(size)") { size += 1 }
          Sample(name: name)
        }
      }
      """)
    #expect(scanned.findings.filter(\.isError).map(\.message) == [])
  }

  @Test(arguments: [("UUID()", 0), ("tabs[0].id", 1)])
  func aReplacementWithANewIDIsANewRow(_ id: String, _ errors: Int) throws {
    let scanned = try Scanned(
      """
      struct Tab: Identifiable { let id: UUID; let title: String }
      struct Page: View {
        @State var title: String
        var body: some View { Text(title) }
      }
      struct Screen: View {
        @State var tabs = [Tab(id: UUID(), title: "a")]
        var body: some View {
          ForEach(tabs) { Page(title: $0.title) }.onReceive(feed) { reply in
            let id = \(id)
            tabs[0] = Tab(id: id, title: reply.title)
          }
        }
      }
      """)
    #expect(scanned.findings.count(where: \.isError) == errors)
  }
}
