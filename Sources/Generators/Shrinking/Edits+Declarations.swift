import DiffModel

extension Edits {
  /// Drops a member with the arguments that set it, and then also with whatever mentions it.
  package static func dropMembers(_ scenario: Scenario) -> [Edit] {
    scenario.types.flatMap { index, type in
      let members = type.members.indices.filter { !type.members[$0].isBody }.flatMap {
        position -> [Edit] in
        let name = type.members[position].name
        let dropped = {
          drop(
            [name], of: type.name,
            in: scenario.updatingType(at: index) { $0.members.remove(at: position) }, at: index)
        }
        return [
          dropped, { removingMentions(of: name, in: dropped(), onlyFrom: index) },
          { removingMentions(of: name, in: dropped(), onlyFrom: nil) },
        ]
      }
      return members
        + type.cases.indices.reversed().map { position in
          { scenario.updatingType(at: index) { $0.cases.remove(at: position) } }
        }
    }
  }

  /// Takes properties that are gone out of their type's `init` and `==`, and out of its callers.
  package static func drop(
    _ names: [String], of owner: String, in scenario: Scenario, at index: Int
  )
    -> Scenario
  {
    let trimmed = scenario.updatingType(at: index) { type in
      type.members = type.members.map { member in
        guard var function = member.function else { return member }
        if function.isInitializer {
          function.parameters.removeAll { names.contains($0.name) }
          function.body.removeAll { names.contains(where: $0.mentions) }
        } else if function.isEquality, function.body.count == 1,
          case .expression(let test) = function.body[0].kind
        {
          function.body = [
            Expr.conjunction(
              test.conjuncts.filter { !names.contains(where: $0.statement.mentions) }
            ).statement
          ]
        }
        return .function(function)
      }
    }
    func droppingArguments(of isInitializer: @escaping (Expr) -> Bool) -> Rewriter {
      Rewriter(expressions: { expr in
        guard case .call(let callee, let arguments) = expr.kind, isInitializer(callee) else {
          return
        }
        expr.kind = .call(callee, arguments.filter { !names.contains($0.label ?? "") })
      })
    }
    var result = droppingArguments { $0.identifier == owner }.rewrite(trimmed)
    result.declarations[index] = droppingArguments { $0.kind == .implicitMember("init") }.rewrite(
      result.declarations[index])
    return result
  }

  private static func removingMentions(of name: String, in scenario: Scenario, onlyFrom index: Int?)
    -> Scenario
  {
    let rewriter = Rewriter(blocks: { $0.removeAll { $0.mentions(name) } })
    var result = scenario.removingFromSteps { $0.mentions(name) }
    for position in index.map({ [$0] }) ?? Array(result.declarations.indices) {
      result.declarations[position] = rewriter.rewrite(result.declarations[position])
    }
    return result
  }

  /// Drops conformances, attributes and directives, and makes fewer things optional or mutable.
  package static func dropTraits(_ scenario: Scenario) -> [Edit] {
    var edits: [Edit] = []
    if scenario.header.viewport != nil {
      edits.append {
        var result = scenario
        result.header.viewport = nil
        return result
      }
    }
    for (index, type) in scenario.types {
      func add(_ update: @escaping (inout TypeDeclaration) -> Void) {
        edits.append { scenario.updatingType(at: index, update) }
      }
      for name in type.conformances where name != "View" {
        add { type in
          type.conformances.removeAll { $0 == name }
          if name == "Equatable" { type.members.removeAll { $0.isEquality } }
        }
      }
      if !type.heading.attributes.isEmpty { add { $0.heading.attributes = [] } }
      for (position, member) in type.members.enumerated() {
        guard var bare = member.property, bare.getter == nil else { continue }
        var required = bare
        if case .optional(let wrapped) = bare.type {
          required.type = wrapped
          add { $0.members[position] = .property(required) }
        }
        var constant = bare
        constant.isMutable = false
        // Swift takes a wrapper only on a `var`.
        if bare.isMutable, bare.heading.attributes.isEmpty {
          add { $0.members[position] = .property(constant) }
        }
        guard !bare.heading.attributes.isEmpty else { continue }
        (bare.heading, bare.isMutable) = (Heading(), !type.isView || bare.initial != nil)
        add { $0.members[position] = .property(bare) }
        guard member.property?.heading.has("Binding") == true else { continue }
        edits.append {
          passingValue(
            for: bare.name, of: type.name,
            in: scenario.updatingType(at: index) { $0.members[position] = .property(bare) })
        }
      }
    }
    return edits
  }

