// format: 1
// title: An array that holds NaN is still == to itself, since the two share their storage
import SwiftUI

struct Badge: View, Equatable {
  let ratios: [Double]

  nonisolated static func == (lhs: Badge, rhs: Badge) -> Bool { lhs.ratios == rhs.ratios }

  var body: some View { EmptyView() }
}

struct Row: View {
  let ratios: [Double]
  @State var isOn = false

  var body: some View { Badge(ratios: ratios).opacity(isOn ? 0 : 1) }
}

struct Screen: View {
  var body: some View { Row(ratios: [Double.nan]) }
}

// step: Row.isOn.toggle()
// expect: evaluated Badge 0, Row 1, Screen 0
