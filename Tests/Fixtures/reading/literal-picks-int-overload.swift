import SwiftUI

struct S65 {
  var v: Double
  init(_ d: Double) { v = d }
  init(_ i: Int) { v = Double(i) * 100 }
}

func t65() -> String {
  "\(S65(1).v)"
}
struct Screen: View { var body: some View { Text(verbatim: t65()) } }
// expect: screen "100.0"
