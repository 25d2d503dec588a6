// format: 1
// title: The default of a private @State is made once, even if it comes first and an argument is a call
// profiles: measured
import SwiftUI

final class Model {}

struct Row: View {
  @State private var model = Model()
  let number: Int

  var body: some View { Text("\(number)") }
}

struct Screen: View {
  @State private var count = 0

  func limit() -> Int { 1 }

  var body: some View {
    Text("\(count)")
    Row(number: limit())
  }
}

// step: Screen.count += 1
// expect: evaluated Row 0, Screen 1
