// format: 1
// title: The .onReceives of one update run in the order of sending
import SwiftUI
import Combine

final class Bus {
  let a = PassthroughSubject<Int, Never>()
  let b = PassthroughSubject<Int, Never>()
}

struct Root: View {
  @State var bus = Bus()
  @State var log = ""

  var body: some View {
    Text(log).onReceive(bus.a) { _ in log += "a" }
    Text("x").onReceive(bus.b) { _ in log += "b" }
  }
}

// step: Root.bus.a.send(1); Root.bus.b.send(1)
// expect: screen "ab", "x"
