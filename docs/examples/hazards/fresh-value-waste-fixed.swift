import SwiftUI

struct Banner: View {
  let title: String

  var body: some View { Text(title) }
}

struct Reader: View {
  @State private var page = 1

  var body: some View {
    Banner(title: "Tides")
    Button("Page \(page)") { page += 1 }
  }
}
