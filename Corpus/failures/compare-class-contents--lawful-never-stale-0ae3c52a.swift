// format: 1
// title: Row has stale action, though nothing hides a change
// invariant: lawful-never-stale
// fault: compare-class-contents
// seed: 1, case 15
import SwiftUI

final class Model: ObservableObject {
  var isOn = false
  @Published var title = "a"
}

struct Row: View {
  let model = Model()

  var body: some View { Button("a") { model.isOn.toggle() } }
}

struct Screen: View {
  @StateObject private var model = Model()

  var body: some View { Row() }
}

// step: Screen.model.title = "a"
