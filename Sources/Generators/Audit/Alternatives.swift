import DiffModel

/// Finds other values for a site, making them from nothing where the sample has none.
struct Alternatives {
  private static let longList: Int = 120

  /// The entries that make a collection long, by its type.
  private let longLists: TypeCache<[LiveEntry]> = TypeCache()
  let supplied: [AuditValues]
  /// One value of each type in the sample. It keeps the rules of its type, which a made one may not.
  private var donors: [ObjectIdentifier: LiveValue] = [:]

  init(supplied: [AuditValues], sample: LiveValue) {
    self.supplied = supplied
    for site in sample.sites(isLeaf: isSupplied) {
      for depth in 0...site.route.count {
        guard let part = sample[site.route.prefix(depth)], !LiveValue.holdsBareClosure(part.type)
        else { break }
        donors[ObjectIdentifier(part.type)] = donors[ObjectIdentifier(part.type)] ?? part
      }
    }
  }

  func isSupplied(_ path: String, _ type: Any.Type) -> Bool {
    supplied.contains { $0.path == path || $0.type == type }
  }

  private func given(_ path: String?, _ type: Any.Type) -> [LiveValue]? {
    let match =
      supplied.first { $0.path != nil && $0.path == path } ?? supplied.first { $0.type == type }
    guard let match else { return nil }
    return LiveValue.holdsBareClosure(type)
      ? [] : match.values.compactMap { LiveValue($0, as: type) }
  }

  func alternatives(for site: Site) -> [LiveValue] {
    let current = site.value
    if let values = given(site.path, current.type) {
      let content = Snapshot(current.value).text
      return values.filter { Snapshot($0.value).text != content }
    }
    if let values = LeafValues.values(of: current.type, near: current.value) {
      return values.filter { $0.equals(current) != true }
    }
    if let entries = current.entries {
      return edits(of: entries, current.type).compactMap { LiveValue(current.type, entries: $0) }
    }
    if let idle = LiveValue(idleClosure: current.type, variant: 1) { return [idle] }
    guard let index = current.caseIndex, isOpen(current.type),
      case .enumeration(let cases) = current.layout
    else { return [] }
    return cases.indices.filter { $0 != index }.compactMap {
      make(current.type, case: $0, variant: 0, depth: 0)
    }
  }

  /// Grown, reordered, with one key changed, made long, shrunk and emptied.
  private func edits(of entries: [LiveEntry], _ type: Any.Type) -> [[LiveEntry]] {
    guard let kind = type as? any LiveCollection.Type else { return [] }
    func content(_ entry: LiveEntry) -> String { Snapshot((entry.key ?? entry.value).value).text }
    let present = entries.prefix(8).map(content)
    let made = (0..<Self.longList).lazy.compactMap { variant -> LiveEntry? in
      let key = kind.keyType.map { make($0, variant: variant, depth: 1) }
      guard let value = make(kind.elementType, variant: variant, depth: 1) ?? entries.first?.value,
        key.map({ $0 != nil }) ?? true
      else { return nil }
      return LiveEntry(key: key ?? nil, value: value)
    }
    var edits: [[LiveEntry]] = []
    if let new = made.prefix(10).first(where: { !present.contains(content($0)) })
      ?? (kind.isOrdered ? made.first : nil)
    {
      edits.append(entries + [new])
      if let last = entries.last, new.key != nil {
        edits.append(entries.dropLast() + [LiveEntry(key: new.key, value: last.value)])
      }
    }
    if kind.isOrdered, let first = entries.first, let last = entries.last,
      content(first) != content(last)
    {
      edits.append(entries.reversed())
    }
    if !edits.isEmpty {
      let more = longLists.value(for: type) { Array(made.dropFirst(10)) }
      edits += [entries + more.prefix(10), entries + more]
    }
    if !entries.isEmpty { edits.append(entries.dropLast()) }
    if entries.count > 1 { edits.append([]) }
    return edits
  }

  /// The donor with another id, or failing that other text, so that rows made from it can be told apart.
  private func relative(of donor: LiveValue, variant: Int) -> LiveValue? {
    let leaves = donor.sites(isLeaf: isSupplied).filter { !isSupplied($0.path, $0.value.type) }
    guard
      let site = leaves.first(where: { $0.path == "id" })
        ?? leaves.first(where: { $0.value.type == String.self }),
      let new = LeafValues.numbered(site.value.type, variant)
    else { return nil }
    return donor.replacing(site.route[...], with: new)
  }

  private func isOpen(_ type: Any.Type) -> Bool {
    !TypeFacts.of(type).isSystem || TypeFacts.of(type).name.hasPrefix("Optional<")
  }

  private func make(_ type: Any.Type, variant: Int, depth: Int) -> LiveValue? {
    let donor = donors[ObjectIdentifier(type)]
    if let values = given(nil, type) {
      return values.isEmpty ? nil : values[variant % values.count]
    }
    if let numbered = LeafValues.numbered(type, variant) { return numbered }
    if let values = LeafValues.values(of: type)?.prefix(3) {
      return values.isEmpty ? donor : values[variant % values.count]
    }
    if let donor, donor.ownFields != nil, let made = relative(of: donor, variant: variant) {
      return made
    }
    if let empty = LiveValue(type, entries: []) { return empty }
    if let idle = LiveValue(idleClosure: type, variant: 0) { return idle }
    if depth < 8, isOpen(type), case .enumeration(let cases) = Layout.of(type) {
      // Cases without payloads come last in the layout, and are the ones that end a recursion.
      if let value = cases.indices.reversed().lazy.compactMap({
        make(type, case: $0, variant: variant, depth: depth)
      }).first {
        return value
      }
    }
    if depth < 8, let fields = LiveValue.ownFields(of: type) {
      var values: [LiveValue] = []
      for field in fields {
        guard field.wrapper == nil, let value = make(field.type, variant: variant, depth: depth + 1)
        else { break }
        values.append(value)
      }
      if let value = LiveValue(type, fields: values) { return value }
    }
    return donor
  }

  private func make(_ type: Any.Type, case index: Int, variant: Int, depth: Int) -> LiveValue? {
    guard case .enumeration(let cases) = Layout.of(type) else { return nil }
    return LiveValue(
      type, case: index,
      payload: cases[index].payload.flatMap { make($0, variant: variant, depth: depth + 1) })
  }
}
