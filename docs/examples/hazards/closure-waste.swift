import SwiftUI

struct Banner: View {
  let title: () -> String

  var body: some View { Text(title()) }
}

struct Reader: View {
  @State private var page = 1
  @State private var book = "Tides"

  var body: some View {
    Banner { book }
    Button("Page \(page)") { page += 1 }
  }
}
