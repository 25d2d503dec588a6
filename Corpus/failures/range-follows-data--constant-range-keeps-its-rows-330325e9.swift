// format: 1
// title: Screen did not keep its first range
// invariant: constant-range-keeps-its-rows
// fault: range-follows-data
// seed: 1, case 104
import SwiftUI

struct Screen: View {
  @State var numbers: [Int] = [0]

  var body: some View { ForEach(0..<numbers.count) { number in EmptyView() } }
}

// step: Screen.numbers.remove(at: 0)
