// finds: warning untracked-state
import SwiftUI

final class Tally {
  var count = 0
}

struct OldCounter: View {
  @State private var tally = Tally()
  var body: some View {
    Button("Count \(tally.count)") { tally.count += 1 }
  }
}

#Preview { OldCounter() }

@main
struct CounterApp: App {
  var body: some Scene {
    WindowGroup { Text("Coming soon") }
  }
}
