// format: 1
// title: Screen has stale structure, though nothing hides a change
// invariant: lawful-never-stale
// fault: silent-in-place-write
// seed: 1, case 25
import Observation
import SwiftUI

@Observable
final class Model {
  var number = 0
}

struct Screen: View {
  let model = Model()

  var body: some View { Button("Tap") { model.number += 1 }.id(model.number) }
}

// step: tap "Tap"
