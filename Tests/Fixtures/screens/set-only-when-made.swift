// finds: error stale-representable
// fix: add 'label.text = text' to its update method
struct Caption: UIViewRepresentable {
  let text: String
  func makeUIView(context: Context) -> UILabel {
    let label = UILabel()
    label.text = text
    return label
  }
  func updateUIView(_ label: UILabel, context: Context) {
    #if FIXED
      label.text = text
    #endif
  }
  func sizeThatFits(_ proposal: ProposedViewSize, uiView: UILabel, context: Context) -> CGSize? {
    CGSize(width: 80, height: 20)
  }
}
struct Slides: View {
  @State private var slide = 1
  var body: some View { Caption(text: "Slide \(slide)").onTapGesture { slide += 1 } }
}
