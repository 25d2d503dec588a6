import DiffModel
import Generators

// Makes an object pass on the changes of an object inside it.
extension Editor {
  /// It would go on hearing an object that has been replaced, so it is only for one that never is.
  func forwarding(_ inner: FieldInfo) -> [Proposal] {
    let outer = program.types[inner.reference.type]
    guard
      program.info(of: inner.type) != nil,
      index.writers(of: inner).allSatisfy({ program.functions[$0].kind == .initializer })
    else { return [] }
    var handler = ClosureSyntax(
      parameters: ["_"],
      body: [
        Expr(.chained(.name("self"))).member("objectWillChange").member("send").call().statement
      ])
    handler.captures = [.init("self", .name("self"), ownership: "weak")]
    let sink = Expr.name("self").member(inner.name).member("objectWillChange").member("sink").call([
      Argument(nil, Expr(.closure(handler)), isTrailing: true)
    ])
    let name = inner.name + "Subscription"
    let subscribe = Stmt.assign(.name(name), sink)
    let bag = PropertyDeclaration(
      name, heading: Heading(modifiers: ["private"]), isMutable: true,
      type: .optional(.named("AnyCancellable")))
    let changed = source.editing(typeAt: outer.origin) { type in
      if outer.hasImplicitInitializer {
        type.members.append(.function(FunctionDeclaration("init", body: [])))
      }
      type.members =
        type.members.map { member in
          guard var initializer = member.function, initializer.isDesignatedInitializer else {
            return member
          }
          initializer.body.append(subscribe)
          return .function(initializer)
        } + [.property(bag)]
    }
    return [
      Proposal(
        summary:
          "in \(outer.name)'s init, forward \(inner.name).objectWillChange to its own with a sink",
        declarations: changed, obstacle: obstacle(toForwarding: inner, in: outer, keptAs: name),
        apis: [.cancellable], sensitiveWords: ["init", inner.name])
    ]
  }

  private func obstacle(toForwarding inner: FieldInfo, in outer: TypeInfo, keptAs name: String)
    -> String?
  {
    let members = outer.writtenMembers
    let initializers = members.compactMap(\.function).filter(\.isDesignatedInitializer)
    let hasSuperclass =
      outer.superclass != nil || outer.mayBeTracked || outer.conformances.contains("NSObject")
    let callsSuper = initializers.map { $0.body.contains { $0.mentions("super") } }
    if hasSuperclass, initializers.isEmpty || callsSuper.contains(false) {
      return "that has to come after a call of super.init, which \(outer.name) does not write"
    }
    let returnsEarly = initializers.flatMap(\.body.statements).contains {
      if case .exit(nil) = $0.kind { true } else { false }
    }
    if returnsEarly { return "\(outer.name)'s init can return before its end" }
    if initializers.contains(where: { $0.heading.modifiers.contains("nonisolated") }) {
      return "\(outer.name)'s init runs off its actor"
    }
    if outer.hasSynthesizedCoding {
      return "Swift could then no longer write \(outer.name)'s Codable methods"
    }
    if outer.conformances.contains("Sendable"), !outer.isIsolated {
      return "a Sendable class cannot keep the subscription"
    }
    if let clash = members.first(where: { [name, "objectWillChange"].contains($0.name) }) {
      return "\(outer.name) has its own '\(clash.name)'"
    }
    if inner.lazyInitial != nil { return "the lazy '\(inner.name)' would then be made at once" }
    return program.info(of: inner.type)?.isClass == true
      ? nil : "'\(inner.name)' is of a protocol, whose objectWillChange has no known type"
  }
}

extension FunctionDeclaration {
  fileprivate var isDesignatedInitializer: Bool {
    isInitializer && !heading.modifiers.contains("convenience")
  }
}
