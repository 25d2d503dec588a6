import Combine
import Foundation

final class Vent: ObservableObject {
  @Published var isOpen = false
}

final class Climate: ObservableObject {
  @Published var isLoading = false
  // Planted: it is written after the last published write.
  var humidity = 40
  // Sound: a published write goes with each write to it.
  var warmth = 18
  let vent = Vent()

  func measure() {
    isLoading = true
    Task {
      warmth = await Sensor.read("warmth")
      isLoading = false
      humidity = await Sensor.read("humidity")
    }
  }
}
