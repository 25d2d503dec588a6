// format: 1
// title: A view that keeps an equal constant binding runs its effects with that one
// profiles: measured
import SwiftUI

struct Badge: View {
  @Binding var number: Int
  @State var isOn = true

  var body: some View {
    Button("Toggle") { isOn.toggle() }
    Text("a").task { print(number) }.id(isOn)
  }
}

struct Screen: View {
  @State var level = 0

  var body: some View {
    Text("\(level)")
    Badge(number: .constant(0))
  }
}

// step: Screen.level = 1
// expect: evaluated Screen 1, Badge 0
// step: tap "Toggle"
// expect: evaluated Badge 1
// expect: stale none
