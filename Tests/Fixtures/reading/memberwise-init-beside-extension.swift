import SwiftUI

struct S67 { var v: Int }
extension S67 { init(v: Double) { self.v = Int(v * 100) } }

func t67() -> String {
  "\(S67(v: 250).v)"
}
struct Screen: View { var body: some View { Text(verbatim: t67()) } }
// expect: screen "250"
