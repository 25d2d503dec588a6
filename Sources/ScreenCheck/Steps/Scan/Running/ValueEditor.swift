import DiffModel

/// Makes the values that steps bring. A new one depends only on what it replaces, so a step brings the
/// same in a long walk as in a fresh run.
struct ValueEditor {
  struct Outcome {
    let whole: Value
    /// The part that changed, as it is now.
    let part: Value
  }

  let interpreter: Interpreter
  private var program: Program { interpreter.program }

  /// - Throws: ``AppRun/NotPossible`` if the value has no such part, or it would not change.
  func apply(_ edit: Edit, to whole: Value, of wholeType: ValueType, named wholeName: String) throws
    -> Outcome
  {
    var value: Value = whole
    var type: ValueType = wholeType
    var path: [Projection] = []
    for part in edit.path {
      while case .present(let wrapped) = value {
        value = wrapped
        type = type.parts.first ?? type
        path.append(.wrapped)
      }
      switch (part, value) {
      case (.element(let index), .array(let array)) where index < array.elements.count:
        value = array.elements[index]
        type = type.element ?? .unknown
        path.append(.element(index))
      case (.member(let member), _):
        guard let owner = interpreter.declaredType(of: value),
          let index = owner.fields.firstIndex(where: { $0.name == member })
        else { throw AppRun.NotPossible() }
        value = interpreter.property(index, of: value)
        type = program.type(of: owner.fields[index], in: type)
        path.append(owner.isClass ? .property(index) : .field(index))
      default: throw AppRun.NotPossible()
      }
    }
    let part = try vary(value, of: type, named: edit.member ?? wholeName, by: edit.variation)
    return Outcome(
      whole: try interpreter.replacing(path[...], in: whole, with: part, at: .generated), part: part
    )
  }

  private func generate(_ type: ValueType, named name: String, number: Int = 0) throws -> Value {
    if case .optional(let wrapped) = type {
      return .present(try generate(wrapped, named: name, number: number))
    }
    return try interpreter.outside.generate(
      type, named: name, key: StableHash.mix(UInt64(number + 1)))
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
        guard variation != .other(0) else { return .present(made) }
        return .present((try? vary(made, of: wrapped, named: name, by: variation)) ?? made)
      }
      return .present(try vary(inner, of: wrapped, named: name, by: variation))
    }
    let new = try candidate(for: old, of: type, named: name, by: variation)
    guard !interpreter.areSame(old, new) else { throw AppRun.NotPossible() }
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
    case (.uuid(let bits), .uuid): return .uuid(bits)
    case (.filled, _): return try generate(type, named: name)
    case (.empty, .present): return .absent
    case (.empty, .array): return .list([])
    case (.empty, .string): return .string("")
    case (.enumCase(let name), _):
      guard let info = program.info(of: type), let index = info.cases.firstIndex(of: name) else {
        throw AppRun.NotPossible()
      }
      return try enumCase(index, of: info, as: type)
    case (.dropFirst, .array(let array)): return .list(Array(array.elements.dropFirst()))
    case (.reverse, .array(let array)): return .list(array.elements.reversed())
    case (.append, .array(let array)), (.prepend, .array(let array)), (.other, .array(let array)):
      var new = try generate(type.element ?? .unknown, named: name, number: array.elements.count)
      // An element may be its own id, so one that is there already will not do.
      if case .int = new { new = .int((array.elements.map(\.asInt).max() ?? 0) &+ 1) }
      guard !array.elements.contains(where: { interpreter.areSame($0, new) }) else {
        throw AppRun.NotPossible()
      }
      return .list(variation == .prepend ? [new] + array.elements : array.elements + [new])
    case (.other, .bool(let flag)): return .bool(!flag)
    case (.other(let turn), .int(let number)):
      return .int(turn == 0 ? number &+ 1 : number == 0 ? 1_000 : 0)
    case (.other(let turn), .double(let number)):
      return .double(turn == 0 ? number + 1 : number == 0 ? 1_000 : 0)
    // Each generated string starts with this word, so a search for it finds them.
    case (.other(0), .string("")): return .string("text")
    case (.other(let turn), .string(let text)): return .string(turn == 0 ? "new " + text : "")
    case (.other, .date(let seconds)): return .date(seconds + 40_000_000)
    case (.other, .term(let setting)) where Frameworks.systemSettings[name] != nil:
      let other = Frameworks.systemSettings[name]?.first { $0 != setting.name }
      return .term(Term(other ?? setting.name))
    case (.other(let turn), _):
      guard let info = program.info(of: type), info.kind == .enumeration, !info.cases.isEmpty else {
        let first = try generate(type, named: name)
        return interpreter.areSame(first, old) ? try generate(type, named: name, number: 1) : first
      }
      var current = 0
      if case .enumeration(_, let index) = old { current = index }
      if case .record(let record) = old { current = record.fields[0].asInt }
      guard turn + 1 < info.cases.count else { throw AppRun.NotPossible() }
      return try enumCase((current + 1 + turn) % info.cases.count, of: info, as: type)
    default: throw AppRun.NotPossible()
    }
  }

  private func enumCase(_ index: Int, of info: TypeInfo, as type: ValueType) throws -> Value {
    guard !info.payloads.isEmpty else { return .enumeration(type: info.index, index: index) }
    return try interpreter.makeCase(index, of: info) {
      try generate(
        program.type(of: info.fields[$0], in: type), named: info.cases[index], number: $0)
    }
  }
}
