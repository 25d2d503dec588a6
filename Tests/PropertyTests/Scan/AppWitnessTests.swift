import DiffModel
import ScreenCheck
import Testing

/// What an app has and a scenario cannot must not cost a finding its witness.
@Suite struct AppWitnessTests {
  private func witness(of source: String) throws -> String {
    let scanned = try Scanned(source)
    let finding = try #require(scanned.findings.first)
    let witness = try #require(withDeepStack { scanned.app.witness(of: finding) }).source
    #expect(try failures(witness) == [])
    return witness
  }

  @Test func aWriteThatOnlyNotifiesIsLeftOut() throws {
    let source = try witness(
      of: """
        struct Stop: Decodable, Equatable {
          let code: String
          let name: String
          static func == (a: Stop, b: Stop) -> Bool { a.code == b.code }
        }
        struct Board: View {
          let stops: [Stop]
          let lines: [String]
          var body: some View { Text("\\(stops.map(\\.name)) \\(lines)") }
        }
        struct Screen: View {
          @State private var stops: [Stop] = []
          @State private var lines: [String] = []
          var body: some View {
            Board(stops: stops, lines: lines).onReceive(feed) { stops = $0.stops; lines = $0.lines }
          }
        }
        """)
    #expect(source.contains("== leaves out 'name'"), "\(source)")
  }

  @Test func aHashableClassKeepsItsEquality() throws {
    let source = try witness(
      of: """
        final class Ticket: Decodable, Hashable {
          let id: String
          let seat: String
          static func == (a: Ticket, b: Ticket) -> Bool { a.id == b.id }
          func hash(into hasher: inout Hasher) { hasher.combine(id) }
        }
        struct Stub: View {
          let ticket: Ticket
          var body: some View { Text(ticket.seat) }
        }
        """)
    #expect(source.contains("a.id == b.id"), "\(source)")
  }

  @Test func aStepReachesAnObjectThatWasPassedByABinding() throws {
    let source = try witness(
      of: """
        final class Sheet: ObservableObject { @Published var zoom = 1 }
        struct Ruler: View {
          @Binding var sheet: Sheet
          var body: some View { Text("\\(sheet.zoom)").onReceive(feed) { sheet.zoom = $0 } }
        }
        """)
    #expect(source.contains(".zoom = "), "\(source)")
  }

  @Test func initialisersThatMakeOneAnotherEnd() throws {
    let scanned = try Scanned(
      """
      final class Pane {
        let left: Pane
        let right: Pane
        let title = "pane"
        init() { left = Split.first(UUID()); right = Split.second(UUID()) }
      }
      struct Window: View {
        let pane: Pane
        var body: some View { Text(pane.title) }
      }
      """)
    #expect(scanned.views["Window"]?.status == .whole)
  }
}
