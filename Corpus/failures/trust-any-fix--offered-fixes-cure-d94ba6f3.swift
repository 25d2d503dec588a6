// format: 1
// title: To make Model @Observable does not cure that Screen goes stale: nothing tracks Model.number
// invariant: offered-fixes-cure
// fault: trust-any-fix
// seed: 1, case 105
// profiles: measured
import SwiftUI

final class Model {
  var number = 0

  func advance() { number += 0 }
}

struct Row: View, Equatable {
  let number: Int
  @State var level: Int = 0

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { true }

  var body: some View { Text("a").onChange(of: number) {} }
}

struct Screen: View {
  let models: [Model] = [Model()]

  var body: some View { Row(number: models[0].number) }
}
