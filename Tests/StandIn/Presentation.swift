enum Presentation {
  /// Whether a sheet's content is being built in a run that only its own flag brought about.
  nonisolated(unsafe) static var isLate: Bool = false

  static func being<Output>(late: Bool, _ build: () -> Output) -> Output {
    let outer = isLate
    isLate = late
    defer { isLate = outer }
    return build()
  }
}

public struct Presenter<Base: View, Content: View>: View, Builtin {
  public typealias Body = Never
  let base: Base
  let key: AnyHashable
  /// Nil while nothing is presented. It is built with the body, so what it reads is the body's.
  let content: Content?

  func expand(at site: Site) -> [Element] {
    site.keyed(by: 0).elements(of: base)
      + (content.map { site.keyed(by: 1).keyed(by: key).elements(of: $0) } ?? [])
  }
}

extension View {
  public func sheet<Content: View>(
    isPresented: Binding<Bool>, @ViewBuilder content: @escaping () -> Content
  ) -> Presenter<Self, Content> {
    let isLate = Node.current?.soleCause == ObjectIdentifier(isPresented.location)
    let shown = isPresented.wrappedValue ? Presentation.being(late: isLate, content) : nil
    return Presenter(base: self, key: 0, content: shown)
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
    return Presenter(base: self, key: shown?.id, content: shown.map(content))
  }
}
