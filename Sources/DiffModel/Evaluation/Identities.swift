/// Which view a view is: its parent, its path in the parent's body, and its type.
package struct Identity: Hashable {
  package let index: Int
}

/// The way from the top of a body to one view or primitive in it.
package struct BodyPath: Hashable {
  package let index: Int

  static let top: BodyPath = BodyPath(index: 0)
}

/// One position or key on the way to something in a body.
package struct PathComponent: Equatable {
  package enum Kind: Int32 {
    case position, effect
    // The rest are keys.
    case branch, id, row, occurrence, erasedType
  }

  package let kind: Kind
  package let value: Int
  /// Where a branch or an id is written. It is no part of the path.
  var origin: Origin = .generated
}

/// Numbers every path and identity, so that comparing two is comparing two integers.
///
/// It is a hash table of its own because `Dictionary`'s keyed hash was most of the cost of a render.
package final class IdentityTable {
  private struct Entry: Equatable {
    let parent: Int32
    /// A ``PathComponent/Kind``, or for an identity, -1 minus the view's type.
    let tag: Int32
    let value: Int

    var hash: Int {
      let place = UInt64(truncatingIfNeeded: Int(parent) << 32 ^ Int(tag)) &* 0x9E37_79B9_7F4A_7C15
      return Int(truncatingIfNeeded: StableHash.mix(place &+ UInt64(truncatingIfNeeded: value)))
    }
  }

  @exclusivity(unchecked) private var entries: [Entry] = [Entry(parent: -1, tag: 0, value: 0)]
  /// Indices in `entries`; 0 marks a free bucket.
  @exclusivity(unchecked) private var buckets: [Int32] = Array(repeating: 0, count: 128)

  func path(_ parent: BodyPath, _ component: PathComponent) -> BodyPath {
    let entry = Entry(
      parent: Int32(parent.index), tag: component.kind.rawValue, value: component.value)
    return BodyPath(index: intern(entry))
  }

  func identity(of type: TypeIndex, at path: BodyPath, in parent: Identity?) -> Identity {
    let entry = Entry(
      parent: Int32(parent?.index ?? 0), tag: Int32(-1 - type.number), value: path.index)
    return Identity(index: intern(entry))
  }

  /// The view that one is directly inside. Nil for the root.
  func parent(of identity: Identity) -> Identity? {
    let parent = Int(entries[identity.index].parent)
    return parent > 0 ? Identity(index: parent) : nil
  }

  func type(of identity: Identity) -> TypeIndex { TypeIndex(Int(-1 - entries[identity.index].tag)) }

  /// The type of the view that has an identity, and then of each view that it is inside.
  func types(of identity: Identity) -> some Sequence<TypeIndex> {
    sequence(first: identity, next: parent).map(type)
  }

  /// A number for where in the source a view is made. The rows of one list all have the same.
  package func site(of identity: Identity) -> UInt64 {
    var site: UInt64 = 0
    var entry = entries[identity.index]
    while entry.parent >= 0 {
      let path = components(of: BodyPath(index: entry.value))
      for part in path where part.kind == .position || part.kind == .branch {
        site = StableHash.mix(site &+ UInt64(truncatingIfNeeded: part.value))
      }
      site = StableHash.mix(site &+ UInt64(truncatingIfNeeded: entry.tag))
      entry = entries[Int(entry.parent)]
    }
    return site
  }

  /// Whether one path is another, or leads on from it.
  func path(_ path: BodyPath, isUnder prefix: BodyPath) -> Bool {
    sequence(first: path.index) { Int(self.entries[$0].parent) }.prefix { $0 >= 0 }.contains(
      prefix.index)
  }

  /// Outermost first.
  func components(of path: BodyPath) -> [PathComponent] {
    var components: [PathComponent] = []
    var entry = entries[path.index]
    while entry.parent >= 0, let kind = PathComponent.Kind(rawValue: entry.tag) {
      components.append(PathComponent(kind: kind, value: entry.value))
      entry = entries[Int(entry.parent)]
    }
    return components.reversed()
  }

  private func intern(_ entry: Entry) -> Int {
    let bucket = bucket(for: entry)
    if buckets[bucket] != 0 { return Int(buckets[bucket]) }
    buckets[bucket] = Int32(entries.count)
    entries.append(entry)
    if entries.count * 2 > buckets.count {
      buckets = Array(repeating: 0, count: buckets.count * 4)
      for index in entries.indices.dropFirst() {
        buckets[self.bucket(for: entries[index])] = Int32(index)
      }
    }
    return entries.count - 1
  }

  private func bucket(for entry: Entry) -> Int {
    let mask = buckets.count - 1
    var bucket = entry.hash & mask
    while buckets[bucket] != 0, entries[Int(buckets[bucket])] != entry {
      bucket = (bucket + 1) & mask
    }
    return bucket
  }
}
