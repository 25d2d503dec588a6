// format: 1
// title: A body that makes a fresh value shows how often it ran
// source: Why the invariants that promise no added run set such bodies aside
import Foundation
import SwiftUI

struct Lottery: View {
  let round: Int
  var body: some View { Text("\(UUID())") }
}

struct Fair: View {
  @State private var round = 1
  var body: some View { Lottery(round: round) }
}

// step: Fair.round = 2
// expect: commits 1
