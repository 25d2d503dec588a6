// format: 1
// title: Under the eager profile all that is in an AnyView is committed again, and its state is kept
// profiles: equatable-first, eager
import SwiftUI

struct Clock: View {
  @State private var ticks = 0
  var body: some View { Text("\(ticks)") }
}

struct Wall: View {
  @State private var paint = "white"

  var body: some View {
    Text(paint)
    AnyView(Clock())
  }
}

// step: Clock.ticks = 5
// step: Wall.paint = "blue"
// expect: screen "blue", "5"
// expect: commits 1
// expect(eager): commits 2
