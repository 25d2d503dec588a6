/// `UserDefaults` and `@AppStorage`, which share one cell for each key.
package final class Defaults {
  private struct Entry {
    let address: Address
    /// What an `@AppStorage` gives while nothing is stored. Nil until one asks for the key.
    var fallback: Value?
    /// The `ObservableObject`s that have read it through an `@AppStorage` of their own.
    var objects: [Address] = []
  }

  private unowned let interpreter: Interpreter
  private var entries: [String: Entry] = [:]

  init(_ interpreter: Interpreter) {
    self.interpreter = interpreter
  }

  /// - Parameter field: The property that stands for the key, if this is its first use.
  private func entry(_ key: String, as field: FieldReference) -> Entry {
    if let known = entries[key] { return known }
    let stored = Entry(address: interpreter.makeLoneCell(for: field, holding: .absent))
    entries[key] = stored
    interpreter.heap[stored.address].isStoredDefault = true
    return stored
  }

  /// The cell of each key that has been used.
  package var cellsByKey: [String: Address] { entries.mapValues(\.address) }

  package func cell(forKey key: String) -> Address? { entries[key]?.address }

  /// The cell behind an `@AppStorage`.
  func cell(of storage: (key: FunctionIndex, field: FieldReference), startingAt initial: Value)
    throws
    -> Address
  {
    let key = try interpreter.call(storage.key, [], at: interpreter.callOrigin).asString
    let stored = entry(key, as: storage.field)
    guard stored.fallback == nil else { return stored.address }
    entries[key]?.fallback = initial
    interpreter.heap[stored.address].value = try interpreter.conform(
      interpreter.heap[stored.address].value.isAbsent
        ? initial : interpreter.heap[stored.address].value,
      to: interpreter.program[storage.field].type)
    return stored.address
  }

  func read(_ key: Code, as field: FieldReference) throws -> Value {
    let name = try interpreter.evaluate(key).asString
    let address = entry(name, as: field).address
    let value = interpreter.heap[address].value
    interpreter.body?.reads.append(Read(address: address, value: value, way: .throughDefaults))
    // An app may have stored anything on an earlier day.
    guard value.isAbsent, name != Frameworks.today, !interpreter.outside.isFreshInstall else {
      return value
    }
    return try interpreter.outside.supply(Term(name), as: .unknown) ?? value
  }

  /// What an `@AppStorage` of an object gives. It is no more tracked than a read of `UserDefaults`,
  /// but an `ObservableObject` announces each change to it.
  func read(_ key: Code, as field: FieldReference, of object: Value, default fallback: Value) throws
    -> Value
  {
    let name = try interpreter.evaluate(key).asString
    let stored = entry(name, as: field)
    // What an oracle reads, or a trial that is then undone, must leave no mark on the run.
    if interpreter.journal == nil, interpreter.body?.isReplay != true,
      case .object(let header) = object, !stored.objects.contains(header),
      interpreter.declaredType(of: object)?.tracking == .observableObject
    {
      entries[name]?.objects.append(header)
    }
    let value = interpreter.heap[stored.address].value
    interpreter.body?.reads.append(
      Read(address: stored.address, value: value, way: .throughDefaults))
    return value.isAbsent ? fallback : value
  }

  func willChange(_ address: Address) throws {
    for object in entries.values.first(where: { $0.address == address })?.objects ?? [] {
      try interpreter.subscriptions.announce(.object(object))
    }
  }

  func write(_ value: Value, _ key: Code, as field: FieldReference, at origin: Origin) throws {
    let stored = entry(try interpreter.evaluate(key).asString, as: field)
    var new = value
    if let fallback = stored.fallback {
      new =
        value.isAbsent
        ? fallback : try interpreter.conform(value, to: interpreter.dynamicType(of: fallback))
    }
    try interpreter.store(new, at: Location(root: stored.address), isInPlace: false, at: origin)
  }
}
