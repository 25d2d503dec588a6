import DiffModel
import Foundation
import ScreenCheck
import Testing

/// What is costly, circular or new in an app costs only itself.
@Suite struct ResilienceTests {
  private func scan(adding members: String, showing text: String = "\"a\"", beside: String = "")
    throws -> Scanned
  {
    let source = staleScreen().replacingOccurrences(
      of: "var body: some View {", with: "\(members)\nvar body: some View { Text(\(text))\n")
    return try Scanned(source + beside)
  }

  @Test(
    .slow,
    arguments: [
      ("let rows = (0..<100_000).map { \"\\($0)\" }", "\"a\"", ""),
      (
        "func total() -> Int { var n = 0; for i in 0..<900_000 { n += i }; return n }",
        "\"\\(total())\"", ""
      ),
      ("", "\"\\((0..<900_000).map { $0 }.count)\"", ""),
      ("", "Table.rows[0]", "enum Table { static let rows = (0..<100_000).map { \"\\($0)\" } }"),
      (
        "@StateObject var index = Index()", "index.name",
        "class Index: ObservableObject { let name: String; init() { for _ in 0..<900_000 {}; name = \"a\" } }"
      ),
      ("let depth = Tree().depth", "\"a\"", "class Tree { let depth = Tree().depth + 1 as Int }"),
      ("let first = [Int]().first!", "\"a\"", ""),
      (
        "func part() -> Int { (0..<9_000).map { $0 }.count }",
        "\"" + String(repeating: "\\(part())", count: 20) + "\"", ""
      ),
    ])
  func aCostlyValueIsAHoleAndTheViewStillRuns(_ members: String, _ text: String, _ beside: String)
    throws
  {
    let scanned = try scan(adding: members, showing: text, beside: beside)
    #expect(scanned.views["Panel"]?.status == .holes)
    #expect(scanned.outline == ["error untracked-state Meter level"])
  }

  @Test(arguments: ["init() { fatalError(\"unused\") }", "init?(count: Int) { return nil }"])
  func aViewWhoseInitialiserFailsIsGenerated(_ initializer: String) throws {
    let scanned = try scan(adding: initializer)
    #expect(scanned.views["Panel"]?.status == .holes && scanned.outline.count == 1)
  }

  @Test(arguments: ["case home, away", "case home(Int)"]) func anEnumMayBeAView(_ cases: String)
    throws
  {
    let scanned = try Scanned(
      "enum Page: View { \(cases)\nvar body: some View { Text([\"a\"][5]) } }")
    #expect(scanned.views["Page"]?.reason?.contains("out of range") == true)
  }

  @Test(arguments: [
    """
    @Model class Album { @Relationship var songs: [Song] = []; var name = ""; init(songs: [Song]) {} }
    @Model class Song { @Relationship var album: Album?; init() {} }
    """,
    """
    class Album: NSManagedObject { @NSManaged var name: String; @NSManaged var song: Song? }
    class Song: NSManagedObject { @NSManaged var album: Album? }
    """,
  ])
  func modelsMayReferToEachOther(_ models: String) throws {
    let scanned = try scan(adding: "let album: Album", showing: "album.name", beside: models)
    #expect(scanned.views["Panel"]?.status == .whole && scanned.outline.count == 1)
  }

  @Test(arguments: [("Dictionary", "[String: Int]"), ("Set", "Set<Int>"), ("CGPoint", "CGPoint")])
  func aTypeOfTheLibraryMayBeExtended(_ name: String, _ type: String) throws {
    let scanned = try scan(
      adding: "let value: \(type)", showing: "\"\\(value)\"", beside: "extension \(name) {}")
    let library = scanned.app.program.types.filter { $0.name == name && $0.kind == .structure }
    #expect(library.map { Set($0.fields.map(\.name)).count } == library.map(\.fields.count))
    #expect(scanned.views["Panel"]?.status == .whole && scanned.outline.count == 1)
  }

  @Test(arguments: [
    #"let a = /^\s*\([^)]+\)/"#, #"func f() { if /[)"]/ ~= b { g { /a\/"/ } } }"#,
    "let a = f(/Action.a, /Action.b) / 2 / c", "func f() { a /= 2 / b }",
    "infix operator <¢>\nlet a = b <¢> c", "prefix operator §\nlet a = §b",
    "let a: [3 of [_ of Int]] = b", "let a = [3 of Int](repeating: 0)",
    "let a: Swift::Int = b.Other::count", "enum Shade { case `100`, `dark-red` }",
    "var a: Int { _read { yield 1 } }",
    #"let a = "\(1,) \(b, c: 2,)""#,
  ])
  func todaysSwiftIsRead(_ source: String) throws {
    #expect(try Scanned(source).app.source.unread.map(\.message) == [])
  }

  @Test func aModuleSelectorNamesTheFrameworksOwnType() throws {
    let source = staleScreen().replacingOccurrences(of: ": View", with: ": SwiftUI::View")
      .replacingOccurrences(of: "Button", with: "SwiftUI::Button")
    #expect(try Scanned(source).outline == ["error untracked-state Meter level"])
  }

  @Test func aRawIdentifierIsPrintedInItsBackticks() throws {
    let source = screen(
      "Text(\"\\(shade == .`100`) \\(Shade.`dark-red`)\")", members: "let shade = Shade.`100`",
      after: "enum Shade { case `100`, `dark-red` }\n// expect: screen \"true dark-red\"")
    #expect(try failures(Scenario(source: source).source) == [])
  }

  /// If each were read to the end of the file, the time would grow as the square of their number.
  @Test(arguments: ["func f() { if a { b", "struct A { var b = 1", "let a = b {"])
  func aBraceThatIsNeverClosedIsRefusedOnItsOwnLine(_ line: String) throws {
    let unread = try Scanned(String(repeating: line + "\n", count: 12)).app.source.unread
    #expect(unread.map(\.origin.line) == Array(1...12))
    #expect(unread.allSatisfy { $0.message == "this '{' is never closed" })
  }

  @Test(arguments: [String.Encoding.utf16LittleEndian, .utf16BigEndian])
  func wideTextWithNoByteOrderMarkIsRefusedWithTheCause(_ encoding: String.Encoding) throws {
    let data = try #require(soundScreen.data(using: encoding))
    #expect { try SourceFile(name: "a", data: data) } throws: {
      "\($0)".contains("UTF-16 with no byte order mark")
    }
  }
}
