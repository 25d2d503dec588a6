/// An `.onAppear` or the like, at its place in a body.
struct Effect {
  enum Kind {
    case appear, disappear
    case change(isInitial: Bool)
    case performedChange
    case receive(Subject)
  }

  nonisolated(unsafe) static var pending: [(hasEnded: Bool, run: () -> Void)] = []
  nonisolated(unsafe) static var receivers: [Node] = []

  var path: [AnyHashable] = []
  /// False if the code that made it has not run again.
  var isNew: Bool = true
  let kind: Kind
  var value: any Equatable = 0
  /// It is given the old value and the new.
  let action: (Any, Any) -> Void

  private var subject: Subject? { if case .receive(let subject) = kind { subject } else { nil } }

  /// Queues what follows from a node's new effects.
  @MainActor static func queue(in node: Node, from old: [Effect]) {
    for effect in old where !node.effects.contains(where: { $0.path == effect.path }) {
      if case .disappear = effect.kind { pending.append((true, { effect.action((), ()) })) }
    }
    for effect in node.effects {
      guard let before = old.first(where: { $0.path == effect.path }),
        before.subject === effect.subject
      else {
        effect.begin(in: node)
        continue
      }
      func isUnchanged<Value: Equatable>(_ value: Value) -> Bool { value == effect.value as? Value }
      if !effect.isNew || isUnchanged(before.value) { continue }
      var action = effect.action
      if case .performedChange = effect.kind { action = before.action }
      pending.append((false, { action(before.value, effect.value) }))
    }
  }

  @MainActor private func begin(in node: Node) {
    switch kind {
    case .appear, .change(isInitial: true): Self.pending.append((false, { action(value, value) }))
    case .receive(let subject):
      if !Self.receivers.contains(where: { $0 === node }) { Self.receivers.append(node) }
      if let current = subject.current { Self.pending.append((false, { action((), current) })) }
    case .disappear, .change, .performedChange: break
    }
  }

  /// Runs an update, and then queues what was sent before it to each `.onReceive` that outlived it.
  @MainActor static func hearing(_ update: () -> Void) {
    let (sent, listeners) = (
      Subject.sent, receivers.flatMap { node in node.effects.map { (node, $0) } }
    )
    Subject.sent = []
    update()
    for (node, old) in listeners {
      guard
        let effect = node.effects.first(where: { $0.path == old.path && $0.subject === old.subject }
        )
      else { continue }
      for (subject, value) in sent where subject === effect.subject {
        pending.append((false, { effect.action((), value) }))
      }
    }
  }

  /// - Returns: Whether there was any.
  static func runPending() -> Bool {
    let due = pending.filter(\.hasEnded) + pending.filter { !$0.hasEnded }
    pending = []
    for effect in due { effect.run() }
    return !due.isEmpty
  }
}

/// `Name` only gives each modifier a type of its own, which is what an `AnyView` is keyed by.
public struct EffectView<Content: View, Name>: View, Builtin {
  public typealias Body = Never
  let content: Content
  let effect: Effect

  func expand(at site: Site) -> [Element] {
    var placed = effect
    placed.path = site.keyed(by: "effect").path
    return [.effect(placed)] + site.keyed(by: "effect").elements(of: content)
  }
}

extension Kinds {
  public enum Appear {}
  public enum Disappear {}
  public enum Task {}
  public enum Change {}
  public enum Receive {}
}

extension View {
  private func effect<Name>(
    _ kind: Effect.Kind, watching value: any Equatable = 0, _ action: @escaping (Any, Any) -> Void
  ) -> EffectView<Self, Name> {
    EffectView(content: self, effect: Effect(kind: kind, value: value, action: action))
  }

  public func onAppear(perform action: @escaping () -> Void) -> EffectView<Self, Kinds.Appear> {
    effect(.appear) { _, _ in action() }
  }

  public func onDisappear(perform action: @escaping () -> Void) -> EffectView<Self, Kinds.Disappear>
  { effect(.disappear) { _, _ in action() } }

  /// It cannot await anything.
  public func task(id: some Equatable = 0, _ action: @escaping () -> Void) -> EffectView<
    Self, Kinds.Task
  > { effect(.appear, watching: id) { _, _ in action() } }

  public func onChange(
    of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void
  ) -> EffectView<Self, Kinds.Change> {
    effect(.change(isInitial: initial), watching: value) { _, _ in action() }
  }

  public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false, _ action: @escaping (Value, Value) -> Void
  ) -> EffectView<Self, Kinds.Change> {
    effect(.change(isInitial: initial), watching: value) { action($0 as! Value, $1 as! Value) }
  }

  public func onChange<Value: Equatable>(of value: Value, perform action: @escaping (Value) -> Void)
    -> EffectView<Self, Kinds.Change>
  {
    effect(.performedChange, watching: value) { action($1 as! Value) }
  }

  public func onReceive<Value>(
    _ publisher: Sender<Value>, perform action: @escaping (Value) -> Void
  ) -> EffectView<Self, Kinds.Receive> {
    effect(.receive(publisher.subject)) { action($1 as! Value) }
  }
}
