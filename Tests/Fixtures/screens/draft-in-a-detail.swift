// finds: warning seeded-state
// fix: add '.id(selected.id)' where Editor is made
struct Contact: Identifiable, Hashable {
  let id: Int
  var name: String
}
struct Editor: View {
  @State private var name: String
  init(contact: Contact) { _name = State(initialValue: contact.name) }
  var body: some View { TextField("Name", text: $name) }
}
struct Contacts: View {
  let contacts = [Contact(id: 1, name: "Ada"), Contact(id: 2, name: "Bo")]
  @State private var selected: Contact?
  var body: some View {
    ForEach(contacts) { contact in Button(contact.name) { selected = contact } }
    if let selected {
      #if FIXED
        Editor(contact: selected).id(selected.id)
      #else
        Editor(contact: selected)
      #endif
    }
  }
}
