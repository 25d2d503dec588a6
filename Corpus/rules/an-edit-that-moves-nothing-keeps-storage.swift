// format: 1
// title: Reversing one element leaves an array's storage shared
// profiles: equatable-first, measured
import SwiftUI

struct Item {
  var number: Int
}

struct Row: View {
  let items: [Item]

  var body: some View { Text("\(items.count)") }
}

struct Screen: View {
  @State var items = [Item(number: 1)]

  var body: some View { Row(items: items) }
}

// step: Screen.items.reverse()
// expect: evaluated Row 0, Screen 1
// expect(measured): evaluated Row 0, Screen 0
// step: Screen.items.swapAt(0, 0)
// expect: evaluated Row 0, Screen 1
// expect(measured): evaluated Row 0, Screen 0
// step: Screen.items[0].number = 1
// expect: evaluated Row 1, Screen 1
