import SwiftUI

final class Library: ObservableObject {
  @Published var books = ["Tides", "Harbours"]
  @Published var visits = 0
}

struct Shelf: View {
  @ObservedObject var library: Library

  var body: some View { List(library.books.sorted(), id: \.self) { Text($0) } }
}

struct Hall: View {
  @StateObject private var library = Library()

  var body: some View {
    Shelf(library: library)
    Button("\(library.visits) visits") { library.visits += 1 }
  }
}
