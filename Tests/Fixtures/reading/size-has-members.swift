import SwiftUI

func t109() -> String {
  let s = CGSize(width: 3, height: 4)
  return "\(s.width)"
}
struct Screen: View { var body: some View { Text(verbatim: t109()) } }
// expect: screen "3.0"
