import DiffModel
import Generators
import ScreenCheck
import Testing

@Suite struct FixTests {
  struct Case: CustomTestStringConvertible {
    let kind: String
    let fix: String
    let source: String

    var testDescription: String { fix }
  }

  private static let counter: String = "@State var count = 0"

  private static func row(_ members: String, _ body: String, traits: String = "") -> String {
    "struct Row: View\(traits) {\n\(members)\nvar body: some View { \(body) }\n}\n"
  }

  static let cases: [Case] = [
    Case(
      kind: "stale-content", fix: "add 'lhs.item?.title == rhs.item?.title' to Row's ==",
      source: screen(
        "Row(item: item)", members: "@State var item: Item? = Item()",
        after: "struct Item { let id = 1; var title = \"\" }\n"
          + row(
            "let item: Item?; static func == (lhs: Row, rhs: Row) -> Bool { let same = lhs.item?.id == rhs.item?.id; return same }",
            "Text(item?.title ?? \"\")", traits: ", Equatable"))),
    Case(
      kind: "stale-content",
      fix:
        "add 'lhs.count == rhs.count' to Row's ==, and add 'lhs.count == rhs.count' to Cell's ==",
      source: screen(
        "Row(count: count)", members: counter,
        after: row(
          "let count: Int; static func == (lhs: Row, rhs: Row) -> Bool { true }",
          "Cell(count: count)", traits: ", Equatable")
            + """
            struct Cell: View { let count: Int; var body: some View { Text("\\(count)") } }
            extension Cell: Equatable { static func == (lhs: Cell, rhs: Cell) -> Bool { true } }
            """)),
    Case(
      kind: "partial-model-equality", fix: "add 'lhs.name == rhs.name' to Account's ==",
      source: screen(
        "Row(account: Account(name: name))", members: "@State var name = \"a\"",
        after: """
          final class Account: Equatable {
            let id = 1; let name: String
            init(name: String) { self.name = name }
            static func == (lhs: Account, rhs: Account) -> Bool { lhs.id == rhs.id }
          }

          """ + row("let account: Account", "Text(account.name)"))),
    Case(
      kind: "stale-action", fix: "delete Row's == and its Equatable conformance",
      source: screen(
        "Row { [count] in print(count) }.equatable()", members: counter,
        after: row(
          "let act: () -> Void; static func == (lhs: Row, rhs: Row) -> Bool { true }",
          "Button(\"Go\", action: act)", traits: ", Equatable"))),
    Case(
      kind: "stale-content", fix: "remove @SkipEquatable from 'count'",
      source: screen(
        "Row(count: count)", members: counter,
        after: "@Equatable " + row("@SkipEquatable let count: Int", "Text(\"\\(count)\")"))),
    Case(
      kind: "untracked-state",
      fix: "mark Model.title @Published, and mark Screen.model @StateObject",
      source: screen(
        "Text(model.title)", members: "let model = Model()",
        after: "final class Model: ObservableObject { var title = \"\" }")),
    Case(
      kind: "whole-object-waste", fix: "move Model from ObservableObject to @Observable",
      source: screen(
        "Text(model.title)", members: "@StateObject var model = Model()",
        after:
          "final class Model: ObservableObject { @Published var title = \"\"; @Published var volume = 0 }"
      )),
    Case(
      kind: "closure-waste", fix: "pass 'title' as a String, not as a closure",
      source: screen(
        "Text(\"\\(count)\"); Row { label }",
        members: counter + "; @State var name = \"\"; var label: String { name }",
        after: row("let title: () -> String", "Text(title())"))),
    Case(
      kind: "closure-waste", fix: "capture only what it uses: '{ [name] in … }'",
      source: screen(
        "Text(\"\\(count)\"); Row { name }", members: counter + "; @State var name = \"\"",
        after: row("let title: () -> String", "Text(title())"))),
    Case(
      kind: "reference-waste", fix: "make Tag Equatable, by all properties",
      source: screen(
        "Text(\"\\(count)\"); Row(tags: [Tag(name: \"a\")])", members: counter,
        after: "struct Tag { let name: String }\n" + row("let tags: [Tag]", "Text(tags[0].name)"))),
    Case(
      kind: "unused-input", fix: "give Row 'title' in place of 'item'",
      source: screen(
        "Row(item: item)", members: "@State var item = Item()",
        after: "struct Item { var title = \"\"; var views = 0 }\n"
          + row("let item: Item", "Text(item.title)"))),
    Case(
      kind: "unused-input",
      fix: "give Row a == that tests 'lhs.item.title == rhs.item.title', and use .equatable()",
      source: screen(
        "Row(item: item)", members: "@State var item = Item()",
        after: "struct Item { var title = \"\"; var views = 0; var label: String { title } }\n"
          + row("let item: Item", "Text(item.label)"))),
    Case(
      kind: "unstable-id", fix: "use 'name' as Tag's id, if it is unique",
      source: screen(
        "Text(\"\\(count)\"); ForEach([Tag(name: \"a\")]) { Row(name: $0.name) }", members: counter,
        after: "struct Tag: Identifiable { let id = UUID(); let name: String }\n"
          + row("let name: String; @State var isOpen = false", "Text(name)"))),
    Case(
      kind: "state-on-wrong-row", fix: "loop over the elements, with 'id: \\.id'",
      source: screen(
        "ForEach(tags.indices, id: \\.self) { index in Row(id: tags[index].id) }",
        members: "@State var tags = [Tag(id: 1), Tag(id: 2)]",
        after: "struct Tag: Identifiable { let id: Int }\n"
          + row("let id: Int; @State var isOpen = false", "Text(\"\\(id) \\(isOpen)\")"))),
    Case(
      kind: "monolithic-body", fix: "extract lines 5 to 6 into a view that takes 'title'",
      source: screen(
        "VStack {\nText(\"\\(count)\")\nForEach(0..<24) { _ in Text(title) }\nButton(\"Clear\") { title = \"\" }\n}",
        members: counter + "; @State var title = \"a\"")),
    Case(
      kind: "complex-body", fix: "extract line 3 into a view",
      source: screen(
        "header; Text(\"a\")",
        members:
          "var header: some View { VStack { \(String(repeating: "HStack { Divider() }; ", count: 10)) } }"
      )),
  ]

