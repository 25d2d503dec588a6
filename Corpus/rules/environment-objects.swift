// format: 1
// title: Declaring an environment object subscribes to it, and replacing it invalidates
// root: Club().environmentObject(Lights())
import Observation
import SwiftUI

final class Lights: ObservableObject {
  @Published var level = 1
}

@Observable
final class Member {
  var name = "Ada"
  var visits = 0
}

struct Dimmer: View {
  @EnvironmentObject private var lights: Lights
  var body: some View { Divider() }
}

struct NameTag: View {
  @Environment(Member.self) private var member
  var body: some View { Text(member.name) }
}

struct Club: View {
  @State private var member = Member()

  var body: some View {
    Dimmer()
    NameTag().environment(member)
  }
}

// step: Dimmer.lights.level = 2
// expect: evaluated Club 0, Dimmer 1, NameTag 0
// step: Club.member.visits += 1
// expect: evaluated NameTag 0
// step: Club.member = Member()
// expect: evaluated Club 1, Dimmer 0, NameTag 1
