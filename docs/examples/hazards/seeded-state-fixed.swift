import SwiftUI

struct PageNumber: View {
  var page: Int

  var body: some View { Text("\(page)") }
}

struct Reader: View {
  @State private var page = 1

  var body: some View {
    PageNumber(page: page)
    Button("Page \(page)") { page += 1 }
  }
}
