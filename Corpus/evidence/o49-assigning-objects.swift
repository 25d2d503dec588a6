// format: 1
// title: Assigning the same or an equal object is silent, unless the property is optional
// source: O49, the Observation library of Swift 6.3.1 on Linux
// profiles: equatable-first, measured, opt-in, eager
import Observation
import SwiftUI

final class Plain {}

final class Valued: Equatable {
  static func == (lhs: Valued, rhs: Valued) -> Bool { true }
}

@Observable
final class Model {
  var plain = Plain()
  var valued = Valued()
  var optional: Plain? = Plain()
}

struct Reader: View {
  let model = Model()
  var body: some View { Text("\(model.plain) \(model.valued) \(model.optional == nil)") }
}

// step: Reader.model.plain = Reader.model.plain
// expect: evaluated Reader 0
// step: Reader.model.plain = Plain()
// expect: evaluated Reader 1
// step: Reader.model.valued = Valued()
// expect: evaluated Reader 0
// step: Reader.model.optional = Reader.model.optional
// expect: evaluated Reader 1
