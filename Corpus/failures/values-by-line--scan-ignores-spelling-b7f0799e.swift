// format: 1
// title: With other comments and layout, only one scan has Screen with 0 steps tried
// invariant: scan-ignores-spelling
// fault: values-by-line
// seed: 1, case 0
import SwiftUI

struct Screen: View {
  var item = true

  var body: some View {
    Text("a")
    if item {
      Button("a") {}
    }
  }
}
