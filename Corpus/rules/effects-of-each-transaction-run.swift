// format: 1
// title: An effect that is due before a withAnimation runs all the same
import SwiftUI

struct Root: View {
  @State var a = 0
  @State var b = 0
  @State var seen = 0

  var body: some View {
    Text("\(a) \(b) \(seen)").onChange(of: a) { seen += 1 }
    Button("go") {
      a += 1
      withAnimation { b += 1 }
    }
  }
}

// step: tap "go"
// expect: screen "1 1 1", "go"
