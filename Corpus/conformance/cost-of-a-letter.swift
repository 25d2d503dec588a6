// format: 1
// title: Each letter runs every row that is given a closure over the screen
// profiles: equatable-first, measured
import SwiftUI

struct Message: Identifiable {
  let id: Int
  let text: String
}

struct ChatScreen: View {
  @State private var draft = ""
  @State private var quoted: Int?
  @State private var messages = (0..<6).map { Message(id: $0, text: "Message \($0)") }

  var body: some View {
    History(messages: messages, onQuote: { quoted = $0 })
    Text(quoted == nil ? "\(draft.count) letters" : "Replying")
    Composer(draft: $draft)
  }
}

struct History: View {
  let messages: [Message]
  let onQuote: (Int) -> Void

  var body: some View {
    List {
      ForEach(messages) { message in
        Bubble(text: message.text, onTap: { onQuote(message.id) })
      }
    }
  }
}

struct Bubble: View {
  let text: String
  let onTap: () -> Void

  var body: some View { Button(text, action: onTap) }
}

struct Composer: View {
  @Binding var draft: String

  var body: some View { TextField("Message", text: $draft) }
}

// step: ChatScreen.draft = "t"
// step: ChatScreen.draft = "te"
// expect: evaluated Bubble 6, ChatScreen 1, Composer 1, History 1
// expect(equatable-first): evaluated Bubble 6, ChatScreen 1, Composer 1, History 1
