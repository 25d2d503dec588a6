import SwiftUI

struct Tag: Equatable {
  let name: String
}

struct Tags: View {
  let tags: [Tag]

  var body: some View { Text(tags[0].name) }
}

struct Reader: View {
  @State private var page = 1

  var body: some View {
    Tags(tags: [Tag(name: "Sea")])
    Button("Page \(page)") { page += 1 }
  }
}
