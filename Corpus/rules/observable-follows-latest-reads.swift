// format: 1
// title: An observable property notifies only the views whose latest body read it
import Observation
import SwiftUI

@Observable
final class Oven {
  var isOn = true
  var heat = 180
  @ObservationIgnored var uses = 0
}

struct Dial: View {
  @State private var oven = Oven()
  var body: some View { Text(oven.isOn ? "\(oven.heat)" : "off \(oven.uses)") }
}

// step: Dial.oven.heat += 0
// expect: evaluated Dial 1
// step: Dial.oven.isOn = false
// step: Dial.oven.heat = 200
// expect: evaluated Dial 0
// step: Dial.oven.uses += 1
// expect: evaluated Dial 0
// expect: stale Dial
