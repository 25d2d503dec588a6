// format: 1
// title: State invalidates its owner only once a body has read it, and from then on for good
import SwiftUI

struct Drawer: View {
  @State private var isOpen = false
  @State private var count = 0

  var body: some View {
    if isOpen { Text("\(count)") }
  }
}

// step: Drawer.count = 1
// expect: evaluated Drawer 0
// step: Drawer.isOpen = true
// expect: screen "1"
// step: Drawer.isOpen = false
// step: Drawer.count = 2
// expect: evaluated Drawer 1
