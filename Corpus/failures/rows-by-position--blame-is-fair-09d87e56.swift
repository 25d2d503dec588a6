// format: 1
// title: Row is blamed, and has not fallen behind
// invariant: blame-is-fair
// fault: rows-by-position
// seed: 1, case 27
// profiles: measured
import SwiftUI

struct Row: View {
  @State var numberses: [[Int]] = []

  var body: some View { Button("a") { numberses.reverse() } }
}

struct Screen: View {
  @State var item = [0]

  var body: some View { ForEach(item, id: \.self) { level in Row() } }
}

// step: Screen.item[0] += 1
