import DiffModel

/// The ways in which people write `==`.
enum EqualityKind: CaseIterable {
  case synthesized, complete, partial, idOnly, idAndVersion, alwaysTrue, alwaysFalse, macro

  /// A stored property, as a `==` can see it.
  struct Operand {
    let name: String
    /// `==`, `===`, or nil if it cannot be compared.
    let test: Operator?
    var isWrapped: Bool = false
  }

  /// Nil for a type that is not Equatable.
  static func choose(
    for operands: [Operand], features: Features, isView: Bool = false, _ choices: Choices
  )
    -> EqualityKind?
  {
    let (lawful, partial) = (features.contains(.equality), features.contains(.partialEquality))
    let hasID = operands.contains { $0.name == "id" }
    let weights = allCases.map { kind in
      switch kind {
      case .synthesized:
        lawful && operands.allSatisfy { $0.test == .equal && !$0.isWrapped } ? 3 : 0
      case .complete:
        lawful && (partial || operands.allSatisfy { $0.test != nil || $0.isWrapped }) ? 3 : 0
      case .partial: partial && !operands.isEmpty ? 6 : 0
      case .idOnly: partial && hasID ? 3 : 0
      case .idAndVersion: partial && hasID && operands.contains { $0.name == "version" } ? 12 : 0
      case .alwaysTrue: partial ? 2 : 0
      case .alwaysFalse: partial && isView ? 1 : 0
      case .macro: features.contains(.macro) ? 5 : 0
      }
    }
    let index = choices.index(weightedBy: [4] + weights)
    return index == 0 ? nil : allCases[index - 1]
  }

  func apply(to type: inout TypeDeclaration, operands: [Operand], _ choices: Choices) {
    var compared = operands.filter { $0.test != nil }
    switch self {
    case .macro:
      type.heading.attributes.append(AttributeSyntax("Equatable"))
      for (index, member) in type.members.enumerated() {
        guard var property = member.property,
          let operand = operands.first(where: { $0.name == property.name }),
          !operand.isWrapped, operand.test != .equal || choices.chance(10)
        else { continue }
        property.heading.attributes.append(AttributeSyntax("SkipEquatable"))
        type.members[index] = .property(property)
      }
      return
    case .synthesized: return type.conformances.append("Equatable")
    case .complete: break
    case .partial:
      if let dropped = choices.pick(compared.indices) { compared.remove(at: dropped) }
    case .idOnly: compared.removeAll { $0.name != "id" }
    case .idAndVersion: compared.removeAll { $0.name != "id" && $0.name != "version" }
    case .alwaysTrue, .alwaysFalse: compared = []
    }
    let terms = compared.map { Expr.comparing($0.name, by: $0.test ?? .equal) }
    type.conformances.append("Equatable")
    // Before the body, where people put it.
    let position = type.members.firstIndex { $0.property?.getter != nil } ?? type.members.count
    let test = self == .alwaysFalse ? Expr(.bool(false)) : .conjunction(terms)
    type.members.insert(.function(.equality(of: type.name, test)), at: position)
  }
}

extension Expr {
  /// `lhs.name == rhs.name`
  package static func comparing(_ name: String, by test: Operator = .equal) -> Expr {
    .binary(Expr.name("lhs").member(name), test, Expr.name("rhs").member(name))
  }
}
