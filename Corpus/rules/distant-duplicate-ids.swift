// format: 1
// title: Duplicate ids are reported when they are not neighbours
// hazard: duplicate-ids
import SwiftUI

struct Screen: View {
  @State var ids = [1, 2]
  var body: some View { ForEach(ids, id: \.self) { id in Text("\(id)") } }
}
// step: Screen.ids.append(1)
// expect: screen "1", "2", "1"
