// finds: error untracked-state
import SwiftUI

struct Welcome: View {
  var body: some View {
    Text("Welcome back").opacity(UserDefaults.standard.integer(forKey: "launches") > 0 ? 1 : 0)
    Button("Start") { UserDefaults.standard.set(1, forKey: "launches") }
  }
}
