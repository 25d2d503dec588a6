// format: 1
// title: An object in a plain property, or inside another object, is not subscribed to
import SwiftUI

final class Engine: ObservableObject {
  @Published var speed = 0
}

final class Car: ObservableObject {
  @Published var engine = Engine()
}

struct Gauges: View {
  let engine: Engine
  var body: some View { Text("\(engine.speed)") }
}

struct Dashboard: View {
  @StateObject private var car = Car()

  var body: some View {
    Text("\(car.engine.speed)")
    Gauges(engine: car.engine)
  }
}

// step: Dashboard.car.engine.speed = 30
// expect: evaluated Dashboard 0, Gauges 0
// expect: stale Dashboard, Gauges
