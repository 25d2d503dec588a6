// Must say: error: Ribbon
import SwiftUI

struct Ribbon: View, Equatable {
  let name: String
  let isGold: Bool
  static func == (a: Ribbon, b: Ribbon) -> Bool { a.name == b.name }
  var body: some View { if isGold { Text("Gold " + name) } else { Text(name) } }
}
// root: Ribbon(name: "a", isGold: false)
