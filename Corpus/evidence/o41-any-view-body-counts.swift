// format: 1
// title: AnyView runs as many bodies as if/else on a toggle, and none under a ticking root
// source: O41, github.com/nalexn/anyview-vs-group
// profiles: equatable-first, measured, opt-in
import SwiftUI

struct Branched: View {
  var body: some View { Text("leaf") }
}

struct Erased: View {
  var body: some View { Text("leaf") }
}

struct Fixed: View {
  var body: some View { Text("leaf") }
}

struct Parent: View {
  @State private var isOn = false

  var body: some View {
    if isOn { Branched() } else { Branched().padding() }
    isOn ? AnyView(Erased()) : AnyView(Erased().padding())
    AnyView(Fixed())
  }
}

// step: Parent.isOn.toggle()
// expect: evaluated Branched 1, Erased 1, Fixed 0
