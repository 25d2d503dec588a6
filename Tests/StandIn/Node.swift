import DiffModel

/// Where in a body something is, and what is around it there.
@MainActor struct Site {
  let viewport: Int
  var isLazy: Bool = false
  var path: [AnyHashable] = []
  /// Outermost first.
  var writes: [any EnvironmentWrite] = []

  var rowLimit: Int { isLazy ? viewport : .max }

  func keyed(by key: some Hashable) -> Site {
    var inside = self
    inside.path.append(key)
    return inside
  }

  func elements(of view: any View, role: ComparisonRole = .view) -> [Element] {
    if let builtin = view as? any Builtin { return builtin.expand(at: self) }
    return [
      .child(Offer(view: view, role: role, site: keyed(by: ObjectIdentifier(type(of: view)))))
    ]
  }
}

/// A value that a body made for a child.
struct Offer {
  /// A view, or a modifier.
  let view: Any
  let role: ComparisonRole
  let site: Site
  /// False if the code that made it has not run again, and the same for each environment write.
  var isNew: Bool = true
  var newWrites: [Bool] = []
}

/// What is left of a body's output once the built-in views are taken apart.
enum Element {
  case child(Offer)
  case preferences([Element], transform: (inout Preferences) -> Void)
  case effect(Effect)
  case rows(Site, any Rows)

  /// Itself, or all that is inside it.
  var leaves: [Element] {
    if case .preferences(let elements, _) = self { elements.flatMap(\.leaves) } else { [self] }
  }
}

/// A live view.
@MainActor final class Node {
  /// The node whose body is running, and the one source that made it run, if only one did.
  private(set) static var current: (node: Node, soleCause: ObjectIdentifier?)?

  private var view: Any
  private let site: Site
  private let ownProviders: [Provider]
  /// Outermost first.
  let providers: [Provider]
  /// The storage of its wrappers, by their offsets.
  var storage: [Int: AnyObject] = [:]
  /// Stands for the node in subscriptions that last as long as it does.
  let life: Run = Run()
  private(set) var latest: Run = Run()
  private(set) var effects: [Effect] = []
  /// What its body gave, and the same with the rows of each `ForEach` built.
  private var body: [Element] = []
  private var output: [Element] = []
  private var offers: [Offer] = []
  private var children: [[AnyHashable]: Node] = [:]
  private var rows: RowStore = RowStore()

  init(_ offer: Offer, inheriting inherited: [Provider]) {
    (view, site) = (offer.view, offer.site)
    ownProviders = offer.site.writes.map(Provider.init)
    providers = inherited + ownProviders
    run(soleCause: nil)
  }

  /// - Parameter offer: Nil if its parent did not run.
  func update(_ offer: Offer?) {
    var isUnequal = false
    if let offer {
      func isEqual<Content>(to old: Content) -> Bool {
        (offer.view as? Content).map {
          compare(old, $0, profile: .measured, as: offer.role).isEqual
        } ?? false
      }
      for (index, provider) in ownProviders.enumerated() where offer.newWrites[index] {
        provider.consider(offer.site.writes[index])
      }
      isUnequal = offer.isNew && !_openExistential(view, do: isEqual)
      if isUnequal { view = offer.view }
    }
    let causes = life.causes.union(latest.causes)
    if isUnequal || !causes.isEmpty {
      return run(soleCause: isUnequal || causes.count > 1 ? nil : causes.first)
    }
    if rows.isInvalidated { return place(isNew: false) }
    for offer in offers { children[offer.site.path]?.update(nil) }
  }

  private func run(soleCause: ObjectIdentifier?) {
    let run = Run()
    (latest, life.causes) = (run, [])
    let installed = installing(view)
    (installed as? any NSViewRepresentable)?.make(in: self)
    // Children run after the tracking has ended, so that their reads are not this body's.
    body = run.tracking {
      Self.current = (self, soleCause)
      defer { Self.current = nil }
      return expand(installed, at: Site(viewport: site.viewport, isLazy: site.isLazy))
    }
    place(isNew: true)
  }

  /// - Parameter isNew: Whether its body has just run.
  private func place(isNew: Bool) {
    let oldRows = rows
    rows = RowStore()
    output = rows.filling(body, from: oldRows, isNew: isNew, newWrites: [])
    let (leaves, oldEffects, oldOffers, old) = (output.flatMap(\.leaves), effects, offers, children)
    effects = leaves.compactMap { if case .effect(let effect) = $0 { effect } else { nil } }
    offers = leaves.compactMap { if case .child(let offer) = $0 { offer } else { nil } }
    Effect.queue(in: self, from: oldEffects)
    let paths = Set(offers.map(\.site.path))
    for gone in oldOffers where !paths.contains(gone.site.path) { old[gone.site.path]?.end() }
    children = [:]
    for offer in offers {
      old[offer.site.path]?.update(offer)
      children[offer.site.path] = old[offer.site.path] ?? Node(offer, inheriting: providers)
    }
  }

  private func end() {
    let old = effects
    effects = []
    Effect.queue(in: self, from: old)
    for offer in offers { children[offer.site.path]?.end() }
  }

  private func expand(_ value: Any, at site: Site) -> [Element] {
    func expand(view: some View) -> [Element] { site.elements(of: view.body) }
    func expand<Modifier: ViewModifier>(modifier: Modifier) -> [Element] {
      site.elements(of: modifier.body(content: Modifier.Content()))
    }
    if let representable = value as? any NSViewRepresentable {
      return representable.update(in: self)
    }
    if let modifier = value as? any ViewModifier { return expand(modifier: modifier) }
    return (value as? any View).map { expand(view: $0) } ?? []
  }

  private func installing(_ view: Any) -> Any {
    func install<Content>(_ view: Content) -> Any {
      var value = LiveValue(view)
      guard case .record(let fields) = value.layout else { return view }
      for field in fields {
        guard var wrapper = value[field]?.value as? any DynamicProperty else { continue }
        wrapper.connect(to: self, key: field.offset)
        value = LiveValue(wrapper, as: field.type).flatMap { value.setting(field, to: $0) } ?? value
      }
      return value.value
    }
    return _openExistential(view, do: install)
  }

  var preferences: Preferences { preferences(of: output) }

  private func preferences(of elements: [Element]) -> Preferences {
    elements.reduce(into: Preferences()) { all, element in
      switch element {
      case .child(let offer): all.append(children[offer.site.path]?.preferences ?? Preferences())
      case .preferences(let inner, let transform):
        var own = preferences(of: inner)
        transform(&own)
        all.append(own)
      case .effect, .rows: break
      }
    }
  }
}

/// Keeps a tree of views up to date.
@MainActor public final class Stage {
  private struct Root<Content: View>: View {
    let body: Content
  }

  private let root: Node

  /// - Parameter viewport: How many rows a lazy container builds.
  public init(_ view: some View, viewport: Int) {
    (Effect.pending, Effect.receivers, Subject.sent, StoredValues.all) = ([], [], [], [:])
    let offer = Offer(view: Root(body: view), role: .view, site: Site(viewport: viewport))
    root = Run.updating { Node(offer, inheriting: []) }
    _ = Effect.runPending()
  }

  /// Runs the bodies that writes have invalidated and the effects that follow, and delivers preferences.
  public func flush() {
    repeat { Effect.hearing { Run.updating { root.update(nil) } } } while Effect.runPending()
    _ = root.preferences
  }
}
