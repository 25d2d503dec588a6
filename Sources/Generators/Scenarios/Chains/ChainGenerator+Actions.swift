import DiffModel

// What buttons and effects do.
extension ChainGenerator {
  /// - Parameter isTap: Whether only a tap runs it. Anything else may start its task twice, and two
  ///   tasks that take turns are not modelled.
  func action(in scope: ChainScope, isTap: Bool = true) -> String {
    func one() -> String { statement(in: scope) }
    return choose(
      Link(6, make: one),
      Link(3, .multipleWrites) { "\(one())\n\(one())" },
      Link(2, .tasks) { "Task { \(one()) }" },
      Link(1, .transactions) { "\(one())\nwithAnimation { \(one()) }\n\(one())" },
      Link(isTap && scope.actions.isEmpty ? 1 : 0, .transactions) {
        "Task {\n\(one())\nawait Task.yield()\n\(one())\n}"
      })
  }

  private func statement(in scope: ChainScope) -> String {
    let target = choices.pick(scope.numbers.filter(\.isWritable))?.read
    let other = number(in: scope).read
    return choose(
      Link(3) { "print(\(other))" },
      Link(scope.actions.isEmpty ? 0 : 10) { [self] in (choices.pick(scope.actions) ?? "") + "()" },
      Link(target == nil ? 0 : 10) { [self] in
        let target = target ?? ""
        return choices.oneOf(
          "\(target) += 1", "\(target) += 1", "\(target) += 0", "\(target) = (\(other) + 1) % 3",
          "\(target) = 1", "\(target) += 1\nprint(\(target))")
      })
  }

  /// One or more effects on the rest of the chain.
  func effect(in scope: ChainScope) -> String {
    view(in: scope) + effects(in: scope)
  }

  func effects(in scope: ChainScope) -> String {
    var modifiers = (0..<choices.oneOf(1, 1, 2, 3)).map { _ in effectModifier(in: scope) }
    // With both, a view that replaces another shows the order in which effects run.
    if choices.chance(30) {
      modifiers += [#".onAppear { print("in") }"#, #".onDisappear { print("out") }"#]
    }
    if features.contains(.transactions), choices.chance(40) {
      modifiers.insert(".transition(.identity)", at: choices.int(in: 0...modifiers.count))
      modifiers.insert(sometimes(50, [], ".padding()"), at: choices.int(in: 0...modifiers.count))
    }
    return modifiers.joined()
  }

  private func effectModifier(in scope: ChainScope) -> String {
    // Mostly a print, since effects that all write seldom settle.
    let work = choices.chance(30) ? statement(in: scope) : "print(\(number(in: scope).read))"
    let publishers = scope.objects.filter { $0.tracking == .observableObject }.map(\.read)
    return choose(
      Link(2) { ".onAppear { \(work) }" },
      Link(3) { ".onDisappear { \(work) }" },
      Link(1) { ".task { \(work) }" },
      Link(2) { [self] in ".task(id: \(watched(in: scope))) { \(work) }" },
      Link(4) { [self] in
        let (arguments, parameters) = choices.oneOf(
          ("", ""), ("", "_ in"), ("", "_ in"), ("", "_, _ in"), (", initial: true", ""))
        return ".onChange(of: \(watched(in: scope))\(arguments)) { \(parameters) \(work) }"
      },
      Link(publishers.isEmpty ? 0 : 6) { [self] in
        let (first, second) = (choices.pick(publishers) ?? "", choices.pick(publishers) ?? "")
        let publisher = choices.oneOf(
          "\(first).$other", "\(first).objectWillChange",
          "\(condition(in: scope)) ? \(first).$other : \(second).$spare")
        return ".onReceive(\(publisher)) { _ in \(work) }"
      })
  }

  private func watched(in scope: ChainScope) -> String {
    let carrier = standaloneCarrier()
    let number = number(in: scope).read
    return carrier.isEquatable ? carrier.make(number) : number
  }
}
