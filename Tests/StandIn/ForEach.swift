import DiffModel

/// An id that goes by its `==` alone, so that one with an inconsistent hash does the same in every run.
private struct Key<ID: Equatable>: Hashable {
  let id: ID

  func hash(into hasher: inout Hasher) {}
}

/// A row that has yet to be built.
struct RowMaker {
  let keys: [AnyHashable]
  let make: () -> any View
}

/// A `ForEach`, as the node that places it needs to see it.
@MainActor protocol Rows {
  /// - Parameter first: The first one that was in this place, whose range one with no id keeps.
  func makers(first: any Rows) -> [RowMaker]
  func isEqual(to other: any Rows) -> Bool
}

public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content: View>: View, Builtin,
  Rows
{
  /// Converting a closure wraps it in a new one, so the one that was written is kept to compare.
  private struct IndexClosure {
    let content: (Int) -> Content
  }

  private struct ElementClosure {
    let content: (Data.Element) -> Content
  }

  public typealias Body = Never
  public let data: Data
  private let closure: ElementClosure
  private let id: KeyPath<Data.Element, ID>
  private var written: IndexClosure?
  private var isLate: Bool = Presentation.isLate
  private var ids: [Key<ID>] = []

  public var content: (Data.Element) -> Content { closure.content }

  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>,
    @ViewBuilder content: @escaping (Data.Element) -> Content
  ) {
    (self.data, self.id, closure) = (data, id, ElementClosure(content: content))
  }

  public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data, id: \.id, content: content)
  }

  public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content)
  where Data == Range<Int>, ID == Int {
    self.init(data, id: \.self, content: content)
    (written, isLate) = (IndexClosure(content: content), false)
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
    var keyed = self
    keyed.ids = ids(of: data.prefix(site.rowLimit))
    return [.rows(site, keyed)]
  }

  private func ids(of elements: some Sequence<Data.Element>) -> [Key<ID>] {
    elements.map { Key(id: $0[keyPath: id]) }
  }

  func makers(first: any Rows) -> [RowMaker] {
    let source = written == nil ? self : first as? Self ?? self
    var occurrences: [Key<ID>: Int] = [:]
    return zip(source.data, source.ids).map { element, key in
      occurrences[key, default: 0] += 1
      return RowMaker(keys: [key, occurrences[key]]) {
        Presentation.being(late: isLate) { closure.content(element) }
      }
    }
  }

  func isEqual(to other: any Rows) -> Bool {
    func areEqual<Value>(_ old: Value, _ new: Value) -> Bool {
      compare(old, new, profile: .measured).isEqual
    }
    guard let other = other as? Self, areEqual(data, other.data),
      written == nil ? areEqual(closure, other.closure) : areEqual(written, other.written)
    else { return false }
    // Ids that are computed can change though the data does not.
    return ids == other.ids || ids == ids(of: data.prefix(ids.count))
  }
}

/// The rows that a node has built, by the place of each `ForEach`.
@MainActor struct RowStore {
  private struct Row {
    let maker: RowMaker
    var built: (view: any View, run: Run)?
  }

  private var places: [[AnyHashable]: (first: any Rows, current: any Rows, rows: [Row])] = [:]

  /// Whether something that a row read has changed.
  var isInvalidated: Bool {
    places.values.contains { $0.rows.contains { $0.built?.run.causes.isEmpty == false } }
  }

  /// Replaces each `ForEach` by its rows, building only those that have to be.
  ///
  /// - Parameters:
  ///   - isNew: Whether the code that made these elements has just run.
  ///   - newWrites: The same, for each of the environment writes around them.
  mutating func filling(_ elements: [Element], from old: RowStore, isNew: Bool, newWrites: [Bool])
    -> [Element]
  {
    func writes(at site: Site) -> [Bool] {
      site.writes.indices.map { $0 < newWrites.count ? newWrites[$0] : isNew }
    }
    return elements.flatMap { element -> [Element] in
      switch element {
      case .child(var offer):
        (offer.isNew, offer.newWrites) = (isNew, writes(at: offer.site))
        return [.child(offer)]
      case .effect(var effect):
        effect.isNew = isNew
        return [.effect(effect)]
      case .preferences(let inner, let transform):
        let filled = filling(inner, from: old, isNew: isNew, newWrites: newWrites)
        return [.preferences(filled, transform: transform)]
      case .rows(let site, let offered):
        var place = old.places[site.path] ?? (offered, offered, [])
        if old.places[site.path] == nil || (isNew && !place.current.isEqual(to: offered)) {
          place.current = offered
          place.rows = offered.makers(first: place.first).map { Row(maker: $0) }
        }
        defer { places[site.path] = place }
        return place.rows.indices.flatMap { index in
          let row = place.rows[index]
          let kept = row.built?.run.causes.isEmpty == true ? row.built : nil
          let built = kept ?? build(row.maker)
          place.rows[index].built = built
          let inside = row.maker.keys.reduce(site) { $0.keyed(by: $1) }
          return filling(
            inside.elements(of: built.view), from: old, isNew: kept == nil,
            newWrites: writes(at: site))
        }
      }
    }
  }

  private func build(_ maker: RowMaker) -> (view: any View, run: Run) {
    let run = Run()
    run.isRow = true
    return (run.tracking(maker.make), run)
  }
}
