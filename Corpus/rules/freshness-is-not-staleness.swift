// format: 1
// title: A fresh value that the engine drew earlier is not stale just because another would differ
import Foundation
import SwiftUI

struct Stamp: View {
  var body: some View { Text("\(UUID()) \(Int.random(in: 0...999)) \(Date())") }
}

struct Envelope: View {
  @State private var weight = 1

  var body: some View {
    Text("\(weight)")
    Stamp()
  }
}

// step: Envelope.weight = 2
// expect: evaluated Stamp 0
// expect: stale none
