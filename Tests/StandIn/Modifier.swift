import DiffModel

@MainActor @preconcurrency public protocol ViewModifier {
  associatedtype Body: View
  typealias Content = ModifierContent<Self>
  @ViewBuilder func body(content: Content) -> Body
}

/// What a caller's body made, on its way to wherever a modifier puts it.
private struct ContentWrite: EnvironmentWrite {
  let key: AnyHashable
  let value: Any

  func isEqual(to other: any EnvironmentWrite, under profile: Profile) -> Bool { false }
}

public struct ModifiedContent<Content: View, Modifier: ViewModifier>: View, Builtin {
  public typealias Body = Never
  let content: Content
  let modifier: Modifier

  func expand(at site: Site) -> [Element] {
    var inside = site.keyed(by: ObjectIdentifier(Modifier.self))
    let elements = Site(viewport: site.viewport, isLazy: site.isLazy).elements(of: content)
    inside.writes.append(ContentWrite(key: ObjectIdentifier(Modifier.self), value: elements))
    return [.child(Offer(view: modifier, role: .view, site: inside))]
  }
}

public struct ModifierContent<Modifier>: View {
  public var body: some View { Passed(key: ObjectIdentifier(Modifier.self)) }

  private struct Passed: View, Builtin {
    typealias Body = Never
    let key: AnyHashable

    func expand(at site: Site) -> [Element] { Node.current?.node.declare(key) as? [Element] ?? [] }
  }
}

extension View {
  public func modifier<Modifier: ViewModifier>(_ modifier: Modifier) -> ModifiedContent<
    Self, Modifier
  > { ModifiedContent(content: self, modifier: modifier) }
}