  private static func passingValue(for name: String, of owner: String, in scenario: Scenario)
    -> Scenario
  {
    Rewriter(expressions: { expr in
      guard case .call(let callee, let arguments) = expr.kind, callee.identifier == owner else {
        return
      }
      expr = callee.call(
        arguments.map { $0.label == name ? Argument(name, unbound($0.value)) : $0 })
    }).rewrite(scenario)
  }

  /// `model.title` for `$model.title`.
  private static func unbound(_ binding: Expr) -> Expr {
    if case .call(let callee, let arguments) = binding.kind,
      callee.kind == .implicitMember("constant"), let constant = arguments.first
    {
      return constant.value
    }
    return Rewriter(expressions: {
      if let name = $0.identifier, name.hasPrefix("$") { $0 = .name(String(name.dropFirst())) }
    }).rewrite(binding)
  }

  /// Puts a view's body in place of each use of it, and gives its state to the view that used it.
  static func inlineViews(_ scenario: Scenario) -> [Edit] {
    let views = scenario.types.filter(\.type.isView)
    return views.flatMap { childIndex, child in
      views.filter {
        $0.index != childIndex && scenario.declarations[$0.index].mentions.contains(child.name)
      }.flatMap { index, parent in
        [nil, 0, 1, 2].map { drawn in
          { inline(child, into: parent, at: index, drawing: drawn, in: scenario) }
        }
      }
    }
  }

  /// Inlines whole runs of views at once, so that a deep tree takes few attempts and not one for each view.
  static func inlineManyViews(_ scenario: Scenario) -> [Edit] {
    let views = Dictionary(scenario.types.filter(\.type.isView).map { ($0.type.name, $0.index) }) {
      $1
    }
    guard views.count > 16, let root = scenario.header.root else { return [] }
    // Parents come before their children, so each call is in its host's body when its turn comes.
    var order = [root.statement].expressions.compactMap { views[$0.identifier ?? ""] }.uniqued
    var (parents, next): ([Int: Int], Int) = ([:], 0)
    while next < order.count {
      let children = scenario.declarations[order[next]].mentions.compactMap { views[$0] }.sorted()
      for child in children where parents[child] == nil && child != order[0] {
        parents[child] = order[next]
        order.append(child)
      }
      next += 1
    }
    return runs(in: order.count).filter { $0.count >= 8 }.map { run in
      {
        var (result, hosts): (Scenario, [Int: Int]) = (scenario, [:])
        for child in order[run] {
          guard let host = parents[child].map({ hosts[$0] ?? $0 }),
            case .type(let inner) = result.declarations[child],
            inner.members.allSatisfy({ !$0.isEquality }),
            case .type(let outer) = result.declarations[host]
          else { continue }
          result = inline(inner, into: outer, at: host, drawing: nil, in: result)
          hosts[child] = host
        }
        return result
      }
    }
  }

  /// Makes a child the root, with the arguments that the root gave it at first.
  static func promoteViews(_ scenario: Scenario) -> [Edit] {
    let name = scenario.header.root.flatMap { [$0.statement].expressions.first?.identifier }
    guard let root = scenario.types.first(where: { $0.type.name == name })?.type else { return [] }
    let properties = root.members.compactMap(\.property)
    let initial = Dictionary(
      properties.compactMap { property in property.initial.map { (property.name, $0) } }
    ) { $1 }
    return properties.flatMap { $0.getter ?? [] }.expressions.compactMap { use in
      guard case .call(let callee, _) = use.kind,
        scenario.viewNames.contains(callee.identifier ?? "")
      else { return nil }
      return {
        var result = scenario
        result.header.root = substituting(initial).rewrite(use)
        return result
      }
    }
  }

