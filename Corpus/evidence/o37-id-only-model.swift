// format: 1
// title: A row whose model has an id-only == stays stale
// source: O37, github.com/henrywang/Berthly/pull/10
// profiles: equatable-first, measured, opt-in
import SwiftUI

struct Machine: Identifiable, Equatable {
  let id: String
  var status: String

  static func == (lhs: Machine, rhs: Machine) -> Bool { lhs.id == rhs.id }
}

final class Service: ObservableObject {
  @Published var machines = [Machine(id: "web", status: "stopped")]
}

struct Row: View {
  let machine: Machine
  var body: some View { Text(machine.status) }
}

struct Parent: View {
  @StateObject private var service = Service()
  var body: some View { ForEach(service.machines) { Row(machine: $0) } }
}

// step: Parent.service.machines[0].status = "running"
// expect: screen "stopped"
// expect: stale Row
