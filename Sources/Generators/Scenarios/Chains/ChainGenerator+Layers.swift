import DiffModel

// What is around the reader of a number. Each layer is one view, with the rest of the chain inside it.
extension ChainGenerator {
  /// The statements of a body or a closure: the rest of the chain, and perhaps something beside it.
  func body(in scope: ChainScope) -> String {
    let before = sometimes(45, [], text(in: scope))
    let chain = view(in: scope)
    return [before, chain, sometimes(15, [], leaf(in: scope.aside))].joined(separator: "\n")
  }

  func view(in outer: ChainScope) -> String {
    guard outer.depth > 0 else { return outer.content ?? leaf(in: outer) }
    let scope = outer.deeper
    func link(_ weight: Int, _ needs: Features, _ make: @escaping (ChainScope) -> String)
      -> Link<String>
    {
      Link(weight, needs) { make(scope) }
    }
    return choose(
      // Content cannot be handed to a child that does not store it.
      link(scope.content == nil ? 18 : 0, [], childView),
      link(scope.content == nil ? 4 : 0, .childState, relay),
      link(3, [], stack),
      link(2, [], pair),
      link(9, .lists, rows),
      link(4, .constantRanges, constantRows),
      link(7, .branches, branch),
      link(3, .ids, identified),
      link(2, .erasedViews, erased),
      link(4, .customModifiers, customModifier),
      link(5, .storedContent, container),
      link(7, .environment, environment),
      link(4, .modifiers, modified),
      link(6, .effects, effect),
      link(4, .presentations, presentation),
      link(2, .navigation, tabs),
      link(2, .navigation, navigation))
  }

  // MARK: Types of the program's own

  func childView(in scope: ChainScope) -> String {
    let name = name("Row")
    var child = child(of: scope, depth: scope.depth)
    child.scope.isAside = scope.isAside
    let body = body(in: child.scope)
    finish(child, named: name)
    declareView(name, in: child.scope, body: body)
    return child.call(name)
      + (child.scope.owner.conformances.isEmpty ? "" : sometimes(50, [], ".equatable()"))
  }

  /// A view that runs for state of its own, and hands its one input on as it is.
  private func relay(in scope: ChainScope) -> String {
    let (outerName, innerName) = (name("Relay"), name("Row"))
    let isClosure = features.contains(.closures) && choices.chance(50)
    let carrier = isClosure ? closure(around: Carrier(), in: scope) : carrier(in: scope)
    var outer = Child(scope: ChainScope(depth: 0))
    pass(carrier.make(number(in: scope).read), in: carrier, to: &outer)
    var inner = Child(scope: ChainScope(depth: scope.depth, environment: scope.environment))
    pass(outer.scope.inputs[0].name, in: carrier, to: &inner)
    declareView(innerName, in: inner.scope, body: view(in: inner.scope))
    let turns = addState("turns", to: outer.scope).read
    declareView(
      outerName, in: outer.scope, body: "Text(\"\\(\(turns))\")\n\(inner.call(innerName))")
    return outer.call(outerName)
  }

  private func customModifier(in scope: ChainScope) -> String {
    let (name, inner) = (name("Styling"), view(in: scope))
    let (child, body) = host(of: "content", in: scope)
    finish(child, named: name)
    declare(
      "struct \(name)", conformances: ["ViewModifier"] + child.scope.owner.conformances,
      members: child.scope.owner.members + [
        "func body(content: Content) -> some View {\n\(body)\n}"
      ])
    return "\(inner).modifier(\(child.call(name)))"
  }

  /// A view that stores its content, erased or not, or the closure that builds it.
  private func container(in scope: ChainScope) -> String {
    let (name, inner) = (name("Frame"), body(in: scope))
    if features.contains(.erasedViews), choices.chance(35) {
      var (child, body) = host(of: "content", in: scope)
      child.scope.owner.members.append("let content: AnyView")
      child.arguments.append("content: AnyView(Group {\n\(inner)\n})")
      declareView(name, in: child.scope, body: body)
      return child.call(name)
    }
    let storesClosure = features.contains(.closures) && choices.chance(30)
    let (child, body) = host(of: storesClosure ? "content()" : "content", in: scope)
    child.scope.owner.members.append(
      "@ViewBuilder let content: \(storesClosure ? "() -> " : "")Content")
    declareView("\(name)<Content: View>", in: child.scope, body: body)
    return "\(child.call(name)) {\n\(inner)\n}"
  }

  /// A type that places some content, once or twice, and its body.
  private func host(of content: String, in scope: ChainScope) -> (child: Child, body: String) {
    let depth = choices.oneOf(0, 0, 1)
    var child = Child(scope: ChainScope(depth: depth, environment: scope.environment))
    if depth > 0 || choices.chance(50) { child = self.child(of: scope, depth: depth) }
    child.scope.content = content
    return (child, body(in: child.scope) + sometimes(25, [], "\n\(content).padding()"))
  }

