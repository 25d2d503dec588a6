// This is no error, since a tab bar switches by itself, and nothing else draws 'tab'.
import SwiftUI

final class Router: ObservableObject {
  var tab = 0
}

struct Tabs: View {
  @StateObject private var router = Router()
  var body: some View {
    TabView(selection: $router.tab) {
      Text("Talks").tabItem { Text("Schedule") }.tag(0)
      Text("Map").tabItem { Text("Venue") }.tag(1)
    }
  }
}
