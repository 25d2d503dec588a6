// This is no error, since going back writes 'rows', and the label is drawn again as it comes into view.
import SwiftUI

struct Sound: Identifiable {
  let id: String
  var isOpen = false
}

struct Sounds: View {
  @State private var rows = [Sound(id: "lock")]
  var body: some View {
    NavigationView {
      ForEach($rows) { row in
        NavigationLink(destination: Muter(), isActive: row.isOpen) {
          Text(row.wrappedValue.id + (UserDefaults.standard.string(forKey: "tone") ?? "Chime"))
        }
      }
    }
  }
}

struct Muter: View {
  var body: some View {
    Button("Off") { UserDefaults.standard.set("Off", forKey: "tone") }
  }
}
