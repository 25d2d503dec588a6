import DiffModel
import Observation

/// Where in a body something is, and what is around it there.
@MainActor struct Site {
  let viewport: Int
  var isLazy: Bool = false
  var path: [AnyHashable] = []
  /// Outermost first.
  var writes: [any EnvironmentWrite] = []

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
  let view: any View
  let role: ComparisonRole
  let site: Site
}

/// What is left of a body's output once the built-in views are taken apart.
enum Element {
  case child(Offer)
  case preferences([Element], transform: (inout Preferences) -> Void)

  var offers: [Offer] {
    switch self {
    case .child(let offer): [offer]
    case .preferences(let elements, _): elements.flatMap(\.offers)
    }
  }
}

/// A live view.
@MainActor final class Node {
  private var view: any View
  private let site: Site
  private let ownProviders: [Provider]
  /// Outermost first.
  let providers: [Provider]
  /// The storage of its wrappers, by their offsets.
  var storage: [Int: AnyObject] = [:]
  /// Stands for the node in subscriptions that last as long as it does.
  let life: Run = Run()
  private(set) var latest: Run = Run()
  private var output: [Element] = []
  private var children: [[AnyHashable]: Node] = [:]

  init(_ offer: Offer, inheriting inherited: [Provider]) {
    (view, site) = (offer.view, offer.site)
    ownProviders = offer.site.writes.map(Provider.init)
    providers = inherited + ownProviders
    run()
  }

  /// - Parameter offer: Nil if its parent did not run.
  func update(_ offer: Offer?) {
    var isUnequal = false
    if let offer {
      for (provider, write) in zip(ownProviders, offer.site.writes) { provider.consider(write) }
      isUnequal = !Self.areEqual(view, offer.view, as: offer.role)
      if isUnequal { view = offer.view }
    }
    if isUnequal || life.isInvalid || latest.isInvalid { return run() }
    for offer in output.flatMap(\.offers) { children[offer.site.path]?.update(nil) }
  }

  private static func areEqual<Content: View>(
    _ old: Content, _ new: any View, as role: ComparisonRole
  ) -> Bool {
    guard let new = new as? Content else { return false }
    return compare(old, new, profile: .measured, as: role).isEqual
  }

  private func run() {
    let run = Run()
    (latest, life.isInvalid) = (run, false)
    let installed = installing(view)
    // Children run after the tracking has ended, so that their reads are not this body's.
    output = withObservationTracking {
      Run.current = (run, life)
      defer { Run.current = nil }
      return Self.expand(installed, at: Site(viewport: site.viewport, isLazy: site.isLazy))
    } onChange: {
      run.isInvalid = true
    }
    let old = children
    children = [:]
    for offer in output.flatMap(\.offers) {
      old[offer.site.path]?.update(offer)
      children[offer.site.path] = old[offer.site.path] ?? Node(offer, inheriting: providers)
    }
  }

  private static func expand(_ view: some View, at site: Site) -> [Element] {
    site.elements(of: view.body)
  }

  private func installing(_ view: any View) -> any View {
    func install<Content: View>(_ view: Content) -> any View {
      var value = LiveValue(view)
      guard case .record(let fields) = value.layout else { return view }
      for field in fields {
        guard var wrapper = value[field]?.value as? any DynamicProperty else { continue }
        wrapper.connect(to: self, key: field.offset)
        value = LiveValue(wrapper, as: field.type).flatMap { value.setting(field, to: $0) } ?? value
      }
      return value.value as? Content ?? view
    }
    return install(view)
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
    let offer = Offer(view: Root(body: view), role: .view, site: Site(viewport: viewport))
    root = Run.updating { Node(offer, inheriting: []) }
  }

  /// Runs the bodies that writes have invalidated, and delivers preferences.
  public func flush() {
    Run.updating { root.update(nil) }
    _ = root.preferences
  }
}
