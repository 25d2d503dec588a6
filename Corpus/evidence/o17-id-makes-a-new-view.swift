// format: 1
// title: An .onAppear inside a new .id runs again, and one outside it does not
// source: O17, github.com/OpenSwiftUIProject/OpenSwiftUI, Tests/OpenSwiftUICompatibilityTests
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Flipper: View {
  @State private var isFlipped = false
  @State private var inside = 0
  @State private var outside = 0

  var body: some View {
    Text("\(inside) inside, \(outside) outside")
      .onAppear { inside += 1 }
      .id(isFlipped)
      .onAppear { outside += 1 }
  }
}

// expect: screen "1 inside, 1 outside"
// step: Flipper.isFlipped = true
// expect: screen "2 inside, 1 outside"
