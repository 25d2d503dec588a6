import SwiftUI

struct Tracker: View, Equatable {
  let id: Int
  let code: Int

  static func == (lhs: Tracker, rhs: Tracker) -> Bool {
    lhs.id == rhs.id && lhs.code == rhs.code
  }

  var body: some View {
    Button("Track") { print(code) }
  }
}

struct Parcel: View {
  @State private var code = 100

  var body: some View {
    Tracker(id: 1, code: code).equatable()
    Button("Send again") { code += 1 }
  }
}
