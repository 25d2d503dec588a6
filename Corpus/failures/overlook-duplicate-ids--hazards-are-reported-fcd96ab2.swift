// format: 1
// title: The step shows duplicate-ids, and that is not reported
// invariant: hazards-are-reported
// fault: overlook-duplicate-ids
// seed: 1, case 12
// profiles: measured
import SwiftUI

struct Item: Hashable {}

struct Screen: View {
  var body: some View { ForEach([Item(), Item()], id: \.self) { key in Text("a") } }
}
