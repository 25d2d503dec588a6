import DiffModel

/// Values to try for a type or a field that an audit cannot vary by itself, or should not.
public struct AuditValues {
  let path: String?
  let type: Any.Type?
  let values: [Any]

  /// For every place of this type.
  public static func type<Value>(_ values: [Value]) -> AuditValues {
    AuditValues(path: nil, type: Value.self, values: values)
  }

  /// For one field, by its path in the report.
  public static func field<Value>(_ path: String, _ values: [Value]) -> AuditValues {
    AuditValues(path: path, type: nil, values: values)
  }
}

/// Finds other values for a site, making them from nothing where the sample has none.
struct Alternatives {
  let supplied: [AuditValues]
  /// One value of each type in the sample, for the types that cannot be made.
  var donors: [ObjectIdentifier: LiveValue] = [:]

  func isSupplied(_ path: String, _ type: Any.Type) -> Bool {
    supplied.contains { $0.path == path || $0.type == type }
  }

  private func given(_ path: String?, _ type: Any.Type) -> [LiveValue]? {
    let match =
      supplied.first { $0.path != nil && $0.path == path } ?? supplied.first { $0.type == type }
    return match?.values.compactMap { LiveValue($0, as: type) }
  }

  func alternatives(for site: Site) -> [LiveValue] {
    let current = site.value
    if let values = given(site.path, current.type) {
      let content = Snapshot(current.value).text
      if case .function = current.layout { return values }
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

  /// Grown, shrunk, emptied, reordered, and with one key changed.
  private func edits(of entries: [LiveEntry], _ type: Any.Type) -> [[LiveEntry]] {
    guard let kind = type as? any LiveCollection.Type else { return [] }
    func content(_ entry: LiveEntry) -> String { Snapshot((entry.key ?? entry.value).value).text }
    let present = entries.prefix(8).map(content)
    let made = (0..<4).lazy.compactMap { variant -> LiveEntry? in
      let key = kind.keyType.map { make($0, variant: variant, depth: 1) }
      guard let value = make(kind.elementType, variant: variant, depth: 1) ?? entries.first?.value,
        key.map({ $0 != nil }) ?? true
      else { return nil }
      return LiveEntry(key: key ?? nil, value: value)
    }
    var edits: [[LiveEntry]] = []
    if let new = made.first(where: { !present.contains(content($0)) })
      ?? (kind.isOrdered ? made.first : nil)
    {
      edits.append(entries + [new])
      if let last = entries.last, new.key != nil {
        edits.append(entries.dropLast() + [LiveEntry(key: new.key, value: last.value)])
      }
    }
    if !entries.isEmpty { edits.append(entries.dropLast()) }
    if entries.count > 1 { edits.append([]) }
    if kind.isOrdered, let first = entries.first, let last = entries.last,
      content(first) != content(last)
    {
      edits.append(entries.reversed())
    }
    return edits
  }

  private func isOpen(_ type: Any.Type) -> Bool {
    !TypeFacts.of(type).isSystem || TypeFacts.of(type).name.hasPrefix("Optional<")
  }

  private func make(_ type: Any.Type, variant: Int, depth: Int) -> LiveValue? {
    if let values = given(nil, type) ?? LeafValues.values(of: type) {
      return values.isEmpty ? nil : values[variant % values.count]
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
    return donors[ObjectIdentifier(type)]
  }

  private func make(_ type: Any.Type, case index: Int, variant: Int, depth: Int) -> LiveValue? {
    guard case .enumeration(let cases) = Layout.of(type) else { return nil }
    return LiveValue(
      type, case: index,
      payload: cases[index].payload.flatMap { make($0, variant: variant, depth: depth + 1) })
  }
}
