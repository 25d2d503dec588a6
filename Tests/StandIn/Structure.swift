// The views that decide identity.

public struct EmptyView: View, Builtin {
  public typealias Body = Never

  public init() {}

  func expand(at site: Site) -> [Element] { [] }
}

public struct TupleView<Contents>: View, Builtin {
  public typealias Body = Never
  /// It is kept as a tuple, so that stored content is compared view by view.
  let contents: Contents

  func expand(at site: Site) -> [Element] {
    let views = Mirror(reflecting: contents).children.compactMap { $0.value as? any View }
    return views.enumerated().flatMap { site.keyed(by: $0).elements(of: $1) }
  }
}

public enum Either<First: View, Second: View>: View, Builtin {
  public typealias Body = Never
  case first(First)
  case second(Second)

  func expand(at site: Site) -> [Element] {
    switch self {
    case .first(let view): site.keyed(by: true).elements(of: view)
    case .second(let view): site.keyed(by: false).elements(of: view)
    }
  }
}

public struct AnyView: View, Builtin {
  public typealias Body = Never

  private final class Storage {
    let view: any View

    init(_ view: any View) { self.view = view }
  }

  private let storage: Storage

  public init(_ view: some View) { storage = Storage(view) }

  func expand(at site: Site) -> [Element] {
    site.keyed(by: ObjectIdentifier(type(of: storage.view))).elements(of: storage.view)
  }
}

public struct EquatableView<Content: View & Equatable>: View, Builtin {
  public typealias Body = Never
  private let content: Content

  public init(content: Content) { self.content = content }

  func expand(at site: Site) -> [Element] { site.elements(of: content, role: .equatableView) }
}

public struct IDView<Content: View, ID: Hashable>: View, Builtin {
  public typealias Body = Never
  let content: Content
  let key: ID

  func expand(at site: Site) -> [Element] { site.keyed(by: key).elements(of: content) }
}

extension View {
  public func id<ID: Hashable>(_ id: ID) -> IDView<Self, ID> { IDView(content: self, key: id) }

  public func equatable() -> EquatableView<Self> where Self: Equatable {
    EquatableView(content: self)
  }
}
