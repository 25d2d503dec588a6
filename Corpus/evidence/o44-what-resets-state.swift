// format: 1
// title: A new branch, .id or element id resets state; a move keeps it
// source: O44, Apple's documentation of id(_:) and its SwiftUI guidance
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Child: View {
  @State private var number = 0
  var body: some View { Text("\(number)") }
}

struct Parent: View {
  @State private var isOn = false
  @State private var key = 0
  @State private var ids = [1, 2]

  var body: some View {
    if isOn { Child() } else { Child() }
    Child().id(key)
    ForEach(ids, id: \.self) { _ in Child() }
  }
}

// step: Child[0].number = 1; Child[1].number = 2; Child[2].number = 3; Child[3].number = 4
// step: Parent.ids.reverse()
// expect: screen "1", "2", "4", "3"
// step: Parent.isOn.toggle(); Parent.key = 1; Parent.ids[0] = 9
// expect: screen "0", "0", "0", "3"
