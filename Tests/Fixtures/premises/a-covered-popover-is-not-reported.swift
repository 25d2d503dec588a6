// format: 1
// title: A scan need not report a stale popover that another one covers
// invariant: scan-finds-what-taps-find
// profiles: measured-6.3
import SwiftUI

struct Screen: View {
  @State var isOn = false
  @State var number = 0

  var body: some View {
    Button("a") {
      number += 1
      isOn = true
    }
    .popover(isPresented: $isOn) { Text("\(number)") }
    Text("a").popover(isPresented: $isOn) { Text("a") }
  }
}
