/// A view whose state was thrown away while its match was built in the same place.
package struct Reset {
  package let destroyed: Lineage
  package let built: Lineage
}

/// Pairs the deaths of an update with its births.
struct ResetFinder {
  /// Where a view is with the keys erased, and a digest of the rows that it is in.
  private struct Position: Hashable {
    let survivor: Identity
    var steps: [Int] = []
  }

  let interpreter: Interpreter
  let identities: IdentityTable

  func resets(in update: Update) -> [Reset] {
    guard !update.deaths.isEmpty, !update.births.isEmpty else { return [] }
    let isWritten = { (view: Lineage) in
      view.builtIn == nil && interpreter.program.types[view.type].isWritten
    }
    var births = Dictionary(grouping: update.births.filter(isWritten).reversed(), by: place)
    return update.deaths.filter(isWritten).compactMap { death in
      let place = place(of: death)
      guard let index = births[place]?.lastIndex(where: { rowsAgree(death, $0) }),
        let birth = births[place]?.remove(at: index)
      else { return nil }
      return Reset(destroyed: death, built: birth)
    }
  }

  private func place(of lineage: Lineage) -> Position {
    var place = Position(survivor: lineage.survivor)
    var positions: [Int] = []
    for view in lineage.chain {
      let type = interpreter.program.types[view.type]
      // Where a modifier puts its content says nothing about which view that is.
      if type.isPlaceholder { continue }
      positions += identities.components(of: view.context.path).filter { $0.kind == .position }.map(
        \.value)
      if type.role == .modifier, view !== lineage { continue }
      // A lone view has no position, and is where the first of several would be.
      while positions.last == 0 { positions.removeLast() }
      place.steps += [-1 - view.type.number] + positions
      positions = []
    }
    var digest = StableHash()
    for value in rowValues(of: lineage) { combine(value, into: &digest, depth: 0) }
    place.steps.append(Int(truncatingIfNeeded: digest.value))
    return place
  }

  func rowsAgree(_ first: Lineage, _ second: Lineage) -> Bool {
    var sameness = Sameness(in: interpreter)
    return sameness.holds(rowValues(of: first), rowValues(of: second))
  }

  /// The elements of the enclosing rows, without their ids. An element that is its own id is
  /// kept whole: with nothing left, any row would match any other.
  private func rowValues(of lineage: Lineage) -> [Value] {
    var values: [Value] = []
    for view in sequence(first: lineage, next: \.parent) {
      guard let innermost = view.context.row else { continue }
      for row in sequence(first: innermost, next: \.outer) {
        var parts = [row.element]
        if case .record(let record) = row.element { parts = record.fields }
        if case .object(let object) = row.element, !row.source.isKeyedBySelf,
          let type = interpreter.declaredType(of: row.element)
        {
          parts = type.fields.indices.map {
            interpreter.heap[Heap.address(ofProperty: $0, in: object)].value
          }
        }
        if let id = row.source.idField, id < parts.count { parts.remove(at: id) }
        values += parts
      }
    }
    return values
  }

  /// Shallow, since it only has to keep a long list from being searched for every row.
  private func combine(_ value: Value, into digest: inout StableHash, depth: Int) {
    switch value {
    case .int(let number), .enumeration(_, let number): digest.combine(number)
    case .object(let address): digest.combine(address.number)
    case .string(let text): digest.combine(text.hashValue)
    case .uuid(let bits): digest.combine(bits.hashValue)
    case .double(let number), .date(let number): digest.combine(number.bitPattern.hashValue)
    case .present(let wrapped): combine(wrapped, into: &digest, depth: depth)
    case .record(let record) where depth < 2:
      for field in record.fields { combine(field, into: &digest, depth: depth + 1) }
    default: break
    }
  }
}
