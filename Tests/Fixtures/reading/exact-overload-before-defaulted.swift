import SwiftUI

func f62(_ a: Int, unit: String = "kg") -> String { "long" }
func f62(_ a: Int) -> String { "short" }

func t62() -> String {
  f62(1)
}
struct Screen: View { var body: some View { Text(verbatim: t62()) } }
// expect: screen "short"
