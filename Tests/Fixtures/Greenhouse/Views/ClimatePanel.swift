import SwiftUI

struct ClimatePanel: View {
  @StateObject private var climate = Climate()

  var body: some View {
    VStack {
      if climate.isLoading { ProgressView() }
      Text("\(climate.warmth) degrees")
      Text("\(climate.humidity)% humidity")
      // Planted: this view does not observe the vent.
      Text(climate.vent.isOpen ? "Airing" : "Sealed")
      VentSwitch(vent: climate.vent)
    }
    .onAppear(perform: climate.measure)
  }
}

// Sound: this one does.
struct VentSwitch: View {
  @ObservedObject var vent: Vent

  var body: some View {
    Button(vent.isOpen ? "Close" : "Open") { vent.isOpen.toggle() }
  }
}
