// This is no error, since the post reaches the subscription, though they spell its name differently.
import SwiftUI

extension Notification.Name {
  static let saved = Notification.Name("saved")
}

final class Tally {
  var count = 0
}

struct Counter: View {
  @State private var tally = Tally()
  @State private var saves = 0
  var body: some View {
    Button("\(tally.count) after \(saves) saves") {
      tally.count += 1
      NotificationCenter.default.post(name: Notification.Name.saved, object: nil)
    }
    .onReceive(NotificationCenter.default.publisher(for: .saved)) { _ in saves += 1 }
  }
}
