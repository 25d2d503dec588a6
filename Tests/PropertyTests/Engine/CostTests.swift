import DiffModel
import Generators
import Testing

/// Small inputs that would cost without bound.
@Suite struct CostTests {
  @Test func aValueThatDoublesIsRefusedByItsSize() {
    // Each level is made once and used a hundred times, so that the test itself stays quick.
    let source = screen(
      "Divider()", members: "@State var tree = Tree(parts: [])",
      after: """
        struct Tree { var parts: [Tree] }
        func grow(_ depth: Int) -> Tree {
          if depth == 0 { return Tree(parts: []) }
          let part = grow(depth - 1)
          return Tree(parts: Array(repeating: part, count: depth == 2 ? 1_000_000 : 1))
        }
        // step: Screen.tree = grow(2)
        """)
    #expect(refusal(source)?.message == "a value has more than the limit of 1000000 parts")
  }

  @Test(arguments: [
    "var list = List1(rest: []); for _ in 0..<60_000 { list = List1(rest: [list]) }",
    "var list = List1(rest: []); for _ in 0..<60_000 { list.rest = [list] }",
    "var call: () -> Void = {}; for _ in 0..<60_000 { let inner = call; call = { inner() } }",
  ])
  func aValueThatALoopNestsIsRefusedByItsDepth(_ statements: String) {
    let source = screen(
      "Divider()",
      after: "struct List1 { var rest: [List1] }\nfunc nest() { \(statements) }\n// step: nest()")
    #expect(refusal(source)?.message == "a value is nested more than 50000 levels deep")
  }

  @Test func viewsThatDoubleAreRefused() {
    let levels = (1...40).map {
      "let level\($0) = Group { level\($0 - 1).padding().padding().padding(); level\($0 - 1).padding().padding().padding() }"
    }
    let error = refusal(
      screen("let level0 = Divider()\n\(levels.joined(separator: "\n"))\nlevel40"))
    #expect(error?.message == "a body has more than the limit of 2000000 parts" && error?.line == 1)
  }

  @Test func receiversThatMultiplyAreGivenUpEarly() {
    let source = screen(
      "ForEach(0..<40) { _ in Divider().onReceive(store.$isOn) { _ in store.isOn.toggle() } }",
      members: "@StateObject var store = Store()",
      after: "final class Store: ObservableObject { @Published var isOn = false }")
    #expect(refusal(source)?.message == "these effects have not settled after 1 update")
  }

  @Test func aSearchAgreesWithTheLibrarys() throws {
    let letters = ["a", "b", "é", "e\u{301}", "e"]
    var pairs: [(String, String)] = []
    for first in letters {
      for second in letters {
        let text = "aab\(first)\(second)\(first)ab"
        pairs += letters.flatMap { [(text, "\($0)\(first)a"), (text, "ab\($0)")] }
      }
    }
    let source = screen(
      "ForEach([\(pairs.map { "\"\($0)\".contains(\"\($1)\")" }.joined(separator: ", "))], id: \\.self) { Text(\"\\($0)\") }"
    )
    let expected = pairs.map { text, part in
      "\(text.indices.contains { text[$0...].starts(with: part) })"
    }
    #expect(try Scenario(source: source).run().frames[0].screen == expected)
  }

  @Test func aDeepTreeShrinksInFewAttempts() throws {
    let depth = 100
    let levels = (0..<depth).map {
      "struct Level\($0): View { let count: Int; var body: some View { Level\($0 + 1)(count: count) } }"
    }
    let source = screen(
      "Level0(count: count)", members: "@State var count = 0",
      after: levels.joined(separator: "\n") + """

        struct Level\(depth): View, Equatable {
          let count: Int
          static func == (lhs: Self, rhs: Self) -> Bool { true }
          var body: some View { Text("\\(count)") }
        }
        // step: Screen.count += 1
        """)
    var attempts = 0
    let shrunk = ScenarioShrinker.shrink(try Scenario(source: source)) { program in
      attempts += 1
      return (try? Trace(program, profile: .equatableFirst))?.frames.last?.stale.isEmpty == false
    }
    #expect(shrunk.viewNames.count == 2 && attempts < depth, "\(attempts) attempts")
  }
}
