import SwiftUI

func fmt40(_ n: Int) -> String { "global" }
struct S40 {
  let fmt40: (Int) -> String
  func go() -> String { fmt40(1) }
}

func t40() -> String {
  S40(fmt40: { _ in "member" }).go()
}
struct Screen: View { var body: some View { Text(verbatim: t40()) } }
// expect: screen "member"
