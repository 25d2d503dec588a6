// format: 1
// title: objectWillChange notifies as a published write does, from an observer or from a sink
// profiles: equatable-first, measured, opt-in, eager
import Combine
import SwiftUI

final class Pins: ObservableObject {
  var count = 0 {
    willSet { objectWillChange.send() }
  }
}

final class Radio: ObservableObject {
  let pins = Pins()
  @Published var station = "Jazz"
  private var forwarding: AnyCancellable?

  init() {
    forwarding = pins.objectWillChange.sink { [weak self] _ in self?.objectWillChange.send() }
  }
}

struct Screen: View {
  @StateObject private var radio = Radio()
  @State private var heard = ""

  var body: some View {
    Text("\(radio.pins.count) pins, \(heard)").onReceive(radio.$station) { heard += $0 }
  }
}

// expect: screen "0 pins, Jazz"
// step: Screen.radio.pins.count = 1
// expect: screen "1 pins, Jazz"
// expect: evaluated Screen 1
// step: Screen.radio.station = "Folk"
// expect: screen "1 pins, JazzFolk"
