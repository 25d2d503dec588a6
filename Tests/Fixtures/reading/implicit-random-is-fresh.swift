import SwiftUI

struct Ticker: View {
  @State private var n = 0
  var body: some View {
    Button("Tick") { n += 1 }
    Text("\(n)")
    Text("implicit").background(Color(red: .random(in: 0...1), green: 0, blue: 0))
    Text("explicit").background(Color(red: Double.random(in: 0...1), green: 0, blue: 0))
  }
}
// step: tap "Tick"
// expect: commits 3
