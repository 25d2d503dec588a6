import SwiftUI

struct Inbox: View {
  @State private var subjects = ["Hello", "Invoice"]

  var body: some View {
    Button("Add") { subjects.append("Note \(subjects.count)") }
    List {
      ForEach(subjects, id: \.self) { subject in
        AnyView(Text(subject))
      }
    }
  }
}
