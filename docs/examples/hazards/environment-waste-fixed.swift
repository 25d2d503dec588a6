import SwiftUI

extension EnvironmentValues {
  @Entry var choose: (String) -> Void = { _ in }
}

struct Choice: View {
  let name: String
  @Environment(\.choose) private var choose

  var body: some View { Button(name) { choose(name) } }
}

struct Order: View {
  let table: Int
  @State private var cups = 1

  var body: some View {
    Choice(name: "Tea")
      .environment(\.choose) { [table] in print(table, $0) }
    Button("\(cups) cups") { cups += 1 }
  }
}

struct Cafe: View {
  var body: some View { Order(table: 4) }
}
