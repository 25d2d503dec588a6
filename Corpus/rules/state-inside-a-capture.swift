// format: 1
// title: An observable object in a captured array is tracked state
import SwiftUI

@Observable final class Model { var n = 0 }
struct Row: View {
  let action: () -> Void
  var body: some View { Button("Tap", action: action) }
}
struct Screen: View {
  @State var models = [Model()]
  @State var n = 0
  var body: some View {
    Text("\(n)")
    Row(action: { [models] in print(models.count) })
  }
}
// step: Screen.n = 1
// expect: evaluated Row 1
