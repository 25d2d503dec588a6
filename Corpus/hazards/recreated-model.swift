// format: 1
// title: A model made by @ObservedObject is made again whenever the parent runs
// hazard: recreated-model
import SwiftUI

final class Model: ObservableObject {}

struct Row: View {
  @ObservedObject var model = Model()

  var body: some View { EmptyView() }
}

struct Screen: View {
  @State private var isOn = true

  var body: some View { Row().opacity(isOn ? 0 : 0) }
}

// expect: evaluated Row 1, Screen 1
// expect: screen none
// expect: commits 0
// step: Screen.isOn.toggle()
// expect: evaluated Row 1, Screen 1
// expect: screen none
// expect: stale none
// expect: reset none
// expect: commits 0
