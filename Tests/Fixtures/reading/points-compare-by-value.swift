import SwiftUI

func t110() -> String {
  "\(CGPoint(x: 0, y: 0) == CGPoint.zero) \(CGSize(width: 1.0, height: 2) == CGSize(width: 1, height: 2))"
}
struct Screen: View { var body: some View { Text(verbatim: t110()) } }
// expect: screen "true true"
