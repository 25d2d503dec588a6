import DiffModel

// Twins that say with a framework's parts what the scenario says plainly, or the other way round.
extension Twins {
  /// With each plain property of each `@Observable` class tracked by hand.
  func withHandTracking() throws -> Program? {
    // A binding to a computed property is compared otherwise than one to a stored property.
    guard
      !scenario.declarations.allExpressions.contains(where: {
        $0.identifier?.hasPrefix("$") == true && Int($0.identifier?.dropFirst() ?? "") == nil
      })
    else { return nil }
    return try editingTypes { type in
      guard type.heading.has("Observable") else { return }
      let names = type.members.compactMap(\.property).filter {
        $0.isMutable && $0.getter == nil && !$0.hasObservers && $0.heading.attributes.isEmpty
          && $0.type != nil
      }.map(\.name)
      let storing = Rewriter(expressions: { expr in
        guard case .member(let base, let name) = expr.kind, base.identifier == "self",
          names.contains(name)
        else { return }
        expr.kind = .member(base, name + "Stored")
      })
      type.members = type.members.flatMap { member -> [Declaration] in
        guard var stored = member.property, names.contains(stored.name), let written = stored.type
        else {
          return [member.isInitializer ? storing.rewrite(member) : member]
        }
        let name = stored.name
        stored.name += "Stored"
        stored.heading = Heading(attributes: ["ObservationIgnored"])
        return [.property(stored)]
          + Snippet.declarations(
            """
            var \(name): \(Printer.print(written)) {
              get { access(keyPath: \\.\(name)); return \(name)Stored }
              set { withMutation(keyPath: \\.\(name)) { \(name)Stored = newValue } }
            }
            """)
      }
    }
  }

  /// With each private `@State` of a number, a flag or a string inside a `DynamicProperty`.
  func withWrappedState() throws -> Program? {
    // A presentation can tell a `@State`'s own binding from any other.
    guard !program.types.contains(where: \.isPresenter), program.type(named: "Kept") == nil else {
      return nil
    }
    let wrapper = Snippet.declarations(
      """
      @propertyWrapper struct Kept<Value>: DynamicProperty {
        @State var value: Value
        init(wrappedValue: Value) { _value = State(initialValue: wrappedValue) }
        var wrappedValue: Value {
          get { value }
          nonmutating set { value = newValue }
        }
        var projectedValue: Binding<Value> { $value }
      }
      """)
    return try editingTypes(adding: wrapper) { type in
      // A `==` that is not written would take the wrapper in.
      // An `init` may set a `@State` by its wrapper.
      guard type.isView, !type.heading.has("Equatable"),
        !type.members.contains(where: \.isInitializer)
      else { return }
      for (index, member) in type.members.enumerated()
      where member.heading == Heading(attributes: ["State"], modifiers: ["private"]) {
        switch member.property?.initial?.kind {
        case .int?, .bool?, .string?:
          type.members[index].heading.attributes = [AttributeSyntax("Kept")]
        default: break
        }
      }
    }
  }

  /// With each step made several, at each `await` and on both sides of each `withAnimation`.
  func withStepsSplit() throws -> Program? {
    var twin = scenario
    twin.steps = scenario.steps.flatMap { step -> [Step] in
      guard case .statements(let statements) = step.action else { return [step] }
      if statements.count == 1, let inner = statements[0].block(givenTo: "Task") {
        return inner.split(whereSeparator: \.isPause).map { Step(.statements(Array($0))) }
      }
      var parts: [[Stmt]] = [[]]
      for statement in statements {
        if let inner = statement.block(givenTo: "withAnimation") {
          parts += [inner, []]
        } else {
          parts[parts.count - 1].append(statement)
        }
      }
      return parts.count == 1 ? [step] : parts.filter { !$0.isEmpty }.map { Step(.statements($0)) }
    }
    return twin.steps.count > scenario.steps.count ? try Program(twin) : nil
  }

  /// Nil if the edit changes no type.
  private func editingTypes(
    adding more: [Declaration] = [], _ edit: (inout TypeDeclaration) -> Void
  ) throws
    -> Program?
  {
    var twin = scenario
    for (index, declaration) in twin.declarations.enumerated() {
      guard var type = declaration.type else { continue }
      edit(&type)
      twin.declarations[index] = .type(type)
    }
    guard twin.declarations != scenario.declarations else { return nil }
    twin.declarations += more
    return try Program(twin)
  }
}

extension Stmt {
  /// Nil unless it is a call of that name with a closure.
  fileprivate func block(givenTo name: String) -> [Stmt]? {
    guard case .expression(let call) = kind, case .call(Expr.name(name), let arguments) = call.kind
    else { return nil }
    return arguments.first?.value.closure?.body
  }

  fileprivate var isPause: Bool {
    self == Expr(.prefix("await", Expr.qualified("Task.yield").call())).statement
  }
}
