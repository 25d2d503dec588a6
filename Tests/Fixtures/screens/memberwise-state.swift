// finds: error seeded-state
// fix: remove @State from 'count', which nothing writes
struct Kitchen: View {
  @State private var guests = 2
  var body: some View {
    Stepper("Guests", value: $guests)
    Portions(count: guests)
  }
}
struct Portions: View {
  #if FIXED
    let count: Int
  #else
    @State var count: Int
  #endif
  var body: some View { Text("\(count) portions") }
}
