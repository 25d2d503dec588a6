import SwiftUI

struct Reader: View {
  @State private var page = 1

  var body: some View {
    HStack {
      Text("1")
      Text("2")
      Text("3")
      Text("4")
      Text("5")
    }
    HStack {
      Text("6")
      Text("7")
      Text("8")
      Text("9")
      Text("10")
    }
    HStack {
      Text("11")
      Text("12")
      Text("13")
      Text("14")
      Text("15")
    }
    HStack {
      Text("16")
      Text("17")
      Text("18")
      Text("19")
      Text("20")
    }
    HStack {
      Text("21")
      Text("22")
      Text("23")
      Text("24")
      Text("25")
    }
    Button("Page \(page)") { page += 1 }
  }
}
