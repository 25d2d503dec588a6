import DiffModel

// Where a chain ends.
extension ChainGenerator {
  func leaf(in scope: ChainScope) -> String {
    choose(
      Link(6) { [self] in text(in: scope) },
      Link(scope.isAside ? 0 : 12) { [self] in childView(in: scope.aside) },
      Link(4, .partialEquality) { [self] in label(in: scope) },
      Link(2, [.partialEquality, .optionals]) { [self] in badge(in: scope) },
      Link(6, .buttons) { [self] in button(in: scope) },
      Link(2, .buttons) { [self] in
        "Text(\(title("Touch"))).onTapGesture {\n\(action(in: scope))\n}"
      },
      Link(5, .childState) { [self] in counter(in: scope) },
      Link(3, .effects) { [self] in text(in: scope) + effects(in: scope) },
      Link(3, .representables) { [self] in representable(in: scope) },
      Link(4, .seededState) { [self] in copier(in: scope) },
      Link(1, [.effects, .lists]) { [self] in loader() },
      Link(1, [.seededState, .untracked]) { [self] in starter() },
      Link(1, .largeValues) { [self] in
        let lines = (0..<choices.int(in: 8...11)).map { "Text(\"line \($0)\")" }
        return "Group {\n\(lines.joined(separator: "\n"))\n\(text(in: scope))\n}"
      },
      Link(features.isDisjoint(with: .frameworks) ? 0 : 2) { [self] in
        let name = name("Panel")
        declare(FrameworkViews(choices: choices, features: features).declarations(of: name) ?? "")
        return "\(name)(level: \(number(in: scope).read))"
      })
  }

  func text(in scope: ChainScope) -> String {
    let numbers = (0..<choices.oneOf(1, 1, 2)).map { _ in "\\(\(number(in: scope).read))" }
    return "Text(\"\(numbers.joined(separator: " "))\")"
  }

  func button(in scope: ChainScope) -> String {
    "Button(\(title("Tap"))) {\n\(action(in: scope))\n}"
  }

  /// A view of plain data, whose `==` some profiles ask only under `.equatable()`, or not at all.
  private func label(in scope: ChainScope) -> String {
    let name = name("Caption")
    var child = Child(scope: ChainScope(depth: 0))
    let value = number(in: scope).read + choices.oneOf("", " / 2")
    pass(value, in: Carrier(), to: &child)
    let input = child.scope.inputs[0].name
    let test = choices.oneOf("true", "false", "lhs.\(input) / 2 == rhs.\(input) / 2")
    child.scope.owner.conformances = ["Equatable"]
    child.scope.owner.members.append(
      "nonisolated static func == (lhs: \(name), rhs: \(name)) -> Bool { \(test) }")
    declareView(name, in: child.scope, body: text(in: child.scope))
    return child.call(name) + sometimes(60, [], ".equatable()")
  }

  /// A view whose one input is an optional of plain data that has its own `==`.
  private func badge(in scope: ChainScope) -> String {
    let (name, carrier) = (name("Badge"), optional(around: rounded(around: Carrier())))
    var child = Child(scope: ChainScope(depth: 0))
    pass(carrier.make(number(in: scope).read), in: carrier, to: &child)
    declareView(name, in: child.scope, body: text(in: child.scope))
    return child.call(name)
  }

  /// A view whose state shows whether it has kept its identity.
  private func counter(in scope: ChainScope) -> String {
    let name = name("Counter")
    var child = Child(scope: ChainScope(depth: 0))
    if choices.chance(60) { child = self.child(of: scope, depth: 0) }
    let taps = addState("taps", to: child.scope).read
    let count =
      features.contains(.buttons)
      ? "Button(\"Count \\(\(taps))\") { \(taps) += 1 }" : "Text(\"\\(\(taps))\")"
    let body =
      count + sometimes(35, .effects, effects(in: child.scope)) + "\n" + text(in: child.scope)
    // A view that changes its own id loses its state to its own button.
    let key = number(in: scope)
    guard features.contains([.ids, .buttons, .bindings]), let binding = key.binding,
      choices.chance(35)
    else {
      declareView(name, in: child.scope, body: body)
      return child.call(name)
    }
    child.scope.owner.members.append("@Binding var page: Int")
    child.arguments.append("page: \(binding)")
    declareView(name, in: child.scope, body: "\(body)\nButton(\(title("Next"))) { page += 1 }")
    return "\(child.call(name)).id(\(key.read))"
  }

