// format: 1
// title: An inline @ObservedObject is made again when the parent runs; a @StateObject is kept
// source: O36, github.com/fatbobman/FatBlog, stateobject.md
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

final class Model: ObservableObject {
  @Published var number = 0
}

struct Observes: View {
  @ObservedObject var model = Model()
  var body: some View { Text("\(model.number)") }
}

struct Owns: View {
  @StateObject private var model = Model()
  var body: some View { Text("\(model.number)") }
}

struct Parent: View {
  @State private var number = 0

  var body: some View {
    Text("\(number)")
    Observes()
    Owns()
  }
}

// step: Observes.model.number = 5; Owns.model.number = 5
// expect: screen "0", "5", "5"
// step: Parent.number = 1
// expect: screen "1", "0", "5"
