// format: 1
// title: A commit is one primitive inserted, removed, changed or moved
import SwiftUI

struct Pair: View {
  var body: some View {
    Text("left")
    Text("right")
  }
}

struct Shelf: View {
  @State private var books = [1, 2, 3, 4]
  @State private var isDim = false

  var body: some View {
    ForEach(books, id: \.self) { Text("\($0)") }
    Pair().opacity(isDim ? 0.5 : 1)
  }
}

// expect: commits 6
// step: Shelf.books = [2, 3, 4, 1]
// expect: commits 1
// expect: compared 5
// step: Shelf.books.reverse()
// expect: commits 3
// step: Shelf.books = [1, 4, 3, 5]
// expect: commits 2
// step: Shelf.isDim = true
// expect: evaluated Pair 0
// expect: commits 2
