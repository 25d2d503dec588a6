// finds: error stale-representable
struct Browser: UIViewRepresentable {
  let address: URL
  func makeUIView(context: Context) -> WKWebView {
    let view = WKWebView()
    #if !FIXED
      view.load(URLRequest(url: address))
    #endif
    return view
  }
  func updateUIView(_ view: WKWebView, context: Context) {
    #if FIXED
      view.load(URLRequest(url: address))
    #endif
  }
}
struct Manual: View {
  @State private var chapter = 1
  var body: some View {
    Button("Next") { chapter += 1 }
    Browser(address: URL(string: "https://example.com/\(chapter)")!)
  }
}
