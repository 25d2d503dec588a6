// Must not say: fix: +give SendBar a == that is always true
import SwiftUI

struct SendBar: View {
  let onSend: () -> Void
  var body: some View { Button("Send", action: onSend) }
}
struct Composer: View {
  let room: String
  @State private var draft = 0
  var body: some View {
    Button("Type \(draft)") { draft += 1 }
    SendBar { print(room, draft) }
  }
}
// root: Composer(room: "lobby")
