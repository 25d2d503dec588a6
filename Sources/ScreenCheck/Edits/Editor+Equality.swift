import DiffModel
import Generators

// Ways to make a `==` see what it leaves out.
extension Editor {
  /// Compares each property whole if it can be, and else only the part that changed.
  ///
  /// - Parameter paths: The ways from the type to what is left out.
  func completingEquality(of owner: TypeInfo, with paths: [[String]]) -> [Proposal] {
    let chains = paths.map { program.fields(along: $0, from: owner) }
    guard !chains.contains(where: \.isEmpty) else { return [] }
    guard case .written(let index) = owner.equality else {
      return [unskipping(chains.map { $0[0] })]
    }
    let equality = program.functions[index]
    let operands = equality.parameters.map(\.name)
    // A payload can be reached only by a pattern.
    guard owner.payloads.isEmpty, !operands.contains("_") else { return [] }

    func isComparable(_ field: FieldInfo) -> Bool {
      program.isSurelyEquatable(field.type)
        || program.info(of: field.type.withoutOptionals)?.isClass == true
    }
    func adding(_ chains: [[FieldInfo]]) -> Proposal {
      let terms = chains.map { program.comparison(of: $0, operands: operands) }
      let test = Expr.conjunction(terms.reduce(into: []) { if !$0.contains($1) { $0.append($1) } })
      let changed = source.editing(at: equality.origin.position) {
        $0 = $0.function.map { .function(Self.adding(test, to: $0)) } ?? $0
      }
      let doubtful = chains.compactMap(\.last).first { !isComparable($0) }
      return Proposal(
        summary: test.conjuncts.count > 4
          ? "compare those \(test.conjuncts.count) properties too in \(owner.name)'s =="
          : "add '\(Printer.print(test))' to \(owner.name)'s ==",
        declarations: changed,
        obstacle: equality.owner === owner ? nil : "that == is not \(owner.name)'s alone",
        obstacleInApp: doubtful.map { "'\($0.name)' may not be Equatable" })
    }
    // Where `lhs.item` has a partial `==` of its own, only `lhs.item.title` will do.
    let wholes = chains.map { Array($0[...($0.firstIndex(where: isComparable) ?? $0.count - 1)]) }
    let isSame = wholes.map(\.count) == chains.map(\.count)
    let mayCompile = wholes.compactMap(\.last).allSatisfy {
      isComparable($0) || $0.type.withoutOptionals.isOpaque
    }
    return (!mayCompile ? [] : isSame ? [wholes] : [wholes, chains]).map(adding)
  }

  /// For the `@Equatable` macro.
  private func unskipping(_ fields: [FieldInfo]) -> Proposal {
    var marks: [String] = []
    let changed = fields.reduce(source) { source, field in
      source.editing(field) { property in
        marks += property.heading.attributes.filter(\.skipsEquality).map { "@" + $0.name }
        property.heading.attributes.removeAll(where: \.skipsEquality)
      }
    }
    let names = fields.map { "'\($0.name)'" }.uniqued.joined(separator: " and ")
    return Proposal(
      summary: "remove \(marks.uniqued.joined(separator: " and ")) from \(names)",
      declarations: changed)
  }

  private static func adding(_ term: Expr, to function: FunctionDeclaration) -> FunctionDeclaration
  {
    func extending(_ test: Expr) -> Expr {
      .conjunction((test == .bool(true) ? [] : [test]) + term.conjuncts)
    }
    var result = function
    switch function.body.count == 1 ? function.body[0].kind : nil {
    case .expression(let test): result.body = [extending(test).statement]
    case .exit(let test?): result.body = [Stmt(.exit(extending(test)))]
    default:
      let refusal = [Stmt(.exit(.bool(false)))]
      result.body.insert(
        Stmt(.conditional([Condition(Expr(.prefix("!", term)))], then: refusal, otherwise: nil)),
        at: 0)
    }
    return result
  }

