/// Puts an app's declarations in an order of their own, the largest first.
///
/// Much goes by the order in which the checker meets them: which initialiser makes a generated
/// value, which callers are asked, which writes are tried first. So that order must not depend on
/// where a declaration stands, what it is called, or how it is laid out.
struct Weights {
  private typealias Weight = (tokens: Int, mix: UInt64)

  private var weights: [SourcePosition: Weight] = [:]

  /// The mix is a sum, so that a type's does not depend on the order of its members.
  mutating func note(_ declarations: [Declaration], writtenAs tokens: ArraySlice<Token>) {
    var weight: Weight = (0, 0)
    for token in tokens where !token.matches(";") {
      weight.tokens += 1
      weight.mix &+= token.isWord ? 0 : StableHash.mix(UInt64(token.text.utf8.last ?? 0))
    }
    for declaration in declarations { weights[declaration.origin.position] = weight }
  }

  /// The order of stored properties is a part of their type's meaning, and is kept.
  func sorted(_ declarations: [Declaration], areMembers: Bool = false) -> [Declaration] {
    var stored: [Declaration] = []
    var others: [(weight: Weight, declaration: Declaration)] = []
    for var declaration in declarations {
      if var type = declaration.type {
        type.members = sorted(type.members, areMembers: true)
        declaration = .type(type)
      }
      if areMembers, declaration.isStored, !declaration.heading.isStatic {
        stored.append(declaration)
      } else {
        others.append((weights[declaration.origin.position] ?? (0, 0), declaration))
      }
    }
    others.sort {
      $0.weight == $1.weight ? $0.declaration.name < $1.declaration.name : $0.weight > $1.weight
    }
    return stored + others.map(\.declaration)
  }
}
