import SwiftUI

struct Rating: View {
  @State private var stars = 1

  var body: some View {
    ForEach(0..<stars) { _ in Text("*") }
    Button("More") { stars += 1 }
  }
}
