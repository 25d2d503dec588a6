// format: 1
// title: Row has stale content, though nothing hides a change
// invariant: lawful-never-stale
// fault: observe-first-object
// seed: 1, case 28
// profiles: measured
import SwiftUI

final class Model: ObservableObject {
  @Published var title = "b"
}

struct Row: View {
  let title: String
  @ObservedObject var model = Model()

  var body: some View { Text("a").opacity(model.title == "a" ? 1 : 0) }
}

struct Screen: View {
  @State private var title = "a"

  var body: some View { Row(title: title) }
}

// step: Screen.title = "b"
// step: Row.model.title = "a"
