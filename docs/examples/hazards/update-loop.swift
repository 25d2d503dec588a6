import SwiftUI

struct Ruler: View {
  @State private var inches = 1
  @State private var centimetres = 3

  var body: some View {
    Button("\(inches) in, \(centimetres) cm") { inches += 1 }
      .onChange(of: inches) { centimetres = inches * 3 }
      .onChange(of: centimetres) { inches = centimetres / 3 + 1 }
  }
}
