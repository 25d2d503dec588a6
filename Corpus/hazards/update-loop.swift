// format: 1
// title: A body that writes tracked state, or an effect that undoes itself, never lets the screen settle
// hazard: update-loop
import SwiftUI

struct Screen: View {
  @State var number = 0

  var body: some View {
    let _ = { number += 1 }()
    Text("\(number)")
  }
}

// expect: evaluated Screen 1
// expect: screen "0"
// expect: commits 1
