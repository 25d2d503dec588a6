// format: 1
// title: Assigning an equal value is silent, unless its type is not Equatable
// source: O47, the Observation library of Swift 6.3.1 on Linux
// profiles: equatable-first, measured, opt-in, eager
import Observation
import SwiftUI

struct Point {
  var x = 0
}

@Observable
final class Model {
  var number = 0
  var numbers = [1]
  var point = Point()
  var unread = 0
}

struct Reader: View {
  let model = Model()
  var body: some View { Text("\(model.number) \(model.numbers) \(model.point.x)") }
}

// step: Reader.model.number = 0
// expect: evaluated Reader 0
// step: Reader.model.numbers = [1]
// expect: evaluated Reader 0
// step: Reader.model.point = Point()
// expect: evaluated Reader 1
// step: Reader.model.unread = 1
// expect: evaluated Reader 0
