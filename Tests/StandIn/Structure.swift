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

/// An id that goes by its `==` alone, so that one with an inconsistent hash does the same in every run.
private struct Key<ID: Equatable>: Hashable {
  let id: ID

  func hash(into hasher: inout Hasher) {}
}

public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content: View>: View, Builtin {
  public typealias Body = Never
  public let data: Data
  public let content: (Data.Element) -> Content
  private let id: KeyPath<Data.Element, ID>
  private var isConstant: Bool = false

  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>,
    @ViewBuilder content: @escaping (Data.Element) -> Content
  ) {
    (self.data, self.id, self.content) = (data, id, content)
  }

  public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data, id: \.id, content: content)
  }

  public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content)
  where Data == Range<Int>, ID == Int {
    self.init(data, id: \.self, content: content)
    isConstant = true
  }

  public init<Item>(
    _ items: Binding<[Item]>, id: KeyPath<Item, ID>,
    @ViewBuilder content: @escaping (Binding<Item>) -> Content
  ) where Data == [Binding<Item>] {
    let elements = items.wrappedValue.indices.map { items[dynamicMember: \.[$0]] }
    self.init(elements, id: (\Binding<Item>.wrappedValue).appending(path: id), content: content)
  }

  public init<Item: Identifiable>(
    _ items: Binding<[Item]>, @ViewBuilder content: @escaping (Binding<Item>) -> Content
  )
  where Data == [Binding<Item>], ID == Item.ID {
    self.init(items, id: \.id, content: content)
  }

  func expand(at site: Site) -> [Element] {
    guard isConstant, let range = data as? Range<Int> else { return rows(of: data, at: site) }
    return [.rows(site, range) { rows(of: $0 as? Data ?? data, at: site) }]
  }

  private func rows(of data: Data, at site: Site) -> [Element] {
    var occurrences: [Key<ID>: Int] = [:]
    return data.prefix(site.isLazy ? site.viewport : .max).flatMap { element in
      let key = Key(id: element[keyPath: id])
      occurrences[key, default: 0] += 1
      return site.keyed(by: key).keyed(by: occurrences[key]).elements(of: content(element))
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
