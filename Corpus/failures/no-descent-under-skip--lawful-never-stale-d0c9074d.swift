// format: 1
// title: Badge has stale content, though nothing hides a change
// invariant: lawful-never-stale
// fault: no-descent-under-skip
// seed: 1, case 122
import Observation
import SwiftUI

@Observable
final class Model {}

struct Badge: View {
  @State var number: Int

  var body: some View { Image("\(number)") }
}

struct Row: View {
  var body: some View { Badge(number: 0) }
}

struct Screen: View {
  @State private var model = Model()

  var body: some View { Group { Row() }.environment(model) }
}

// step: Screen.model = Model(); Badge.number = 1
