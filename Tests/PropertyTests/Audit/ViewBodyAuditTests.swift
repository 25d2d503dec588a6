import DiffModel
import Generators
import StandIn
import Testing

// From here to the mark is the hook that docs/audit.md gives for SwiftUI.
@MainActor protocol Rows { var rows: Any { get } }
extension ForEach: Rows { var rows: Any { data.map(content) } }

@MainActor func expandView(_ value: Any) -> Any? {
  func body<V: View>(of view: V) -> Any? {
    V.Body.self == Never.self || String(reflecting: V.self).hasPrefix("SwiftUI") ? nil : view.body
  }
  return (value as? any Rows)?.rows ?? (value as? any View).flatMap { body(of: $0) }
}

// MARK: Tests

/// `audit` on bodies that a result builder made, with real property wrappers.
@MainActor @Suite struct ViewBodyAuditTests {
  struct Ticket: Equatable {
    var id: Int = 1
    var seat: String = "4A"
    var isUpgraded: Bool = false
    var lounge: String = "North"
    var notes: String = ""
    var stops: [String] = ["Oslo"]

    static func == (lhs: Ticket, rhs: Ticket) -> Bool { lhs.id == rhs.id && lhs.stops == rhs.stops }
  }

  struct Badge: View {
    let seat: String
    let notes: String

    var body: some View { Text(seat).padding() }
  }

  struct TicketRow: View {
    let ticket: Ticket
    @State private var isOpen: Bool = false

    var body: some View {
      VStack {
        Badge(seat: ticket.seat, notes: ticket.notes)
        if ticket.isUpgraded { Text(ticket.lounge) }
        Button(action: { isOpen.toggle() }, label: { Text("More") })
      }
    }
  }

  struct Stops: View {
    let ticket: Ticket

    var body: some View { ForEach(ticket.stops, id: \.self) { Text("\($0) \(ticket.seat)") } }
  }

  @Test func aValueThatIsPassedDownCountsAsDrawn() {
    #expect(
      audit(TicketRow(ticket: Ticket()), render: \.body).paths(.stale) == [
        "ticket.isUpgraded", "ticket.lounge", "ticket.notes", "ticket.seat",
      ])
  }

  @Test func theHookLooksInsideChildren() {
    let report = audit(TicketRow(ticket: Ticket()), render: \.body, expand: expandView)
    #expect(report.paths(.stale) == ["ticket.isUpgraded", "ticket.lounge", "ticket.seat"])
    #expect(report.paths(.notDrawn) == ["ticket.notes"])
  }

  @Test func theHookLooksInsideRows() {
    #expect(audit(Stops(ticket: Ticket()), render: \.body).paths(.stale) == [])
    #expect(
      audit(Stops(ticket: Ticket()), render: \.body, expand: expandView).paths(.stale) == [
        "ticket.seat"
      ])
  }

  @Test func theDocsGiveThatHook() throws {
    let lines = try Checkout.text("Tests/PropertyTests/Audit/ViewBodyAuditTests.swift").split(
      separator: "\n", omittingEmptySubsequences: false)
    let hook = lines.drop { !$0.hasPrefix("@MainActor protocol") }.prefix {
      !$0.hasPrefix("// MARK")
    }
    #expect(try Checkout.text("docs/audit.md").contains(hook.joined(separator: "\n")))
  }
}
