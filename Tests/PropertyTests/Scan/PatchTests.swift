import DiffModel
import ScreenCheck
import Testing

/// A fix changes only what it must, in the file's own layout.
@Suite struct PatchTests {
  private func patched(_ source: String) throws -> String {
    let scanned = try Scanned(source)
    let finding = try #require(scanned.findings.first)
    let edits = try #require(withDeepStack { scanned.app.remedy(for: finding) }.edits)
    return scanned.app.source.files[0].applying(edits).lines.joined(separator: "\n")
  }

  @Test(arguments: [
    (
      "return a.id == b.id // Only the id.",
      "return a.id == b.id && a.name == b.name // Only the id."
    ),
    ("(a.id == b.id)", "(a.id == b.id) && a.name == b.name"), ("true", "a.name == b.name"),
    (
      "a.id == b.id || /* Drafts. */ a.id < 0",
      "(a.id == b.id || /* Drafts. */ a.id < 0) && a.name == b.name"
    ),
    (
      "let same = a.id == b.id\n\t\treturn same",
      "if !(a.name == b.name) {\n\t\t\treturn false\n\t\t}\n\t\tlet same = a.id == b.id\n\t\treturn same"
    ),
  ])
  func anEqualityIsCompleted(_ before: String, _ after: String) throws {
    func source(_ body: String) -> String {
      """
      struct Row: View, Equatable {
      \tlet id: Int
      \tlet name: String
      \tstatic func ==(a: Row, b: Row) -> Bool {
      \t\t\(body)
      \t}
      \tvar body: some View { Text(name) }
      }
      #Preview { Row(id: 1, name: "a") }
      """
    }
    #expect(try patched(source(before)) == source(after))
  }

  @Test func anOperatorKeepsASpaceOnEachSide() throws {
    func source(_ test: String) -> String {
      """
      final class Tab: ObservableObject, Equatable {
        let id: Int
        @Published var name: String
        init(id: Int, name: String) { (self.id, self.name) = (id, name) }
        static func == (lhs: Tab, rhs: Tab) -> Bool { \(test) }
      }
      struct Row: View {
        @ObservedObject var tab: Tab
        var body: some View { Text(tab.name) }
      }
      final class Tabs: ObservableObject { @Published var first = Tab(id: 1, name: "a") }
      struct Screen: View {
        @StateObject var tabs = Tabs()
        var body: some View {
          Row(tab: tabs.first)
          Button("Replace") { tabs.first = Tab(id: tabs.first.id, name: "b") }
        }
      }
      """
    }
    #expect(try patched(source("lhs.id == rhs.id")) == source("lhs === rhs"))
  }

  @Test func aSubscriptionIsAddedInTheFilesIndentation() throws {
    func source(_ members: String) -> String {
      """
      class Inner: ObservableObject { @Published var isOn = false }
      class Outer: ObservableObject {
          let inner: Inner
      \(members)
      }
      \(screen("Text(\"\\(outer.inner.isOn)\"); Button(\"a\") { outer.inner.isOn.toggle() }", members: "@StateObject var outer = Outer()"))
      """
    }
    #expect(
      try patched(source("    init() {\n        inner = Inner() // Made once.\n    }"))
        == source(
          """
              init() {
                  inner = Inner() // Made once.
                  innerSubscription = self.inner.objectWillChange.sink { [weak self] _ in
                      self?.objectWillChange.send()
                  }
              }

              private var innerSubscription: AnyCancellable?
          """))
  }

  @Test(arguments: Checkout.scenarios(in: "Tests/Fixtures/screens"))
  func everyProvedFixCanBeWritten(_ file: String) throws {
    let scanned = try Scanned(try Checkout.text(file))
    let fixes = withDeepStack { scanned.findings.map(scanned.app.remedy) }.filter {
      $0.fix != nil
    }
    #expect(fixes.filter { $0.edits?.isEmpty != false }.map(\.fix) == [])
    // Each of these files has an `#if`, and nothing may be put on the line of one.
    func directives(_ file: SourceFile) -> [String] {
      file.lines.filter { $0.contains("#if") || $0.contains("#e") }
    }
    let source = scanned.app.source.files[0]
    for fix in fixes { #expect(directives(source.applying(fix.edits ?? [])) == directives(source)) }
  }
}