  // MARK: Structure

  private func stack(in scope: ChainScope) -> String {
    let name =
      features.contains(.containers)
      ? choices.oneOf("VStack", "HStack", "Group", "LazyVStack", "List") : "VStack"
    let neighbour = sometimes(30, [], "VStack { \(text(in: scope)) }")
    return "\(name) {\n\(neighbour)\n\(body(in: scope))\n}"
  }

  /// Two chains side by side, which share their numbers.
  private func pair(in scope: ChainScope) -> String {
    let first = view(in: scope)
    return "Group {\n\(first)\n\(choices.chance(40) ? first : view(in: scope))\n}"
  }

  private func branch(in scope: ChainScope) -> String {
    let (test, inner) = (condition(in: scope), view(in: scope))
    let statement: String = choose(
      Link(4) { "if \(test) {\n\(inner)\n}" },
      Link(2) { [self] in "if \(test) {\n\(inner)\n} else {\n\(leaf(in: scope.aside))\n}" },
      // The same view on both sides is where identity is easiest to get wrong.
      Link(3) { [self] in "if \(test) {\n\(inner)\n} else {\n\(inner + variation(in: scope))\n}" },
      Link(1) { [self] in
        """
        switch \(number(in: scope).read) % 3 {
        case 0: \(inner)
        case 1: \(inner + variation(in: scope))
        default: \(text(in: scope))
        }
        """
      })
    return "Group {\n\(statement)\n}"
  }

  /// A modifier that sets one use of a view apart from another, or nothing.
  private func variation(in scope: ChainScope) -> String {
    choose(
      Link(3) { "" },
      Link(1, .modifiers) { ".padding()" },
      Link(1, .customModifiers) { [self] in
        let name = name("Outline")
        declare(
          "struct \(name): ViewModifier { func body(content: Content) -> some View { content } }")
        return ".modifier(\(name)())"
      })
  }

  private func identified(in scope: ChainScope) -> String {
    let number = number(in: scope).read
    let id: String = choose(
      Link(3) { number },
      Link(2) { number + " % 2" },
      Link(3, .hashing) { [self] in key(in: scope)(number) },
      Link(2, .freshValues) { "UUID()" })
    return "\(view(in: scope)).id(\(id))"
  }

  private func erased(in scope: ChainScope) -> String {
    let inner = view(in: scope)
    guard choices.chance(60) else { return "AnyView(\(inner))" }
    let other = inner + choices.oneOf("", ".padding()")
    return "(\(condition(in: scope)) ? AnyView(\(inner)) : AnyView(\(other)))"
  }

  // MARK: Modifiers

  private func modified(in scope: ChainScope) -> String {
    let modifiers = (0..<choices.oneOf(1, 1, 2, 3)).map { _ -> String in
      choose(
        Link(2) { [self] in ".opacity(\(condition(in: scope)) ? 1 : 0)" },
        Link(3, .buttons) { [self] in ".disabled(\(condition(in: scope)))" },
        Link(3, .buttons) { [self] in ".onTapGesture { \(action(in: scope)) }" },
        Link(1, .presentations) { [self] in ".toolbar { \(button(in: scope)) }" },
        Link(1, .oddments) { [self] in ".overlay { \(leaf(in: scope.aside)) }" })
    }
    return view(in: scope) + modifiers.joined()
  }

  private func environment(in outer: ChainScope) -> String {
    var scope = outer
    var modifiers = ""
    for _ in 0..<choices.oneOf(1, 1, 2, 2, 3) {
      if let object = choices.pick(outer.objects), object.tracking != .unobserved,
        choices.chance(40)
      {
        let name = object.tracking == .observable ? "environment" : "environmentObject"
        modifiers += ".\(name)(\(object.read))"
        scope.environment.append(.object(object))
        continue
      }
      if scope.environment.isEmpty || choices.chance(70) { scope.environment.append(entry()) }
      guard case .value(let key, let carrier)? = scope.environment.last, choices.chance(90) else {
        continue
      }
      modifiers += ".environment(\\.\(key), \(carrier.make(number(in: outer).read)))"
    }
    guard scope.content == nil else { return view(in: scope) + modifiers }
    // Only a child can read them.
    let inner: String = choose(
      Link(5) { [self] in view(in: scope) },
      Link(5) { [self] in childView(in: scope) },
      Link(2, .seededState) { [self] in copier(in: scope) })
    return inner + modifiers
  }

  private func entry() -> ChainScope.Inherited {
    let (key, carrier) = (name("setting"), standaloneCarrier())
    declare(
      "extension EnvironmentValues { @Entry var \(key): \(carrier.type) = \(carrier.make("0")) }")
    return .value(key: key, carrier)
  }
}
