import DiffModel

// Making the value that a step stores.
extension AppRun {

  private func generate(_ type: ValueType, named name: String) throws -> Value {
    generated += 1
    if case .optional(let wrapped) = type { return .present(try generate(wrapped, named: name)) }
    return try interpreter.outside.generate(
      type, named: name, key: StableHash.mix(generated))
  }

  func vary(
    _ old: Value, of written: ValueType, named name: String, by variation: Variation
  ) throws -> Value {
    let type =
      program.isAbstract(written) && !written.withoutOptionals.isOpaque
      ? interpreter.dynamicType(of: old) : written
    if case .optional(let wrapped) = type, variation != .empty {
      guard case .present(let inner) = old else {
        let made = try generate(wrapped, named: name)
        return .present((try? vary(made, of: wrapped, named: name, by: variation)) ?? made)
      }
      return .present(try vary(inner, of: wrapped, named: name, by: variation))
    }
    let new = try candidate(for: old, of: type, named: name, by: variation)
    guard !interpreter.areSame(old, new) else { throw NotPossible() }
    return new
  }

  private func candidate(
    for old: Value, of type: ValueType, named name: String, by variation: Variation
  ) throws -> Value {
    switch (variation, old) {
    case (.bool(let flag), .bool): return .bool(flag)
    case (.int(let number), .int): return .int(number)
    case (.double(let number), .double): return .double(number)
    case (.string(let text), .string): return .string(text)
    case (.empty, .present): return .absent
    case (.empty, .array): return .list([])
    case (.empty, .string): return .string("")
    case (.enumCase(let name), _):
      guard let info = program.info(of: type), let index = info.cases.firstIndex(of: name) else {
        throw NotPossible()
      }
      return try enumCase(index, of: info, as: type)
    case (.dropFirst, .array(let array)): return .list(Array(array.elements.dropFirst()))
    case (.reverse, .array(let array)): return .list(array.elements.reversed())
    case (.append, .array(let array)), (.prepend, .array(let array)), (.other, .array(let array)):
      var new = try generate(type.element ?? .unknown, named: name)
      // An element may be its own id, so one that is there already will not do.
      if case .int = new { new = .int((array.elements.map(\.asInt).max() ?? 0) &+ 1) }
      guard !array.elements.contains(where: { interpreter.areSame($0, new) }) else {
        throw NotPossible()
      }
      return .list(variation == .prepend ? [new] + array.elements : array.elements + [new])
    case (.other, .bool(let flag)): return .bool(!flag)
    case (.other(let turn), .int(let number)):
      return .int(turn == 0 ? number &+ 1 : number == 0 ? 1_000 : 0)
    case (.other(let turn), .double(let number)):
      return .double(turn == 0 ? number + 1 : number == 0 ? 1_000 : 0)
    case (.other(let turn), .string(let text)): return .string(turn == 0 ? "new " + text : "")
    case (.other, .date(let seconds)): return .date(seconds + 40_000_000)
    case (.other(let turn), _):
      guard let info = program.info(of: type), info.kind == .enumeration, !info.cases.isEmpty else {
        return try generate(type, named: name)
      }
      var current = 0
      if case .enumeration(_, let index) = old { current = index }
      if case .record(let record) = old { current = record.fields[0].asInt }
      guard turn + 1 < info.cases.count else { throw NotPossible() }
      return try enumCase((current + 1 + turn) % info.cases.count, of: info, as: type)
    default: throw NotPossible()
    }
  }

  private func enumCase(_ index: Int, of info: TypeInfo, as type: ValueType) throws -> Value {
    guard !info.payloads.isEmpty else { return .enumeration(type: info.index, index: index) }
    return try interpreter.makeCase(index, of: info) {
      try generate(program.type(of: info.fields[$0], in: type), named: info.cases[index])
    }
  }
}
