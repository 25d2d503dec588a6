import SwiftUI

func t112() -> String {
  "\((0.0...1.0).contains(0.5))"
}
struct Screen: View { var body: some View { Text(verbatim: t112()) } }
// expect: screen "true"
