enum Presentation {
  /// Whether a sheet's content is being built in a run that only its own flag brought about.
  nonisolated(unsafe) static var isLate: Bool = false
}

public struct Presenter<Base: View, Content: View>: View, Builtin {
  public typealias Body = Never
  let base: Base
  /// Nil while nothing is presented.
  let key: AnyHashable?
  let flag: AnyObject?
  let content: () -> Content?

  func expand(at site: Site) -> [Element] {
    let own = site.keyed(by: 0).elements(of: base)
    guard let key else { return own }
    let outer = Presentation.isLate
    if let flag { Presentation.isLate = Node.current?.soleCause == ObjectIdentifier(flag) }
    defer { Presentation.isLate = outer }
    return own + (content().map { site.keyed(by: 1).keyed(by: key).elements(of: $0) } ?? [])
  }
}

extension View {
  public func sheet<Content: View>(
    isPresented: Binding<Bool>, @ViewBuilder content: @escaping () -> Content
  ) -> Presenter<Self, Content> {
    Presenter(
      base: self, key: isPresented.wrappedValue ? 0 : nil, flag: isPresented.location,
      content: content)
  }

  public func fullScreenCover<Content: View>(
    isPresented: Binding<Bool>, @ViewBuilder content: @escaping () -> Content
  ) -> Presenter<Self, Content> {
    sheet(isPresented: isPresented, content: content)
  }

  public func sheet<Item: Identifiable, Content: View>(
    item: Binding<Item?>, @ViewBuilder content: @escaping (Item) -> Content
  ) -> Presenter<Self, Content> {
    let shown = item.wrappedValue
    return Presenter(base: self, key: shown.map { AnyHashable($0.id) }, flag: nil) {
      shown.map(content)
    }
  }
}
