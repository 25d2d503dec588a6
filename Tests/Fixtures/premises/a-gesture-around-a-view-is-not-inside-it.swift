// format: 1
// title: A tap on a gesture around a view is no use of that view
// invariant: hazards-are-reported
import SwiftUI

struct Row: View {
  @State var number = 0

  var body: some View { Text("\(1) \(1)") }
}

struct Screen: View {
  @State var level: Int = 0

  var body: some View {
    Group {
      Text("a")
      Row().id(level)
    }
    .onTapGesture { level = 1 }
  }
}

// step: tap "1 1"
