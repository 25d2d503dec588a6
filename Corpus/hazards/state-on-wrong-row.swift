// format: 1
// title: Rows keyed by index keep their state while their data moves
// hazard: state-on-wrong-row
import SwiftUI

struct Row: View {
  let number: Int
  @State private var level = 0

  var body: some View {
    Text("\(number)")
    Text("\(level)")
  }
}

struct Screen: View {
  @State private var numbers: [Int] = [0, 1]

  var body: some View { ForEach(numbers.indices) { index in Row(number: numbers[index]) } }
}

// expect: evaluated Row 2, Screen 1
// expect: screen "0", "0", "1", "0"
// expect: commits 4
// step: Row[0].level += 1; Screen.numbers.reverse()
// expect: evaluated Row 2, Screen 1
// expect: screen "1", "1", "0", "0"
// expect: stale none
// expect: reset none
// expect: commits 3
