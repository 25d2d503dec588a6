// `UserDefaults` and `@AppStorage`, which share one cell for each key.
extension Interpreter {
  struct StoredDefault {
    let address: Address
    /// What an `@AppStorage` gives while nothing is stored. Nil until one asks for the key.
    var fallback: Value?
  }

  /// - Parameter field: The property that stands for the key, if this is its first use.
  func storedDefault(_ key: String, as field: FieldReference) -> StoredDefault {
    if let known = defaults[key] { return known }
    let stored = detached {
      let object = heap.end
      _ = makeObject(of: program.types[field.type], [.absent])
      return StoredDefault(address: Heap.address(ofProperty: 0, in: object))
    }
    defaults[key] = stored
    heap[stored.address].isStoredDefault = true
    return stored
  }

  /// The cell of each key that has been used.
  package var defaultsByKey: [String: Address] { defaults.mapValues(\.address) }

  /// The cell behind an `@AppStorage`.
  func appStorage(_ storage: (key: FunctionIndex, field: FieldReference), startingAt initial: Value)
    throws
    -> Address
  {
    let key = try call(storage.key, [], at: callOrigin).asString
    let stored = storedDefault(key, as: storage.field)
    guard stored.fallback == nil else { return stored.address }
    defaults[key]?.fallback = initial
    heap[stored.address].value = try conform(
      heap[stored.address].value.isAbsent ? initial : heap[stored.address].value,
      to: program[storage.field].type)
    return stored.address
  }

  func readDefault(_ key: Code, as field: FieldReference) throws -> Value {
    let name = try evaluate(key).asString
    let address = storedDefault(name, as: field).address
    let value = heap[address].value
    body?.reads.append(Read(address: address, value: value, way: .throughDefaults))
    // An app may have stored anything on an earlier day.
    return value.isAbsent && program.isApp ? .term(Term(name)) : value
  }

  func writeDefault(_ value: Value, _ key: Code, as field: FieldReference, at origin: Origin) throws
  {
    let stored = storedDefault(try evaluate(key).asString, as: field)
    var new = value
    if let fallback = stored.fallback {
      new = value.isAbsent ? fallback : try conform(value, to: dynamicType(of: fallback))
    }
    try store(new, at: Location(root: stored.address), isInPlace: false, at: origin)
  }
}
