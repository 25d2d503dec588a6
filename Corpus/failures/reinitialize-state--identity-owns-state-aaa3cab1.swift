// format: 1
// title: Row kept its identity but lost its state
// invariant: identity-owns-state
// fault: reinitialize-state
// seed: 1, case 7
// profiles: eager
import SwiftUI

final class Model: ObservableObject {}

struct Item {
  var isOn: Bool
}

struct Row: View {
  let item: Item
  @StateObject private var model = Model()

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State private var item = Item(isOn: true)

  var body: some View { Row(item: item) }
}

// step: Screen.item.isOn = true
