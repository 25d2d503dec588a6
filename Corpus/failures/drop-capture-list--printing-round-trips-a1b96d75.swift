// format: 1
// title: The printed scenario reads back as another
// invariant: printing-round-trips
// fault: drop-capture-list
// seed: 1, case 10
import SwiftUI

struct Screen: View {
  let action: () -> Void = { [number = 0] in }

  var body: some View { EmptyView() }
}
