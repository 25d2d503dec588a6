// An app to scan. A comment that starts with "Planted" marks a bug, and "Sound" marks its twin.
import SwiftUI

@main
struct GreenhouseApp: App {
  @State private var garden = Garden(service: GardenService())

  var body: some Scene {
    WindowGroup {
      TabView {
        BedList()
        ClimatePanel()
        ToolShed()
      }
      .environment(garden)
    }
  }
}
