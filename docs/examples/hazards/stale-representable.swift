import SwiftUI

struct Caption: UIViewRepresentable {
  let text: String

  func makeUIView(context: Context) -> UILabel {
    let label = UILabel()
    label.text = text
    return label
  }

  func updateUIView(_ label: UILabel, context: Context) {}
}

struct Reader: View {
  @State private var page = 1

  var body: some View {
    Caption(text: "Figure \(page)")
    Button("Page \(page)") { page += 1 }
  }
}
