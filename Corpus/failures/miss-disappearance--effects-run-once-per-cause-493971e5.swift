// format: 1
// title: An .onDisappear had cause to run, and did not
// invariant: effects-run-once-per-cause
// fault: miss-disappearance
// seed: 1, case 405
import SwiftUI

struct Row: View {
  var body: some View { Text("a").onDisappear {} }
}

struct Screen: View {
  @State var isPresented = false

  var body: some View { Text("a").sheet(isPresented: $isPresented) { Row() } }
}

// step: Screen.isPresented = true
// step: Screen.isPresented.toggle()
