// format: 1
// title: A branch is a key even when both sides hold one type, and state does not come back
import SwiftUI

struct Counter: View {
  @State private var count = 0
  var body: some View { Text("\(count)") }
}

struct Tabs: View {
  @State private var isFirst = true

  var body: some View {
    if isFirst {
      Counter()
    } else {
      Counter()
    }
  }
}

// step: Counter.count = 7
// step: Tabs.isFirst = false
// expect: screen "0"
// expect: reset Counter
// expect: commits 2
// step: Tabs.isFirst = true
// expect: screen "0"
