import SwiftUI

struct P122 { var s: String? = "ab" }

func t122() -> String {
  let q: P122? = P122()
  return "\((q?.s)!) \((q?.s)!.count)"
}
struct Screen: View { var body: some View { Text(verbatim: t122()) } }
// expect: screen "ab 2"
