import SwiftUI

enum N72 {
  static let xs: [Int] = []
  static let first = xs[0]
}

func t72() -> String {
  "fine"
}
struct Screen: View { var body: some View { Text(verbatim: t72()) } }
// expect: screen "fine"
