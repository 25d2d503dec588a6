import DiffModel

// Looking inside the values that a view is given.
extension Interpreter {
  /// Structs are followed this deep.
  private static let deepestPart: Int = 4

  /// The closures that a value is or holds: in an optional, a struct, a stored view or a `Binding(get:set:)`.
  func closures(in value: Value) -> [Closure] { leaves(of: value).compactMap(\.asClosure) }

  fileprivate func leaves(of value: Value, depth: Int = 0) -> [Value] {
    let parts: [Value] =
      switch value {
      case .present(let wrapped): [wrapped]
      case .record(let record): record.fields
      case .array(let array): Array(array.elements.prefix(1))
      case .binding(let binding): accessors(of: binding).map { [$0.get, $0.set] } ?? []
      case .content(let content): content.values
      default: []
      }
    guard !parts.isEmpty, depth < Self.deepestPart else { return [value] }
    // Modifiers and stacks go deep, and hide nothing.
    let step = if case .content = value { 0 } else { 1 }
    return parts.flatMap { leaves(of: $0, depth: depth + step) }
  }

  /// The way to each property in which two structs differ. For any other value it is one empty way.
  func parts(differingFrom old: Value, in new: Value, depth: Int = 0) -> [[FieldInfo]] {
    guard case .record(let before)? = old.unwrapped, case .record(let after)? = new.unwrapped,
      before.type == after.type, depth < Self.deepestPart,
      case let type = program.types[after.type],
      type.isWritten, type.payloads.isEmpty
    else { return [[]] }
    let found = type.fields.enumerated().flatMap { index, field -> [[FieldInfo]] in
      let (first, second) = (before.fields[index], after.fields[index])
      guard !areSame(first, second) else { return [] }
      return parts(differingFrom: first, in: second, depth: depth + 1).map { [field] + $0 }
    }
    return found.isEmpty ? [[]] : found
  }
}

extension Simulation {
  /// An object in a value that a body has made in the latest step.
  func objectJustMade(in value: Value) -> Address? {
    for case .object(let object) in interpreter.leaves(of: value)
    where object >= update.firstNewCell && interpreter.birthplaces[object] != nil {
      return object
    }
    return nil
  }
}

extension [FieldInfo] {
  /// As in `'card.rank'`.
  var quoted: String { "'\(map(\.name).joined(separator: "."))'" }
}

extension Program {
  func isCollection(_ type: ValueType) -> Bool {
    type.withoutOptionals.element != nil
      || info(of: type.withoutOptionals)?.standard?.isKeyed == true
  }
}
