import DiffModel

// Swift's own `==` and `===`.
extension SourceReader {
  func areEqual(_ first: Meaning, _ second: Meaning) throws -> Bool {
    let (first, second) = (first.unwrapped, second.unwrapped)
    switch (first, second) {
    case (.nothing, _), (_, .nothing): return first.isNothing && second.isNothing
    case (.int(let a), .int(let b)): return a == b
    case (.double(let a), .double(let b)), (.kept(.date(let a)), .kept(.date(let b))): return a == b
    case (.int(let a), .double(let b)), (.double(let b), .int(let a)): return Double(a) == b
    case (.bool(let a), .bool(let b)): return a == b
    case (.text(let a), .text(let b)), (.enumCase(let a), .enumCase(let b)): return a == b
    case (.kept(.uuid(let a)), .kept(.uuid(let b))): return a == b
    case (.fresh(let a), .fresh(let b)): return a === b
    case (.fresh, _), (_, .fresh): return false
    default: break
    }
    if let a = elements(of: first), let b = elements(of: second) {
      return try first.sharesStorage(with: second) || a.elementsEqual(b, by: areEqual)
    }
    guard let type = type(of: first), type === self.type(of: second), type.isWritten else {
      throw Declined(construct: "this ==")
    }
    if let written = try declaration(named: "==", in: type)?.function {
      let function = Function(source: .method(written), captures: [:])
      return try areEqual(try call(.function(function), [first, second]), .bool(true))
    }
    return try type.fields.allSatisfy { field in
      try field.wrapper != .plain || field.isSkipped
        || areEqual(stored(field, in: first), stored(field, in: second))
    }
  }

  /// The comparison that a `@State` makes of a write: every `==`, and otherwise the other three rules.
  func comparesEqual(_ first: Meaning, _ second: Meaning, as type: ValueType) throws -> Bool {
    if program.isEquatable(type) || first.isNothing || second.isNothing {
      return try areEqual(first, second)
    }
    if let a = elements(of: first.unwrapped), let b = elements(of: second.unwrapped) {
      return first.sharesStorage(with: second) || (a.isEmpty && b.isEmpty)
    }
    guard let info = program.info(of: type.withoutOptionals) else {
      throw Declined(construct: "this state")
    }
    guard !info.isClass else { return areOneObject(first, second) }
    return try info.fields.allSatisfy {
      try comparesEqual(
        stored($0, in: first.unwrapped), stored($0, in: second.unwrapped), as: $0.type)
    }
  }

  func areOneObject(_ first: Meaning, _ second: Meaning) -> Bool {
    switch (first.unwrapped, second.unwrapped) {
    case (.nothing, .nothing): true
    case (.kept(.object(let a)), .kept(.object(let b))): a == b
    case (.object(let a), .object(let b)): a === b
    default: false
    }
  }

  /// Whether two pieces are in one place. Nil if their keys are of kinds that cannot be compared.
  func haveSameKeys(_ first: Piece, _ second: Piece) throws -> Bool? {
    for pair in zip(first.keys.reversed(), second.keys.reversed()) {
      switch pair {
      case (.position(let a), .position(let b)), (.given(let a), .given(let b)):
        if a != b { return false }
      case (.id(let a), .id(let b)): if try !areEqual(a, b) { return false }
      case (.erasedType(let a?), .erasedType(let b?)): if a != b { return false }
      default: return nil
      }
    }
    return first.keys.count == second.keys.count
  }
}
