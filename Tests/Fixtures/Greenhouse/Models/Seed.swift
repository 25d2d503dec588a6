import Foundation

struct Seed: Identifiable, Decodable, Equatable {
  let id: Int
  let name: String
  let supplierCode: String

  // Sound: no view shows the supplier's code.
  static func == (lhs: Seed, rhs: Seed) -> Bool { lhs.id == rhs.id && lhs.name == rhs.name }
}

struct Tip: Identifiable, Equatable {
  let id = UUID()
  let text: String

  // Sound: new text always comes with a new id.
  static func == (lhs: Tip, rhs: Tip) -> Bool { lhs.id == rhs.id }
}
