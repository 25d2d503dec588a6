// Reading cells, and sandboxes in which writing them leaves no trace.
extension Interpreter {
  /// A stored property of a struct or an object, looked at without counting as a read.
  package func property(_ index: Int, of value: Value) -> Value {
    switch value {
    case .record(let record): record.fields[index]
    case .object(let object): heap[Heap.address(ofProperty: index, in: object)].value
    default: .void
    }
  }

  /// The old values of the cells that a sandbox has written.
  struct Journal {
    /// Cells from here on were allocated inside the sandbox.
    var firstOwnCell: Address
    var entries: [(address: Address, old: Value)] = []
  }

  /// Runs `work`, then undoes its writes. What it allocated stays readable.
  ///
  /// Each sandbox draws the same fresh values, and none that the engine will draw.
  package func sandboxed<Output>(_ work: () throws -> Output) rethrows -> Output {
    let saved = (
      writes, printed, freshness.draws, journal, tasks, frameworkState, heap.dropped
    )
    writes = []
    printed = []
    journal = Journal(firstOwnCell: heap.end)
    tasks = []
    freshness.draws += 1 << 30
    defer {
      for (address, old) in (journal?.entries ?? []).reversed() { heap[address].value = old }
      (writes, printed, freshness.draws, journal, tasks, frameworkState, heap.dropped) = saved
    }
    return try work()
  }

  /// Runs `work` on the heap as it was at an earlier time, in a sandbox.
  package func looking<Output>(at earlier: Heap, _ work: () throws -> Output) rethrows -> Output {
    let current = (heap, self.work)
    (heap, self.work) = (earlier, 0)
    defer { (heap, self.work) = current }
    return try sandboxed(work)
  }

  /// Changes a cell without telling anyone. A sandbox still undoes it.
  package func overwrite(_ address: Address, with value: Value) {
    if address < journal?.firstOwnCell ?? .min {
      journal?.entries.append((address, heap[address].value))
    }
    heap[address].value = value
  }

  package func field(of cell: Cell) -> FieldInfo {
    cell.kind == .header
      ? .announcement(of: cell.type) : program.types[cell.type].fields[Int(cell.field)]
  }

  func read(_ address: Address, isThroughBinding: Bool = false) -> Value {
    let cell = heap[address]
    guard cell.kind != .constant, cell.kind != .detached, cell.kind != .local else {
      return cell.value
    }
    if trackedReads != nil, cell.kind == .observable { trackedReads?.insert(address) }
    guard let body else {
      if address < trial?.firstOwnCell ?? .min { trial?.touchedOthers = true }
      return cell.value
    }
    if !body.unreadFetches.isEmpty { body.unreadFetches.removeAll { $0 == address } }
    // A read through a binding subscribes where a plain one may not, so it is logged apart.
    let reader = isThroughBinding ? -bodyCount : bodyCount
    if cell.lastReader != reader, cell.lastReader != -bodyCount {
      heap[address].lastReader = reader
      let way: Read.Way =
        isThroughBinding ? .throughBinding : body.isInPresentation ? .inPresentation : .direct
      body.reads.append(Read(address: address, value: cell.value, way: way))
    }
    return cell.value
  }

  func readWrapped(_ reference: FieldReference, of view: Record, at origin: Origin) throws -> Value
  {
    let stored = view.fields[reference.index]
    if case .cell(let address) = stored {
      guard let body, body.isInPresentation, let old = body.lag[address] else {
        return read(address)
      }
      body.reads.append(Read(address: address, value: old, way: .inPresentation))
      return old
    }
    // The rest but the binding is what a wrapper gives off screen, as inside a `==`.
    let field = program.types[reference.type].fields[reference.index]
    switch (field.wrapper, stored) {
    case (.binding, _): return try readBinding(stored, at: origin)
    case (.stateObject, _), (.state, _): return try firstValue(stored, of: field)
    case (.environment, .void): return try environmentValue(for: field, provided: nil)
    default: return stored
    }
  }

  package func project(_ value: Value, _ projection: Projection, at origin: Origin) throws -> Value
  {
    switch (projection, value) {
    case (.field(let index), .record(let record)) where index < record.fields.count:
      return record.fields[index]
    case (.element(let index), .array(let array)):
      let offset = array.offset(of: index)
      try checkIndex(offset, below: array.elements.count, of: array.elements.count, at: origin)
      return array.elements[offset]
    case (.wrapped, _):
      return try unwrap(value, forcedAt: origin)
    case (.property(let index), .object(let object))
    where index < program.types[heap[object].type].fields.count:
      return read(Heap.address(ofProperty: index, in: object), isThroughBinding: !takesSnapshots)
    default: throw unset
    }
  }

  func checkIndex(_ index: Int, below bound: Int, of count: Int, at origin: Origin) throws {
    guard index < 0 || index >= bound else { return }
    throw Diagnostic(
      "index \(index) is out of range for \(count.counting("element"))", at: origin,
      kind: .missingValue)
  }

}