  /// - Parameter drawn: An argument to draw as well, so that the parent still depends on it.
  private static func inline(
    _ original: TypeDeclaration, into parent: TypeDeclaration, at index: Int, drawing drawn: Int?,
    in scenario: Scenario
  ) -> Scenario {
    var taken = Set(parent.members.map(\.name))
    var names: [String: String] = [:]
    var moved: [Declaration] = []
    var helpers: [String: [Stmt]] = [:]
    for member in original.members where !member.isEquality {
      if let body = member.property?.getter ?? member.function?.body {
        helpers[member.name] = body
      } else if var property = member.property,
        property.initial != nil
          || property.heading.attributes.contains(where: { $0.name.hasPrefix("Environment") })
      {
        // A parent that has a property of this name is most likely what provides it.
        if property.initial == nil, taken.contains(property.name) { continue }
        property.name = Names.claim([property.name], in: &taken)
        names[member.name] = property.name
        moved.append(.property(property))
      }
    }
    let body = splicing { use in
      if case .call(let callee, []) = use.kind { return helpers[callee.identifier ?? ""] }
      return original.members.contains { $0.property?.name == use.identifier }
        ? helpers[use.identifier ?? ""] : nil
    }.rewrite(helpers["body"] ?? [])
    let withoutModifier = Rewriter(expressions: { expr in
      guard case .call(let callee, let arguments) = expr.kind else { return }
      var view = callee.identifier == "EquatableView" ? arguments.first?.value : nil
      if case .member(let base, "equatable") = callee.kind { view = base }
      if let view, case .call(let made, _) = view.kind, made.identifier == original.name {
        expr = view
      }
    })
    let rewriter = splicing { use in
      guard case .call(let callee, let arguments) = use.kind, callee.identifier == original.name
      else { return nil }
      var values = Dictionary(
        uniqueKeysWithValues: names.flatMap { [($0, Expr.name($1)), ("$" + $0, .name("$" + $1))] })
      for argument in arguments {
        let label = argument.label ?? ""
        let isBinding = original.members.contains {
          $0.name == label && $0.property?.heading.has("Binding") == true
        }
        values[label] = isBinding ? unbound(argument.value) : argument.value
        values["$" + label] = argument.value
      }
      let text = drawn.flatMap { arguments.dropFirst($0).first }.map {
        Expr.name("Text").call(Expr(.string([.value(unbound($0.value))])))
      }
      return (text.map { [$0.statement] } ?? []) + substitute(values, in: body)
    }
    var result = scenario.updatingType(at: index) { $0.members.insert(contentsOf: moved, at: 0) }
    // Swift synthesizes no `==` for a view with a wrapper.
    if !moved.isEmpty, parent.conformances.contains("Equatable"),
      !parent.members.contains(where: \.isEquality)
    {
      result = result.updatingType(at: index) {
        $0.members.append(.function(.equality(of: parent.name, .bool(true))))
      }
    }
    result.declarations[index] = rewriter.rewrite(
      withoutModifier.rewrite(result.declarations[index]))
    let retarget = Rewriter(expressions: { expr in
      guard case .member(var base, let name) = expr.kind else { return }
      if case .element(let view, _) = base.kind { base = view }
      if base.identifier == original.name {
        expr = Expr.name(parent.name).member(names[name] ?? name)
      }
    })
    return retarget.rewrite(result)
  }

  /// Turns the arguments of a type's first use into its defaults, in place of an `init` or of a
  /// `// root:` directive.
  static func foldArguments(_ scenario: Scenario) -> [Edit] {
    var uses: [String: Expr] = [:]
    _ = Rewriter(expressions: { expr in
      if case .call(let callee, let arguments) = expr.kind, let name = callee.identifier,
        !arguments.isEmpty, uses[name] == nil
      {
        uses[name] = expr
      }
    }).rewrite(scenario)
    return scenario.types.compactMap { index, type in
      guard let use = uses[type.name], case .call(let callee, let arguments) = use.kind,
        type.kind == .reference || use == scenario.header.root
      else { return nil }
      return {
        let folded = scenario.updatingType(at: index) { type in
          type.members = type.members.filter { !$0.isInitializer }.map { member in
            guard var property = member.property,
              let given = arguments.first(where: { $0.label == property.name })
            else { return member }
            property.initial = given.value
            if case .named = property.type, !given.value.startsWithDot { property.type = nil }
            return .property(property)
          }
        }
        return Rewriter(expressions: { if case .call(callee, _) = $0.kind { $0 = callee.call() } })
          .rewrite(folded)
      }
    }
  }

  /// Replaces a struct or a class that has one property with that property.
  static func unwrapTypes(_ scenario: Scenario) -> [Edit] {
    scenario.types.compactMap { index, type in
      let stored = type.members.compactMap(\.property).filter { $0.getter == nil }
      guard !type.isView, stored.count == 1, let inner = stored[0].type else { return nil }
      return { unwrap(typeAt: index, to: stored[0].name, inner, in: scenario) }
    }
  }

  static func unwrap(
    typeAt index: Int, to property: String, _ inner: TypeSyntax, in scenario: Scenario
  ) -> Scenario {
    let name = scenario.declarations[index].name
    var result = scenario
    result.declarations = scenario.declarations.removing(index).map {
      $0.replacingTypeNames { $0 == name ? inner : .named($0) }
    }
    return Rewriter(expressions: { expr in
      if case .call(let callee, let arguments) = expr.kind, callee.identifier == name,
        let only = arguments.first
      {
        expr = only.value
      }
      if case .member(let base, property) = expr.kind,
        !["lhs", "rhs", "self"].contains(base.identifier),
        !scenario.viewNames.contains(base.identifier ?? "")
      {
        expr = base
      }
    }).rewrite(result)
  }
}
