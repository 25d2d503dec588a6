// format: 1
// title: A range that comes of a dropped write never reaches its ForEach
// profiles: measured
import SwiftUI

final class Model: Equatable {
  let number: Int

  init(number: Int) { self.number = number }

  static func == (lhs: Model, rhs: Model) -> Bool { true }
}

struct Screen: View {
  @State var isOn = true
  @State var model = Model(number: 1)

  var body: some View {
    Group {}.opacity(isOn ? 0 : 0)
    ForEach(0..<model.number) { number in EmptyView() }
  }
}

// step: Screen.model = Model(number: 0); Screen.isOn.toggle()
// expect: evaluated Screen 1
// expect: stale none
