// format: 1
// title: Views share an @AppStorage by its key, and nothing tracks UserDefaults itself
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Volume: View {
  @AppStorage("volume") private var volume = 1
  var body: some View { Button("Volume \(volume)") { volume += 1 } }
}

struct Launches: View {
  var body: some View {
    Button("Launches \(UserDefaults.standard.integer(forKey: "launches"))") {
      UserDefaults.standard.set(1, forKey: "launches")
    }
  }
}

struct Screen: View {
  var body: some View {
    Volume()
    Volume()
    Launches()
  }
}

// step: tap "Volume 1"
// expect: screen "Volume 2", "Volume 2", "Launches 0"
// step: tap "Launches 0"
// expect: screen "Volume 2", "Volume 2", "Launches 0"
// expect: stale Launches
