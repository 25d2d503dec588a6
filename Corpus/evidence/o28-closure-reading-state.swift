// format: 1
// title: A closure that reads one state runs its holder when another changes; the value does not
// source: O28, github.com/chriseidhof/chriseidhofnl, closures-in-swiftui.md
// profiles: equatable-first, measured, opt-in
import SwiftUI

struct ByClosure: View {
  let number: () -> Int
  var body: some View { Text("\(number())") }
}

struct ByValue: View {
  let number: Int
  var body: some View { Text("\(number)") }
}

struct Parent: View {
  @State private var a = 0
  @State private var b = 0

  var body: some View {
    Text("\(b)")
    ByClosure(number: { a })
    ByValue(number: a)
  }
}

// step: Parent.b += 1
// expect: evaluated ByClosure 1, ByValue 0
