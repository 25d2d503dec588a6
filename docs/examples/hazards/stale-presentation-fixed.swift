import SwiftUI

struct Gallery: View {
  @State private var chosen = "None"
  @State private var isOpen = false

  var body: some View {
    Button("Heron") {
      chosen = "Heron"
      isOpen = true
    }
    .sheet(isPresented: $isOpen) { [chosen] in Text(chosen) }
  }
}
