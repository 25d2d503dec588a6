struct Row: View {
  @State var n = 0
  var body: some View { Text("\(n)") }
}
struct Screen: View {
  @State var flag = true
  var body: some View {
    flag
      ? AnyView(ForEach([1], id: \.self) { _ in Row() })
      : AnyView(ForEach(["a"], id: \.self) { _ in Row() })
  }
}
// step: Row.n = 5
// step: Screen.flag = false
// expect: screen "0"
