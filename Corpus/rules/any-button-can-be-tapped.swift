// format: 1
// title: A step taps a button by its text, its image or its place, inside a sheet or behind a link too
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct Pet: Identifiable {
  let id: Int
}

struct Feeder: View {
  let pet: Pet
  @State private var meals = 0

  var body: some View {
    Text("pet \(pet.id), \(meals) meals")
    Button(action: { meals += 1 }) { Image(systemName: "plus") }
    Button(action: { meals += 10 }) { Divider() }
  }
}

struct Screen: View {
  @State private var pet: Pet?

  var body: some View {
    NavigationLink("Pets") {
      Button("Next") { pet = Pet(id: (pet?.id ?? 0) + 1) }
    }
    .sheet(item: $pet) { Feeder(pet: $0) }
  }
}

// step: tap "Pets"
// step: tap "Next"
// step: tap "plus"
// step: tap [3]
// expect: screen "Next", "pet 1, 11 meals"
// step: tap "Next"
// expect: screen "Next", "pet 2, 0 meals"
// expect: reset Feeder
