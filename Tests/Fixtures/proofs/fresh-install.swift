// finds: error untracked-state
import SwiftUI

struct Welcome: View {
  var body: some View {
    if UserDefaults.standard.integer(forKey: "launches") > 0 {
      Text("Welcome back")
    }
    Button("Start") { UserDefaults.standard.set(1, forKey: "launches") }
  }
}
