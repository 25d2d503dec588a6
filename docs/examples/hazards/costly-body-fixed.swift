import SwiftUI

final class Library: ObservableObject {
  @Published var books = ["Tides", "Harbours"].sorted()
  @Published var visits = 0
}

struct Shelf: View {
  let books: [String]

  var body: some View { List(books, id: \.self) { Text($0) } }
}

struct Hall: View {
  @StateObject private var library = Library()

  var body: some View {
    Shelf(books: library.books)
    Button("\(library.visits) visits") { library.visits += 1 }
  }
}
