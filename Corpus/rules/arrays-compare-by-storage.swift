// format: 1
// title: An array that is not Equatable is equal if it is a copy or empty, and not if it is rebuilt
import SwiftUI

struct Point {
  var x: Int
}

struct Copied: View {
  let points: [Point]
  var body: some View { Text("\(points.count)") }
}

struct Rebuilt: View {
  let points: [Point]
  var body: some View { Text("\(points.count)") }
}

struct Emptied: View {
  let points: [Point]
  var body: some View { Text("\(points.count)") }
}

struct Plot: View {
  @State private var points = [Point(x: 1)]
  @State private var title = "a"

  var body: some View {
    Text(title)
    Copied(points: points)
    Rebuilt(points: points.map { $0 })
    Emptied(points: points.filter { $0.x > 1 })
  }
}

// step: Plot.title = "b"
// expect: evaluated Copied 0, Rebuilt 1, Emptied 0
