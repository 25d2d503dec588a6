// format: 1
// title: Content in a builder function is made again; a child struct is not
// source: O22, "The Secret to Buttery Smooth SwiftUI"
// profiles: equatable-first, measured, opt-in
import Foundation
import SwiftUI

struct Child: View {
  var body: some View { Text("\(UUID())") }
}

struct Parent: View {
  @State private var number = 0

  var body: some View {
    Text("\(number)")
    helper()
    Child()
  }

  @ViewBuilder private func helper() -> some View { Text("\(UUID())") }
}

// step: Parent.number += 1
// expect: evaluated Child 0
// expect: commits 2
