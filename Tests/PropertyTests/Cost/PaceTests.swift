import DiffModel
import ScreenCheck
import Testing

/// Which events are frequent, and so come first.
@Suite struct PaceTests {
  private func paces(of body: String, members: String = "") throws -> [Pace] {
    let source = screen(
      "Text(\"\\(level) \\(text)\"); " + body,
      members: "@State var level = 0.0; @State var text = \"\"\n" + members)
    return try costs(of: source).compactMap(\.pace).uniqued
  }

  @Test(arguments: [
    ("TextField(\"a\", text: $text)", [Pace.typing]), ("Slider(value: $level)", [.dragging]),
    ("Text(\"a\").gesture(DragGesture().onChanged { level = $0.translation.width })", [.dragging]),
    ("Text(\"a\").gesture(DragGesture().onEnded { level = $0.translation.width })", []),
    (
      "Text(\"a\").onReceive(Timer.publish(every: 1, on: .main, in: .common)) { _ in level += 1 }",
      [.tick]
    ),
    (
      "Text(\"a\").onReceive(Timer.publish(every: 5 * 60, on: .main, in: .common)) { _ in level += 1 }",
      []
    ),
    (
      "Text(\"a\").task { while true { try? await Task.sleep(for: .seconds(1)); level += 1 } }",
      [.loop]
    ),
    (
      "Text(\"a\").task { while true { try? await Task.sleep(for: .seconds(600)); level += 1 } }",
      []
    ),
    ("Text(\"a\").task { for await piece in Client().answer() { text += piece } }", [.stream]),
    ("Text(\"a\").task { for await purchase in Store.updates { level = purchase.price } }", []),
    ("Player().onPlay { time in if time.isFinite, !time.isNaN { level = time } }", [.stream]),
    ("Button(\"a\") { level += 1 }", []),
    ("TimelineView(.animation) { _ in Screen2(date: Date()) }", [.tick]),
  ])
  func anEventHasThePaceOfItsSource(_ body: String, _ expected: [Pace]) throws {
    let child =
      "struct Screen2: View { let date: Date; var body: some View { Text(\"\\(date)\") } }"
    #expect(try paces(of: body, members: child) == expected)
  }

  /// No download is under way in any run, so no event gets as far as the write.
  private func downloads(_ statement: String) -> String {
    """
    @Observable final class Downloads: NSObject {
      static let shared = Downloads()
      var shares: [String: Double] = [:]
      var ids: [Int: String] = [:]
      func urlSession(_ session: URLSession, task: URLSessionTask, didWriteData count: Int) {
        guard let id = ids[task.taskIdentifier] else { return }
        \(statement)
      }
    }
    struct Card: View {
      let id: String
      var body: some View { Text("\\(Downloads.shared.shares[id] ?? 0)") }
    }
    """
  }

  @Test func aWriteThatNoRunReachesIsMadeUpAndSaysSo() throws {
    let event = try #require(try costs(of: downloads("shares[id] = Double(count)")).first)
    #expect(event.title == "each update from a stream that changes 'shares'")
    #expect(event.assumptions == ["App.swift:7 changes 'shares' each time; that line was not run"])
  }

  @Test(arguments: [
    "if count == 0 { shares[id] = Double(count) }", "shares = [:]",
    "if task.isStale { shares[id] = Double(count); return }",
    "do { try task.check() } catch { shares[id] = Double(count) }",
  ])
  func aWriteThatHappensOnlyNowAndThenIsNot(_ statement: String) throws {
    #expect(try costs(of: downloads(statement)).isEmpty)
  }

  @Test func aChangeCanBeCountedThoughNoEventMakesIt() throws {
    let events = try costs(of: downloads("shares = [:]"), writing: "Downloads.shares")
    #expect(events.map(\.title) == ["a change to 'shares'"])
    #expect(
      events.first?.clauses == ["it reads all of Downloads.shares, for a part that has not changed"]
    )
  }

  @Test func typingComesBeforeATapThatWastesMore() throws {
    let bars = String(repeating: "Toolbar(title: \"a\") { print(isOn) }\n", count: 8)
    let source = """
      struct Options: View {
        @State var isOn = false
        @State var count = 0
        var body: some View { Button("\\(count)") { count += 1 }; \(bars) }
      }
      struct Search: View {
        @State var text = ""
        var body: some View { TextField("Find", text: $text); Toolbar(title: "b") { text = "" } }
      }
      \(toolbar)
      """
    let events = try costs(of: source).prefix(2)
    #expect(events.map(\.screen) == ["Search", "Options"] && events.map(\.needless) == [1, 8])
  }

  @Test func aChangeOfTextSizeComesAfterTyping() throws {
    let source = """
      struct Row: View {
        @Environment(\\.dynamicTypeSize) var size
        let name: String
        var body: some View { Text(name) }
      }
      struct Rows: View {
        let names: [String]
        var body: some View { ForEach(names, id: \\.self) { Row(name: $0) } }
      }
      struct Search: View {
        @State var text = ""
        var body: some View { TextField("Find", text: $text) }
      }
      """
    let events = try costs(of: source)
    #expect(events.first?.pace == .typing && events.contains { $0.needless == 3 })
  }

  @Test(arguments: [("Card(id: id)", 1), ("Card(id: chosen)", nil)])
  func onlyAViewThatIsGivenItsElementIsARow(_ row: String, _ perRow: Int?) throws {
    let tabs = """

      struct Tabs: View {
        @State var chosen = ""
        var body: some View { ForEach(Catalog.ids, id: \\.self) { id in \(row) } }
      }
      """
    let files = downloads("shares[id] = Double(count)") + tabs
    let alone = try costs(of: files, in: "Card")
    #expect(alone.map(\.growth?.perRow) == [perRow])
  }

  @Test func anEventIsListedOnceThoughEachViewAboveItHasSeenIt() throws {
    let events = try costs(of: Checkout.text("docs/examples/chat/Chat.swift"))
    #expect(events.filter { $0.pace == .typing }.map(\.screen) == ["ChatScreen"])
  }
}
