import SwiftUI

func save() { print("global") }
struct Editor: View {
  let save: () -> Void
  var body: some View { Button("Save") { save() } }
}
struct Screen: View {
  @State var n = 0
  var body: some View {
    Editor(save: { n += 1 })
    Text("\(n)")
  }
}
// step: tap "Save"
// expect: screen "Save", "1"
