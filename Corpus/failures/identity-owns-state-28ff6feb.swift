// format: 1
// title: Row's state is not what was last put there
// invariant: identity-owns-state
// seed: 1, case 7989
import SwiftUI

final class Store: ObservableObject {
  @Published var title = "a"
}

final class Model {}

@Equatable
struct Row: View {
  @State var model = Model()

  var body: some View { EmptyView() }
}

struct Screen: View {
  @StateObject var store = Store()

  var body: some View {
    NavigationLink("Link 1") { Row() }
    Row().task { store.title = "a" }
  }
}

// step: tap "Link 1"
