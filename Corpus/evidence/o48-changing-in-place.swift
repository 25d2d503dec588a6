// format: 1
// title: A change in place always notifies; assigning a value that is == never does
// source: O48, the Observation library of Swift 6.3.1 on Linux
// profiles: equatable-first, measured, opt-in, eager
import Observation
import SwiftUI

struct Item: Equatable {
  let id: Int
  var name: String

  static func == (lhs: Item, rhs: Item) -> Bool { lhs.id == rhs.id }
}

@Observable
final class Model {
  var number = 0
  var numbers = [1]
  var item = Item(id: 1, name: "a")
}

struct Reader: View {
  let model = Model()
  var body: some View { Text("\(model.number) \(model.numbers) \(model.item.name)") }
}

// step: Reader.model.number += 0
// expect: evaluated Reader 1
// step: Reader.model.numbers[0] = 1
// expect: evaluated Reader 1
// step: Reader.model.item = Item(id: 1, name: "b")
// expect: evaluated Reader 0
// step: Reader.model.item.name = "c"
// expect: evaluated Reader 1