  /// Leaves it to a synthesized `==`, or to the comparison of members.
  func removingEquality(of owner: TypeInfo) -> [Proposal] {
    var synthesized = source.editing(membersOf: owner) { members in
      members.removeAll(where: \.isEquality)
      for index in members.indices {
        members[index].heading.attributes.removeAll(where: \.skipsEquality)
      }
    }
    synthesized = synthesized.editing(typeAt: owner.origin) {
      $0.heading.attributes.removeAll { $0.name == "Equatable" }
    }
    let plain = owner.declarations.reduce(removingEquatable(around: owner, in: synthesized)) {
      $0.editing(typeAt: $1.origin) { $0.conformances.removeAll { $0 == "Equatable" } }
    }
    let bySwift = Proposal(
      summary: "delete \(owner.name)'s ==, so that Swift writes a complete one",
      declarations: synthesized, obstacleInApp: Proposal.needsBuild)
    let byMembers = Proposal(
      summary: "delete \(owner.name)'s == and its Equatable conformance", declarations: plain,
      obstacleInApp: Proposal.needsBuild)
    // Anything else that is Hashable or compared needs its `==`.
    return (owner.isView ? [] : canSynthesizeEquality(of: owner) ? [bySwift] : [])
      + (owner.isHashable ? [] : [byMembers])
  }

  private func canSynthesizeEquality(of type: TypeInfo) -> Bool {
    !type.isClass && type.fields.allSatisfy { program.isSurelyEquatable($0.type) }
  }

  /// With no `.equatable()` or `EquatableView` around a view.
  func removingEquatable(around view: TypeInfo, in declarations: [Declaration]) -> [Declaration] {
    rewriting(usersOf: view, in: declarations) { expr, _ in
      guard case .call(let callee, let arguments) = expr.kind else { return }
      if case .member(let base, "equatable") = callee.kind, base.makes(view) { expr = base }
      if callee.identifier == "EquatableView", let content = arguments.first?.value,
        content.makes(view)
      {
        expr = content
      }
    }
  }

  func matchingEqualityToHash(of type: TypeInfo) -> [Proposal] {
    let proposal = Proposal(
      summary: "delete \(type.name)'s ==, so that Swift writes one that agrees with its hash",
      declarations: source.editing(membersOf: type) { $0.removeAll(where: \.isEquality) })
    return canSynthesizeEquality(of: type) ? [proposal] : []
  }

  /// No comparison of contents can tell an object that will go on changing from one that will not.
  func comparingIdentity(of type: TypeInfo) -> [Proposal] {
    guard type.isClass, type.tracking != .unobserved else { return [] }
    let test = Expr.binary(.name("lhs"), .identical, .name("rhs"))
    let changed = source.editing(membersOf: type) { members in
      for index in members.indices {
        guard var function = members[index].function else { continue }
        if function.isEquality {
          let whole = FunctionDeclaration.equality(of: type.name, test)
          (function.parameters, function.body) = (whole.parameters, whole.body)
        } else if function.name == "hash", let hasher = function.parameters.first?.name {
          function.body = [
            Expr.name(hasher).member("combine").call(
              Expr.name("ObjectIdentifier").call(.name("self"))
            ).statement
          ]
        }
        members[index] = .function(function)
      }
    }
    let hash = type.hashFunction == nil ? "" : ", and hash ObjectIdentifier(self)"
    return [Proposal(summary: "make \(type.name)'s == 'lhs === rhs'\(hash)", declarations: changed)]
  }
}

extension Program {
  /// `lhs.a?.b == rhs.a?.b`, or with `===` for an object that has no `==`.
  func comparison(of path: [FieldInfo], operands: [String] = ["lhs", "rhs"]) -> Expr {
    let sides = operands.map { operand in
      path.enumerated().reduce(Expr.name(operand)) { base, step in
        let isChained = step.offset > 0 && path[step.offset - 1].type.isOptional
        return (isChained ? Expr(.chained(base)) : base).member(step.element.name)
      }
    }
    let leaf = path.last.flatMap { info(of: $0.type.withoutOptionals) }
    return .binary(
      sides[0], leaf?.isClass == true && leaf?.isEquatable == false ? .identical : .equal, sides[1])
  }
}
