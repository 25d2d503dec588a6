// format: 1
// title: Rows that share an id can be told apart only by their order
// hazard: duplicate-ids
import SwiftUI

struct Screen: View {
  let item = [0.0, 0.0]

  var body: some View { ForEach(item, id: \.self) { ratio in EmptyView() } }
}

// expect: evaluated Screen 1
// expect: screen none
// expect: commits 0
