// This is no error, since the only write closes the sheet, so nobody sees the old value.
import SwiftUI

final class Prefs {
  var volume = 7
  func restoreDefaults() { volume = 5 }
}

struct PrefsSheet: View {
  @Environment(\.presentationMode) private var mode: Binding<PresentationMode>
  let prefs: Prefs

  var body: some View {
    VStack {
      Text("Volume \(prefs.volume)")
      Button("Restore defaults") {
        prefs.restoreDefaults()
        mode.wrappedValue.dismiss()
      }
    }
  }
}

struct PrefsButton: View {
  @State private var prefs = Prefs()
  @State private var open = false
  var body: some View {
    Button("Preferences") { open = true }.sheet(isPresented: $open) { PrefsSheet(prefs: prefs) }
  }
}
