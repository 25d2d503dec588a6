// finds: error nested-object
// fix: in House's init, forward kettle.objectWillChange to its own with a sink
final class Kettle: ObservableObject {
  @Published var isOn = false
}
final class House: ObservableObject {
  let kettle = Kettle()
  #if FIXED
    private var subscriptions = Set<AnyCancellable>()
    init() {
      kettle.objectWillChange.receive(on: RunLoop.main).sink { [weak self] _ in
        self?.objectWillChange.send()
      }.store(in: &subscriptions)
    }
  #endif
}
struct Panel: View {
  @EnvironmentObject var house: House
  var body: some View { Button(house.kettle.isOn ? "On" : "Off") { house.kettle.isOn.toggle() } }
}
