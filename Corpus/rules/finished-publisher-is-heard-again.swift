// format: 1
// title: An .onReceive subscribes again to a publisher that has finished
import SwiftUI
import Combine

@Observable final class Log { var count = 0 }

struct Shown: View {
  let log: Log

  var body: some View { Text("heard \(log.count)") }
}

struct Root: View {
  @State var n = 0
  @State var log = Log()

  var body: some View {
    Text("n \(n)").onReceive(Just(1)) { _ in log.count += 1 }
    Shown(log: log)
  }
}

// step: Root.n = 1
// expect: screen "n 1", "heard 2"
