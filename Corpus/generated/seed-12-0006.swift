// format: 1
// seed: 12, case 5
// profiles: equatable-first, measured, opt-in, eager
// viewport: 2
import Observation
import SwiftUI

@Observable
final class Model {
  var title: String
  var number: Int
  var flags: [Bool]

  init(title: String, number: Int, flags: [Bool]) {
    self.title = title
    self.number = number
    self.flags = flags
  }
}

extension EnvironmentValues {
  @Entry var theme = false
}

struct Row: View {
  let models: [Model]
  @Environment(\.theme) private var theme

  var body: some View {
    if theme {
      NavigationLink("Link 1") {
        Text("\(models.count)")
        if theme {
          Text("\(models.count)")
        } else {
          Text("\(theme)").opacity(models.isEmpty ? 1 : 0)
        }
      }
    }
    Text("\(models.count)").opacity(models.isEmpty ? 1 : 0)
    Text("\(models.count) \(models.count)")
  }
}

struct Screen: View {
  @State private var isOn = false
  @State private var models: [Model] = []
  @State private var models2: [Model] = [
    Model(title: "c", number: 2, flags: []),
    Model(title: "c", number: 3, flags: [true])
  ]

  var body: some View {
    if isOn {
      if models.isEmpty {
        Row(models: models2).opacity(isOn ? 1 : 0)
      } else {
        Text("\(models2.count)")
      }
    }
    Text("\(isOn)")
    Row(models: models2)
  }
}

// expect: evaluated Row 1, Screen 1
// expect: screen "false", "2", "2 2"
// expect: commits 3
// step: Row.models[1].title = "a"
// expect: evaluated Row 0, Screen 0
// expect: screen "false", "2", "2 2"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect: compared 0
// step: Screen.models2 = [Screen.models2[0], Model(title: "a", number: 3, flags: [false])]
// expect: evaluated Row 1, Screen 1
// expect: screen "false", "2", "2 2"
// expect: stale none
// expect: reset none
// expect: commits 0
// expect(equatable-first, measured, opt-in): compared 4
// expect(eager): compared 3
// step: Screen.isOn.toggle()
// expect(equatable-first, measured, opt-in): evaluated Row 1, Screen 1
// expect(eager): evaluated Row 2, Screen 1
// expect: screen "2", "2 2", "true", "2", "2 2"
// expect: stale none
// expect: reset none
// expect: commits 3
// expect(equatable-first, measured, opt-in): compared 2
// expect(eager): compared 3
