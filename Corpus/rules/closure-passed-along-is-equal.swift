// format: 1
// title: A closure that was made once is equal to itself, whatever it captures
// profiles: equatable-first, measured, opt-in
import SwiftUI

struct Trigger: View {
  let action: () -> Void
  var body: some View { Button("Fire", action: action) }
}

struct Relay: View {
  let action: () -> Void
  @State private var hops = 0

  var body: some View {
    Text("\(hops)")
    Trigger(action: action)
  }
}

struct Origin: View {
  @State private var shots = 0
  var body: some View { Relay(action: { shots += 1 }) }
}

// step: Relay.hops = 1
// expect: evaluated Origin 0, Relay 1, Trigger 0