  /// A view that copies a number into its state, and may or may not keep the copy up.
  func copier(in scope: ChainScope) -> String {
    let name = name("Copier")
    let child = child(of: scope, depth: 0)
    let (source, other) = (number(in: child.scope).read, number(in: child.scope).read)
    let copy = addState("copy", to: child.scope).read
    let effect = choices.oneOf(
      "onAppear", "onAppear", "task", "task(id: \(other))", "onChange(of: \(other), initial: true)")
    declareView(
      name, in: child.scope, body: "Text(\"\\(\(copy))\").\(effect) { \(copy) = \(source) }")
    return child.call(name)
  }

  /// A view that loads its rows in an effect, which never starts if it is on those rows.
  private func loader() -> String {
    let (name, scope) = (name("Loader"), ChainScope(depth: 0))
    scope.owner.members.append("@State private var rows: [Int] = []")
    let rows = #"ForEach(rows, id: \.self) { Text("\($0)") }"#
    let place = choices.oneOf(rows, "VStack { \(rows) }", "Group { \(rows)\n Divider() }")
    let effect = choices.oneOf("onAppear", "task")
    declareView(name, in: scope, body: "\(place).\(effect) { rows = [1, 2] }")
    return name + "()"
  }

  /// A view whose `init` sets its state, which is lost unless it sets the wrapper.
  private func starter() -> String {
    let (name, scope) = (name("Starter"), ChainScope(depth: 0))
    let count = addState("count", to: scope).read
    let assignment = choices.oneOf("\(count) = 1", "_\(count) = State(initialValue: 1)")
    scope.owner.members.append("init() { \(assignment) }")
    declareView(name, in: scope, body: "Text(\"\\(\(count))\")")
    return name + "()"
  }

  private func representable(in scope: ChainScope) -> String {
    let name = name("Meter")
    let child = child(of: scope, depth: 0)
    let hasCoordinator = choices.chance(35)
    func assignments(_ counts: ClosedRange<Int>) -> String {
      (0..<choices.int(in: counts)).map { _ in
        let number = number(in: child.scope).read
        let assignment = choices.oneOf(
          "view.stringValue = \"\\(\(number))\"", "view.tag = \(number)",
          "view.frame.size.width = \(number) % 2 == 0 ? 1.5 : 2.5")
        return choices.chance(30)
          ? "if \(condition(in: child.scope)) { \(assignment) }" : assignment
      }.joined(separator: "\n")
    }
    let given = number(in: child.scope).read
    let keepsUp = hasCoordinator ? sometimes(50, [], "context.coordinator.value = \(given)") : ""
    let methods = """
      func makeNSView(context: Context) -> NSTextField {
        let view = NSTextField()
        \(assignments(0...2))
        return view
      }
      func updateNSView(_ view: NSTextField, context: Context) {
        \(assignments(0...2))
        \(keepsUp)
      }
      """
    let coordinator = """
      func makeCoordinator() -> Coordinator { Coordinator(value: \(given)) }
      final class Coordinator {
        var value: Int
        init(value: Int) { self.value = value }
        \(sometimes(40, [], "func reset() { print(0) }"))
        func report() { print(value) }
      }
      """
    finish(child, named: name)
    declare(
      "struct \(name)", conformances: ["NSViewRepresentable"] + child.scope.owner.conformances,
      members: child.scope.owner.members + [methods, hasCoordinator ? coordinator : ""])
    return child.call(name)
  }
}
