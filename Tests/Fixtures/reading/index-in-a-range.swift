import SwiftUI

func t35() -> String {
  "\((5..<9).firstIndex(of: 7)) \((5..<9).firstIndex { $0 > 5 })"
}
struct Screen: View { var body: some View { Text(verbatim: t35()) } }
// expect: screen "Optional(7) Optional(6)"
