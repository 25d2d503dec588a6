// format: 1
// seed: 12, case 6
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Item: Equatable {
  var title: String
  var isOn: Bool
  var number: Int

  static func == (lhs: Item, rhs: Item) -> Bool { lhs.title == rhs.title && lhs.isOn == rhs.isOn }
}

struct Row: View, Equatable {
  let item: Item
  let isOn: Bool

  nonisolated static func == (lhs: Row, rhs: Row) -> Bool { false }

  var body: some View {
    if isOn {
      if !isOn {
        Text("\(item.number)")
      }
      Text("\(item.number)")
    }
    Text("\(isOn) \(item.number)")
  }
}

struct Screen: View {
  @State private var item = Item(title: "a", isOn: false, number: 2)
  @State private var item2 = Item(title: "c", isOn: false, number: 1)
  @State private var isOn = false

  var body: some View {
    if item.number > 1 {
      if item2.number > 1 {
        Row(item: item, isOn: isOn).equatable()
      } else {
        Row(item: item, isOn: isOn).equatable()
      }
    } else if item2.number > 1 {
      Row(item: item, isOn: isOn).equatable()
    } else {
      Row(item: item, isOn: isOn).equatable()
    }
    Text("\(item2.isOn)")
    Text("\(item.title)")
    ForEach(0..<2, id: \.self) { number in Row(item: item2, isOn: isOn) }
  }
}

// expect: evaluated Row 3, Screen 1
// expect: screen "false 2", "false", "a", "false 1", "false 1"
// expect: commits 5
// step: Screen.item2 = Item(title: "c", isOn: false, number: 1)
// expect: evaluated Row 0, Screen 0
// expect: screen "false 2", "false", "a", "false 1", "false 1"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 0
// step: Screen.item.number += 1
// expect: evaluated Row 0, Screen 0
// expect: screen "false 2", "false", "a", "false 1", "false 1"
// expect: stale Screen
// expect: reset none
// expect: commits 0
// expect: compared 0
// step: Screen.isOn.toggle()
// expect: evaluated Row 3, Screen 1
// expect(equatable-first, opt-in, eager): screen "3", "true 3", "false", "a", "1", "true 1", "1", "true 1"
// expect(measured): screen "2", "true 2", "false", "a", "1", "true 1", "1", "true 1"
// expect(equatable-first, opt-in, eager): stale none
// expect(measured): stale Screen
// expect: reset none
// expect: commits 6
// expect(equatable-first, measured, opt-in): compared 8
// expect(eager): compared 6
