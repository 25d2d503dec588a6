// format: 1
// title: Writing through a binding writes its source, under either account of bindings
// profiles: equatable-first, measured
import SwiftUI

struct Settings {
  var volume = 1
  var isMuted = false
}

struct Louder: View {
  @Binding var volume: Int
  var body: some View { Button("Volume \(volume)") { volume += 1 } }
}

struct Mixer: View {
  @State private var settings = Settings()
  var body: some View { Louder(volume: $settings.volume) }
}

// step: tap "Volume 1"
// expect: screen "Volume 2"
// expect: evaluated Mixer 0, Louder 1
// expect(measured): evaluated Mixer 1, Louder 1
// step: Mixer.settings.isMuted = true
// expect: evaluated Mixer 0, Louder 1
// expect(measured): evaluated Mixer 1, Louder 0
