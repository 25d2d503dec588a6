// format: 1
// title: Untracked writes that cancel out leave the screen right, and run nothing
// source: Why observable-refines-published asks that no untracked place be written at all
import SwiftUI

final class Lamp: ObservableObject {
  @Published var isOn = true
}

struct Room: View {
  let lamp = Lamp()
  var body: some View { Text("\(lamp.isOn)") }
}

// step: Room.lamp.isOn.toggle(); Room.lamp.isOn.toggle()
// expect: evaluated Room 0
// expect: stale none