  @Test(arguments: cases) func isOfferedAndRemovesTheFinding(_ example: Case) throws {
    func finding(in review: Review) -> Finding<ScreenRoute>? {
      review.findings.first {
        $0.problem.kind.name == example.kind && $0.problem.view != "ScreenPart"
      }
    }
    let found = try review(example.source)
    let fix = try #require(finding(in: found).flatMap { found.remedy(for: $0).fix })
    #expect(fix.summary == example.fix)
    #expect(finding(in: try review(found.scenario(with: fix).source))?.message == nil)
  }

  @Test(arguments: [
    (
      "recreated-model", "Row(model: Model(title: \"\\(count)\"))",
      "@ObservedObject var model: Model"
    ),
    (
      "duplicate-ids", "ForEach(names, id: \\.self) { _ in Row() }",
      "@State var model = Model(title: \"\")"
    ),
  ])
  func aCureThatWouldLeaveStateBehindIsNoFix(_ kind: String, _ use: String, _ member: String) throws
  {
    let source = screen(
      "\(use); Button(\"\\(count)\") { count += 1 }",
      members: Self.counter + "; let names = [\"a\", \"a\"]",
      after:
        "final class Model: ObservableObject { let title: String; init(title: String) { self.title = title } }\n"
        + Self.row(member, "Text(model.title)"))
    let found = try review(source)
    let finding = try #require(found.findings.first { $0.problem.kind.name == kind })
    #expect(found.remedy(for: finding).fix?.summary == nil)
  }

  @Test func aFreshValueThatKeepsARowCurrentIsNotRemoved() throws {
    let source = screen(
      "Text(\"\\(count)\"); Row(item: Item(id: 1, title: title))",
      members: Self.counter + "; @State var title = \"a\"",
      after: """
        struct Item: Equatable {
          let id: Int; let title: String
          static func == (lhs: Item, rhs: Item) -> Bool { lhs.id == rhs.id }
        }

        """ + Self.row("let item: Item; let token = UUID()", "Text(item.title)"))
    let found = try review(source)
    try #require(found.findings.map(\.problem.kind.name) == ["fresh-value-waste"])
    let remedy = found.remedy(for: found.findings[0])
    #expect(
      remedy.rejected == [
        "remove 'token', which nothing reads: Row would go stale"
      ])
    #expect(
      remedy.fix?.summary
        == "give Row a == that tests 'lhs.item.title == rhs.item.title', and use .equatable()")
  }

  @Test func aClosureWhoseCapturesMatterIsNotLeftOutOfAnEquality() throws {
    let source = screen(
      "let shown = count; Text(title); Row(label: \"Go\") { count = shown + 1 }",
      members: Self.counter + "; @State var title = \"a\"",
      after: Self.row("let label: String; let act: () -> Void", "Button(label, action: act)"))
    let found = try review(source)
    let remedy = found.remedy(for: try #require(found.findings.first))
    #expect(remedy.fix?.summary == nil)
    #expect(remedy.rejected.map { $0.hasSuffix(": Row would go stale") } == [true])
  }
}
