// Must not say: duplicate-ids
import SwiftUI

struct Tally: View {
  @State private var marks = [1, 2, 3]
  var body: some View { ForEach(marks, id: \.self) { Text("\($0)") } }
}
