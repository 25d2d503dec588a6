// format: 1
// title: A closure that captures nothing is skipped; an unread new UUID runs every time
// source: O29, josharnold.me/blog/swiftui-invalidation
// profiles: equatable-first, measured, opt-in
import Foundation
import SwiftUI

struct HoldsClosure: View {
  let action: () -> Void
  var body: some View { EmptyView() }
}

struct HoldsUUID: View {
  let id = UUID()
  var body: some View { EmptyView() }
}

struct Parent: View {
  @State private var number = 0

  var body: some View {
    Text("\(number)")
    HoldsClosure(action: { print("tapped") })
    HoldsUUID()
  }
}

// step: Parent.number += 1
// expect: evaluated HoldsClosure 0, HoldsUUID 1
