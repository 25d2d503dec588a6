// format: 1
// title: A closure in the environment runs its readers, bare or wrapped, unless a == leaves it out
// source: O42, gist.github.com/Tunous/c813e875f4c90ce146ef5a50ab118f54
// profiles: equatable-first, measured, opt-in
import SwiftUI

struct Wrapper {
  let run: () -> Void
}

struct Keyed: Equatable {
  let id: Int
  let run: () -> Void

  static func == (lhs: Keyed, rhs: Keyed) -> Bool { lhs.id == rhs.id }
}

extension EnvironmentValues {
  @Entry var bare: () -> Void = {}
  @Entry var wrapped = Wrapper(run: {})
  @Entry var keyed = Keyed(id: 0, run: {})
}

struct ReadsBare: View {
  @Environment(\.bare) private var bare
  var body: some View { EmptyView() }
}

struct ReadsWrapped: View {
  @Environment(\.wrapped) private var wrapped
  var body: some View { EmptyView() }
}

struct ReadsKeyed: View {
  @Environment(\.keyed) private var keyed
  var body: some View { EmptyView() }
}

struct Parent: View {
  @State private var isOn = false
  @State private var taps = 0

  var body: some View {
    Text("\(isOn)")
    ReadsBare().environment(\.bare, { taps += 1 })
    ReadsWrapped().environment(\.wrapped, Wrapper(run: { taps += 1 }))
    ReadsKeyed().environment(\.keyed, Keyed(id: 1, run: { taps += 1 }))
  }
}

// step: Parent.isOn.toggle()
// expect: evaluated ReadsBare 1, ReadsWrapped 1, ReadsKeyed 0
