// Reading and writing cells, directly and through bindings.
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
    let firstOwnCell: Address
    var entries: [(address: Address, old: Value)] = []
  }

  /// Runs `work`, then undoes its writes. What it allocated stays readable.
  ///
  /// Each sandbox draws the same fresh values, and none that the engine will draw.
  package func sandboxed<Output>(_ work: () throws -> Output) rethrows -> Output {
    let saved = (writes, printed, draws, journal)
    (writes, printed, journal) = ([], [], Journal(firstOwnCell: heap.count))
    draws += 1 << 30
    defer {
      for (address, old) in (journal?.entries ?? []).reversed() { heap[address].value = old }
      (writes, printed, draws, journal) = saved
    }
    return try work()
  }

  package func field(of cell: Cell) -> FieldInfo {
    program.types[Int(cell.type)].fields[Int(cell.field)]
  }

  func read(_ address: Address, isThroughBinding: Bool = false) -> Value {
    let cell = heap[address]
    guard let body, cell.kind != .constant, cell.kind != .detached else { return cell.value }
    // A read through a binding subscribes where a plain one may not, so it is logged apart.
    let reader = isThroughBinding ? -bodyCount : bodyCount
    if cell.lastReader != reader, cell.lastReader != -bodyCount {
      heap[address].lastReader = reader
      body.reads.append(
        Read(address: address, value: cell.value, isThroughBinding: isThroughBinding))
    }
    return cell.value
  }

  func readWrapped(_ reference: FieldReference, of view: Record, at origin: Origin) throws -> Value
  {
    let stored = view.fields[reference.index]
    if case .cell(let address) = stored { return read(address) }
    // The rest but the binding is what a wrapper gives off screen, as inside a `==`.
    let field = program.types[reference.type].fields[reference.index]
    switch (field.wrapper, stored) {
    case (.binding, _): return try readBinding(stored, at: origin)
    case (.stateObject, .closure): return try call(stored, [], at: origin)
    case (.environment, .void): return try environmentValue(for: field, provided: nil)
    default: return stored
    }
  }

  func project(_ value: Value, _ projection: Projection, at origin: Origin) throws -> Value {
    switch (projection, value) {
    case (.field(let index), .record(let record)):
      return record.fields[index]
    case (.element(let index), .array(let array)):
      try checkIndex(index, below: array.elements.count, of: array.elements.count, at: origin)
      return array.elements[index]
    case (.wrapped, _):
      return try unwrap(value, forcedAt: origin)
    case (.property(let index), .object(let object)):
      return read(Heap.address(ofProperty: index, in: object), isThroughBinding: !takesSnapshots)
    default: throw Self.unset
    }
  }

  func checkIndex(_ index: Int, below bound: Int, of count: Int, at origin: Origin) throws {
    guard index < 0 || index >= bound else { return }
    throw Diagnostic("index \(index) is out of range for \(count.counting("element"))", at: origin)
  }

  // MARK: Bindings

  func makeBinding(_ code: Code) throws -> BindingValue {
    func binding(to address: Address) -> BindingValue {
      BindingValue(Location(root: address), snapshot: takesSnapshots ? read(address) : nil)
    }
    func binding(into outer: Code, _ projection: Projection, at origin: Origin) throws
      -> BindingValue
    {
      guard case .binding(let outer) = try evaluate(outer) else { throw Self.unset }
      var location = outer.location
      location.path.append(projection)
      try spend(location.path.count, at: origin)
      return BindingValue(
        location, snapshot: try outer.snapshot.map { try project($0, projection, at: origin) })
    }
    switch code {
    case .bindState(let view, let field):
      let stored = try record(view).fields[field.index]
      if case .cell(let address) = stored { return binding(to: address) }
      return binding(to: heap.allocate(stored, .detached))
    case .bindProperty(let object, let field):
      return binding(to: try address(of: field.index, in: object))
    case .bindConstant(let code, let site):
      // Its location is new each time, like an object.
      let value = try evaluate(code)
      guard
        case .cell(let address) = remember(
          .cell(heap.allocate(value, .detached)), from: [value], site: site)
      else { throw Self.unset }
      return binding(to: address)
    case .bindInside(let outer, let field):
      let projection: Projection =
        program.types[field.type].isClass ? .property(field.index) : .field(field.index)
      return try binding(into: outer, projection, at: callOrigin)
    case .bindElement(let outer, let index, let origin):
      return try binding(into: outer, .element(try evaluate(index).asInt), at: origin)
    default: throw Self.unset
    }
  }

  func readBinding(_ value: Value, at origin: Origin) throws -> Value {
    guard case .binding(let binding) = value else { throw Self.unset }
    if let snapshot = binding.snapshot, !isInAction { return snapshot }
    let root = read(binding.location.root, isThroughBinding: true)
    return try binding.location.path.reduce(root) { try project($0, $1, at: origin) }
  }

  // MARK: Writing

  /// The cell that `target` is in, and the way down to it through value types alone.
  private func locate(_ target: Code, at origin: Origin) throws -> Location {
    func inside(_ base: Code, _ projection: () throws -> Projection) throws -> Location {
      var location = try locate(base, at: origin)
      location.path.append(try projection())
      return location
    }
    switch target {
    case .variable(let slot): return Location(root: address(inSlot: slot))
    case .property(let object, let field):
      return Location(root: try address(of: field.index, in: object))
    case .bound(let binding, _): return try locate(stored: try evaluate(binding), at: origin)
    case .wrapped(let view, let field, _):
      return try locate(stored: try record(view).fields[field.index], at: origin)
    case .field(let base, let field): return try inside(base) { .field(field.index) }
    case .element(let base, let index, _):
      return try inside(base) { .element(try evaluate(index).asInt) }
    case .unwrap(let base, let forcedAt):
      var location = try locate(base, at: origin)
      _ = try unwrap(try value(at: location, at: origin), forcedAt: forcedAt)
      location.path.append(.wrapped)
      return location
    default: throw Self.unset
    }
  }

  func locate(stored: Value, at origin: Origin) throws -> Location {
    if case .cell(let address) = stored { return Location(root: address) }
    guard case .binding(let binding) = stored else {
      return Location(root: heap.allocate(stored, .detached))
    }
    var location = Location(root: binding.location.root)
    for projection in binding.location.path {
      if case .property(let field) = projection,
        case .object(let object) = try value(at: location, at: origin)
      {
        location = Location(root: Heap.address(ofProperty: field, in: object))
      } else {
        location.path.append(projection)
      }
    }
    return location
  }

  private func value(at location: Location, at origin: Origin) throws -> Value {
    try location.path.reduce(heap[location.root].value) { try project($0, $1, at: origin) }
  }

  func assign(_ code: Code, to target: Code, at origin: Origin) throws {
    let location = try locate(target, at: origin)
    try store(try evaluate(code), at: location, isInPlace: !location.path.isEmpty, at: origin)
  }

  func mutate(_ target: Code, by mutation: Mutation, _ arguments: [Code], at origin: Origin) throws
    -> Value
  {
    let location = try locate(target, at: origin)
    let arguments = try evaluate(arguments)
    var value = try value(at: location, at: origin)
    let result = try apply(mutation, to: &value, arguments, at: origin)
    try store(value, at: location, isInPlace: true, at: origin)
    return result
  }

  func initialize(_ field: Int, of this: Value, to value: Value) {
    if case .object(let object) = this {
      heap[Heap.address(ofProperty: field, in: object)].value = value
    } else if case .cell(let address) = this, case .record(let record) = heap[address].value {
      heap[address].value = .record(record.replacing(field, with: value))
    }
  }

  private func store(_ value: Value, at location: Location, isInPlace: Bool, at origin: Origin)
    throws
  {
    let address = location.root
    let cell = heap[address]
    if cell.kind == .detached { return }
    let new = try replacing(location.path[...], in: cell.value, with: value, at: origin)
    if cell.kind != .local {
      if let body { try body.noteWrite(to: address, field(of: cell), kind: cell.kind, at: origin) }
      let isCompared = cell.kind == .state || (cell.kind == .observable && !isInPlace)
      let leavesEqual =
        isCompared && body == nil && program.isEquatable(field(of: cell).type)
        ? try areEqual(cell.value, new, at: origin) : nil
      writes.append(
        Write(
          address: address, old: cell.value, new: new, isInPlace: isInPlace,
          leavesEqual: leavesEqual))
    }
    if address < journal?.firstOwnCell ?? 0 { journal?.entries.append((address, cell.value)) }
    heap[address].value = new
  }

  private func replacing(
    _ path: ArraySlice<Projection>, in whole: Value, with value: Value, at origin: Origin
  ) throws -> Value {
    guard let first = path.first else { return value }
    let part = try replacing(
      path.dropFirst(), in: try project(whole, first, at: origin), with: value, at: origin)
    switch (first, whole) {
    case (.field(let index), .record(let record)):
      try spend(record.fields.count, at: origin)
      return .record(record.replacing(index, with: part))
    case (.element(let index), .array(let array)):
      try spend(array.elements.count, at: origin)
      var elements = array.elements
      elements[index] = part
      return .list(elements)
    default: return .present(part)
    }
  }
}
