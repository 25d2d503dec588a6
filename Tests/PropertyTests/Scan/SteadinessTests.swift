import Testing

/// The scanner's invariants try generated programs. These have what the generator never writes.
@Suite struct SteadinessTests {
  @Test(arguments: ["Set", "Dictionary", "Range", "Result", "DateRange"])
  func aTypeMayHaveTheNameOfAStandardOne(_ name: String) throws {
    let scanned = try Scanned(
      """
      struct \(name): Equatable, Decodable {
        let id: Int
        var laps: Int
        static func == (a: Self, b: Self) -> Bool { a.id == b.id }
      }
      struct Screen: View {
        @State var item: \(name)?
        var body: some View { Text("\\(item?.laps ?? 0)").onReceive(feed) { item = $0.value } }
      }
      """)
    #expect(scanned.outline == ["error swallowed-write \(name) laps"])
  }

  @Test(arguments: ["shown", "closure", "row"])
  func aPropertyMayHaveTheNameThatTheModelGivesToCode(_ name: String) throws {
    let row = """
      struct Row: View {
        let count: Int
        @State private var \(name) = 0
        var body: some View { Text("\\(\(name))").onAppear { \(name) = count } }
      }
      """
    let source = screen(
      "Row(count: count); Button(\"Add\") { count += 1 }", members: "@State var count = 0",
      after: row)
    #expect(try Scanned(source).outline == ["error seeded-state Row \(name)"])
  }

  @Test func aCommentAboveAHandlerChangesNoGeneratedValue() throws {
    let source = screen(
      "Text(\"\\(meter.level)\").onReceive(feed) { (level: Int) in meter.level = level }.onAppear { meter.level = load() }",
      members: "@StateObject var meter = Meter()",
      after: "final class Meter: ObservableObject { var level = -1 }")
    let seen = try (0..<8).map { count in
      try Scanned(String(repeating: "// A remark.\n", count: count) + source).findings.map(
        \.difference?.expected)
    }
    #expect(Set(seen).count == 1 && !seen[0].isEmpty)
  }
}
