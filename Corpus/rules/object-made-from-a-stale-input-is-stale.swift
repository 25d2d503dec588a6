// format: 1
// title: An object that a body makes from a stale input is stale too
import SwiftUI

final class Wording {
  let n: Int
  init(n: Int) { self.n = n }
}

struct Child: View, Equatable {
  let n: Int
  static func == (l: Child, r: Child) -> Bool { true }

  var body: some View { Text("n \(Wording(n: n).n)") }
}

struct Root: View {
  @State var n = 0

  var body: some View { Child(n: n) }
}

// step: Root.n = 1
// expect: stale Child
