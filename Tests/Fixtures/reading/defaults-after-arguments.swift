import SwiftUI

final class K59 {
  static let s = K59()
  var n = 0
  func next() -> Int {
    n += 1
    return n
  }
}
func f59(a: Int = K59.s.next(), b: Int) -> String { "\(a) \(b)" }

func t59() -> String {
  f59(b: K59.s.next())
}
struct Screen: View { var body: some View { Text(verbatim: t59()) } }
// expect: screen "2 1"
