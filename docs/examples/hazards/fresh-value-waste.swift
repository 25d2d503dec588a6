import SwiftUI

struct Banner: View {
  let title: String
  let token = UUID()

  var body: some View { Text(title) }
}

struct Reader: View {
  @State private var page = 1

  var body: some View {
    Banner(title: "Tides")
    Button("Page \(page)") { page += 1 }
  }
}
