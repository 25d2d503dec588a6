import DiffModel
import Generators
import ScreenCheck
import Testing

/// A whole app, with planted bugs and their sound twins.
@Suite struct GreenhouseTests {
  @Test func eachPlantedBugIsFoundAndNoTwinIs() throws {
    let scanned = try Scanned(try greenhouse())
    #expect(
      scanned.outline == [
        "error partial-model-equality Bed crop soil sownOn",
        "error untracked-state Climate humidity",
        "error nested-object Vent isOpen vent", "error stale-content Badge count",
        "warning stale-content Stake height",
      ])
    #expect(scanned.views.filter { $0.value.status != .whole }.keys.sorted() == [])
  }

  @Test func eachFixHasBeenTried() throws {
    let scanned = try Scanned(try greenhouse())
    let fixes = withDeepStack {
      scanned.findings.filter(\.isError).map { scanned.app.remedy(for: $0).fix }
    }
    #expect(
      fixes == [
        "add 'lhs.crop == rhs.crop && lhs.soil == rhs.soil && lhs.sownOn == rhs.sownOn' to Bed's ==",
        "mark Climate.humidity @Published",
        "in Climate's init, forward vent.objectWillChange to its own with a sink",
        "add 'lhs.count == rhs.count' to Badge's ==",
      ])
  }

  @Test(.slow) func eachWitnessStandsAloneWithTheAppsNames() throws {
    let scanned = try Scanned(try greenhouse())
    try #require(scanned.findings.count >= 5)
    for finding in scanned.findings.prefix(5) {
      let source = try #require(withDeepStack { scanned.app.witness(of: finding) }).source
      #expect(try failures(source) == [])
      #expect(source.contains("// hazard: \(finding.problem.kind.name)"))
      #expect(
        [finding.problem.owner, finding.problem.view, finding.properties[0]].allSatisfy(
          source.contains))
      #expect(source.count(where: \.isNewline) < 60, "\(source)")
    }
  }

  @Test func thePlatformDecidesWhichViewsThereAre() throws {
    let scanned = try Scanned(try greenhouse(), conditions: BuildConditions(platform: .macos))
    #expect(scanned.views["Blueprint"]?.status == .whole)
    #expect(try Scanned(try greenhouse()).views["Blueprint"] == nil)
  }

  /// One file is cut, doubled or scrambled somewhere. The views that do not need it must still run.
  @Test(.slow, arguments: 0..<24 as Range<UInt64>) func damagedSourceCostsOnlyItself(_ seed: UInt64)
    throws
  {
    var files = try greenhouse()
    let choices = Choices(seed: seed)
    let name = try #require(
      choices.pick(files.keys.filter { $0 != "Views/ToolShed.swift" }.sorted()))
    var text = Array(files[name] ?? "")
    for _ in 0...choices.int(in: 0...3) {
      let start = choices.int(in: 0...(text.count - 1))
      let range = start..<min(text.count, start + choices.int(in: 1...40))
      let junk =
        choices.pick(["{", "}", "(", "\"", "\\(", "/*", "<", "#if", "@", "\0", "case ", "init"])
        ?? ""
      let part = Array(text[range])
      let replacements: [[Character]] = [[], part + part, part.reversed(), Array(junk)]
      text.replaceSubrange(range, with: choices.pick(replacements) ?? [])
    }
    files[name] = String(text)
    let scanned = try Scanned(files)
    #expect(scanned.outline.contains("error stale-content Badge count"), "\(String(text))")
    #expect(scanned.views["ToolShed"]?.status == .whole)
  }

  @Test func aBadDeclarationCostsOnlyThatDeclaration() throws {
    let scanned = try Scanned(
      """
      struct Before: View { var body: some View { Text("a") } }
      struct Middle: View {
        func broken( { ) ]
        var body: some View { Text("b") }
      }
      struct After: View { var body: some View { Text("c") } }
      """)
    #expect(scanned.app.source.unread.map(\.origin.line) == [3])
    #expect(
      ["Before", "Middle", "After"].map { scanned.views[$0]?.status } == [.whole, .whole, .whole])
  }
}
