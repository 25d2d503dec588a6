import DiffModel

/// A place inside a value that can be given another.
struct Site {
  enum Move {
    case field(Layout.Field)
    case payload(Int)
    case entry(Int)
    /// Into an existential.
    case concrete
  }

  /// As in `items[].title`.
  let path: String
  let route: [Move]
  let value: LiveValue
  /// False if it is a `let`.
  let isMutable: Bool
}

extension LiveValue {
  var collection: (any LiveCollection)? {
    type is any LiveCollection.Type ? value as? any LiveCollection : nil
  }

  /// A set's and a dictionary's are sorted, since their own order changes between processes.
  var entries: [LiveEntry]? {
    guard let collection else { return nil }
    if Swift.type(of: collection).isOrdered { return collection.entries }
    return collection.entries.map { (Snapshot(($0.key ?? $0.value).value).text, $0) }.sorted {
      $0.0 < $1.0
    }.map(\.1)
  }

  init?(_ type: Any.Type, entries: [LiveEntry]) {
    guard let kind = type as? any LiveCollection.Type else { return nil }
    self.init(kind.init(entries: entries), as: type)
  }

  /// The fields of one of the user's own types, but for state and what a macro adds.
  var ownFields: [Layout.Field]? { Self.ownFields(of: type) }

  static func ownFields(of type: Any.Type) -> [Layout.Field]? {
    switch Layout.of(type) {
    case .record(let fields), .object(let fields): TypeFacts.of(type).isWhollyUsers ? fields : nil
    default: nil
    }
  }

  /// A closure is called in one way from a field of its own type, and in another from a generic one.
  /// Reflection cannot tell which a field is, so a closure is never moved from one place to another.
  static func holdsBareClosure(_ type: Any.Type) -> Bool {
    let name = TypeFacts.of(type).name
    switch Layout.of(type) {
    case .function: return true
    case .record(let fields):
      return name.hasPrefix("(") && fields.contains { holdsBareClosure($0.type) }
    case .enumeration(let cases):
      return name.hasPrefix("Optional<")
        && cases.compactMap(\.payload).contains(where: holdsBareClosure)
    case .object, .existential, .opaque: return false
    }
  }

  /// The value at the end of a route; nil if this value has no such place.
  subscript(route: ArraySlice<Site.Move>) -> LiveValue? {
    route.reduce(Optional(self)) { $0?.moved(by: $1) }
  }

  func moved(by move: Site.Move) -> LiveValue? {
    switch move {
    case .field(let field):
      ownFields?.contains {
        $0.name == field.name && $0.type == field.type && $0.offset == field.offset
      } == true ? self[field] : nil
    case .payload(let index): caseIndex == index ? payload : nil
    case .entry(let index): entries?.dropFirst(index).first?.value
    case .concrete: concrete
    }
  }

  /// A copy with another value at the end of `route`; nil if this value has no such place.
  func replacing(_ route: ArraySlice<Site.Move>, with new: LiveValue) -> LiveValue? {
    guard let move = route.first else { return new.type == type ? new : nil }
    guard let part = moved(by: move)?.replacing(route.dropFirst(), with: new) else { return nil }
    switch move {
    case .field(let field): return setting(field, to: part)
    case .payload(let index): return LiveValue(type, case: index, payload: part)
    case .concrete: return LiveValue(part.value, as: type)
    case .entry(let index):
      guard var entries else { return nil }
      entries[index].value = part
      return LiveValue(type, entries: entries)
    }
  }

  /// Every leaf, enum, optional and collection in the value, outermost first.
  ///
  /// - Parameter isLeaf: Whether values are supplied for a place, so that it is not taken apart.
  func sites(isLeaf: (String, Any.Type) -> Bool) -> [Site] {
    var sites: [Site] = []
    func visit(
      _ value: LiveValue, _ path: String, _ route: [Site.Move], isMutable: Bool,
      inside: [ObjectIdentifier]
    ) {
      let site = Site(path: path, route: route, value: value, isMutable: isMutable)
      let facts = TypeFacts.of(value.type)
      // A recursive type is followed into itself once, which shows whether `==` follows it too.
      guard facts.isSystem || inside.count(where: { $0 == ObjectIdentifier(value.type) }) < 2,
        route.count < 24
      else { return }
      let inside = inside + [ObjectIdentifier(value.type)]
      func descend(
        _ move: Site.Move, _ part: LiveValue?, _ path: String, isMutable: Bool = isMutable
      ) {
        if let part { visit(part, path, route + [move], isMutable: isMutable, inside: inside) }
      }
      func joined(_ name: String) -> String { path.isEmpty ? name : "\(path).\(name)" }
      if isLeaf(path, value.type) || LeafValues.covers(value.type) { return sites.append(site) }
      if let entries = value.entries {
        sites.append(site)
        // The ends, since a `==` may look at the first element alone.
        for index in entries.indices where index < 2 || index == entries.count - 1 {
          descend(.entry(index), entries[index].value, path + "[]")
        }
      } else if value.concrete.type != value.type {
        descend(.concrete, value.concrete, path)
      } else if let fields = value.ownFields {
        for field in fields
        where field.wrapper != .state && field.wrapper != .other && !field.name.hasPrefix("_$")
          && !field.name.hasPrefix("$")
        {
          guard field.isStrong, field.isReadable, field.wrapper == nil else {
            sites.append(
              Site(
                path: joined(field.label), route: [], value: LiveValue(Unreachable()),
                isMutable: field.isMutable))
            continue
          }
          descend(.field(field), value[field], joined(field.label), isMutable: field.isMutable)
        }
      } else if case .enumeration(let cases) = value.layout,
        !facts.isSystem || facts.name.hasPrefix("Optional<"), let index = value.caseIndex
      {
        if cases.count > 1 { sites.append(site) }
        descend(.payload(index), value.payload, facts.isSystem ? path : joined(cases[index].name))
      } else {
        sites.append(site)
      }
    }
    visit(self, "", [], isMutable: true, inside: [])
    return sites
  }
}

/// Stands for a weak reference, a wrapper or a field that cannot be read, which is reported and left as it is.
struct Unreachable {}
