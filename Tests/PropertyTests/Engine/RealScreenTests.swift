import DiffModel
import Generators
import Testing

/// What real screens do, as people write it. `Corpus/rules` has each rule by itself.
@Suite struct RealScreenTests {
  private static let counter: String = "@State var count = 0; @State var isUp = true"

  @Test(arguments: [
    ".sheet(isPresented: $isUp) { BUTTON }", ".popover(isPresented: $isUp) { BUTTON }",
    ".alert(\"Sure?\", isPresented: $isUp) { BUTTON }",
    ".confirmationDialog(\"Sure?\", isPresented: $isUp) { BUTTON }",
    ".toolbar { ToolbarItem(placement: .primaryAction) { BUTTON } }", ".contextMenu { BUTTON }",
    ".swipeActions { BUTTON }", "; Menu(\"More\") { BUTTON }",
    "; TabView { BUTTON.tabItem { Text(\"One\") } }",
  ])
  func aStepTapsAButtonWhereverItIs(_ place: String) throws {
    let body =
      "Text(\"\\(count)\")" + place.replacing("BUTTON", with: "Button(\"Add\") { count += 1 }")
    let source = screen(body, members: Self.counter, after: "// step: tap \"Add\"")
    #expect(try Scenario(source: source).run().frames.map { $0.screen[0] } == ["0", "1"])
  }

  @Test(arguments: [
    ("Button(\"Add\") { count += 1 }.disabled(isUp)", "disabled"),
    ("VStack { Button(\"Add\") { count += 1 } }.disabled(isUp)", "disabled"),
    (
      "Divider().sheet(isPresented: .constant(false)) { Button(\"Add\") { count += 1 } }",
      "no button"
    ),
  ])
  func aButtonThatNoUserCouldTapIsRefused(_ body: String, _ cause: String) {
    let error = refusal(screen(body, members: Self.counter, after: "// step: tap \"Add\""))
    #expect(error?.message.contains(cause) == true, "\(String(describing: error))")
  }

  @Test(arguments: [
    "Color(red: .random(in: 0...1), green: .random(in: 0...1), blue: .random(in: 0...1))",
    "Color(hue: Double.random(in: 0...1), saturation: 1, brightness: 1)",
  ])
  func aRandomBackgroundChangesWhenItsBodyRuns(_ color: String) throws {
    let source = screen(
      "Text(\"\\(count)\"); Still(); Busy { print(count) }", members: Self.counter,
      after: """
        extension Color { static var random: Color { \(color) } }
        struct Still: View { var body: some View { Text("a").background(Color.random) } }
        struct Busy: View {
          let act: () -> Void
          var body: some View { Text("b").background(Color.random) }
        }
        // step: Screen.count += 1
        // expect: evaluated Screen 1, Still 0, Busy 1
        // expect: commits 2
        // expect: stale none
        """)
    #expect(try failures("// profiles: equatable-first\n" + source) == [])
  }

  @Test func sizeThatFitsRunsWithTheUpdateAndSubscribesToWhatItReads() throws {
    let source = screen(
      "Ruler(paper: paper)", members: "@State var paper = Paper()",
      after: """
        @Observable final class Paper { var width = 1.0; var name = "a" }
        struct Ruler: UIViewRepresentable {
          let paper: Paper
          func makeUIView(context: Context) -> UIView { UIView() }
          func updateUIView(_ view: UIView, context: Context) {}
          func sizeThatFits(_ proposal: ProposedViewSize, uiView: UIView, context: Context) -> CGSize? {
            CGSize(width: paper.width, height: 1)
          }
        }
        // step: Screen.paper.width = 2
        // expect: evaluated Screen 0, Ruler 1
        // step: Screen.paper.name = "b"
        // expect: evaluated Screen 0, Ruler 0
        """)
    #expect(try failures(source) == [])
  }

  @Test(arguments: [
    "let _ = count += 1; Text(\"\\(count)\")",
    "Text(\"\\(count)\").onChange(of: count, initial: true) { count += 1 }",
  ])
  func aLoopIsRefusedUnlessItIsTheNamedHazard(_ body: String) throws {
    let source = screen(body, members: Self.counter)
    #expect(refusal(source) != nil)
    #expect(try failures("// hazard: update-loop\n" + source) == [])
  }

  @Test func receiversThatMultiplyAreALoopLongBeforeTheLimit() {
    let receiver = ".onReceive(bell.$rings) { _ in bell.rings += 1 }"
    let source = screen(
      "Divider()" + receiver + receiver, members: "@StateObject var bell = Bell()",
      after: "final class Bell: ObservableObject { @Published var rings = 0 }")
    #expect(refusal(source)?.message == "these effects have not settled after 8 updates")
  }

  @Test(arguments: [
    (
      "Tint()",
      "struct Tint: ViewModifier { func body(content: Content) -> some View { content } }",
      "is a modifier"
    ),
    (
      "Pane()",
      "struct Pane: UIViewRepresentable { func makeUIView(context: Context) -> UIView { UIView() } }",
      "updates its view"
    ),
    ("Divider()", "func make() -> UIView { 0 }", "expected 'UIView', found 'Int'"),
    ("Divider()", "func make() -> UIView { nil }", "expected 'UIView', found 'nil'"),
    ("NavigationLink { Divider() }", "", "needs a label"),
    ("Divider()", "func make() -> UIView { Text(\"a\") }", "expected 'UIView', found 'Text'"),
    (
      "Divider()", "struct A { let n: Int; init() { _n = State(initialValue: 1) } }",
      "'n' has no property wrapper"
    ),
  ])
  func whatSwiftWouldNotCompileIsRefused(_ body: String, _ declaration: String, _ cause: String) {
    #expect(refusal(screen(body, after: declaration))?.message.contains(cause) == true)
  }

  @Test func everyGeneratedScenarioIsUnderstoodWhole() throws {
    let generator = ScenarioGenerator()
    try withDeepStack {
      for seed in 0..<200 as Range<UInt64> {
        let program = try generator.make(Choices(seed: seed))
        #expect(program.warnings.filter({ $0.kind == .gap }).map(\.message) == [], "seed \(seed)")
      }
    }
  }
}
