// Telling terms apart without writing them out.
extension Outside {
  /// A number that two values share when unknown code could not tell them apart.
  ///
  /// - Complexity: O(1) for a term, a struct or an array that has been asked before.
  package func digest(of value: Value) throws -> UInt64 {
    var hash = StableHash()
    func combine(_ parts: some Sequence<Value>) throws -> UInt64 {
      try interpreter.descend(at: interpreter.callOrigin, into: "values")
      defer { interpreter.depth -= 1 }
      for part in parts { hash.combine(Int(truncatingIfNeeded: try digest(of: part))) }
      return hash.value
    }
    switch value {
    case .int(let number): hash.combine(number)
    case .bool(let flag): hash.combine(flag ? "true" : "false")
    case .double(let number), .date(let number):
      hash.combine(Int(truncatingIfNeeded: number.bitPattern))
    case .string(let text): hash.combine(text)
    case .uuid(let bits): hash.combine(Int(truncatingIfNeeded: bits))
    case .enumeration(_, let index): hash.combine(index)
    case .range(let low, let high, _): return try combine([.int(low), .int(high)])
    case .present(let wrapped): return try digest(of: wrapped)
    case .array(let array):
      if array.digest == 0 { array.digest = try combine(array.elements) }
      return array.digest
    case .record(let record):
      let type = program.types[record.type]
      guard settings.assumesUse || !type.isWritten || !type.payloads.isEmpty else { return 1 }
      if record.digest == 0 { record.digest = try combine(record.fields) }
      return record.digest
    case .term(let term):
      if term.digest == 0 {
        if let key = term.key { hash.combine(key) } else { hash.combine(term.name) }
        for case (let label?, _) in term.arguments ?? [] { hash.combine(label) }
        if let base = term.base { _ = try combine(CollectionOfOne(base)) }
        term.digest = try combine((term.arguments ?? []).lazy.map(\.value))
      }
      return term.digest
    case .absent: return 2
    case .void, .object, .closure, .binding, .cell, .content: return 3
    }
    return hash.value
  }

  /// A digest that also takes in views, and so tells apart values from two separate builds.
  ///
  /// - Parameters:
  ///   - entering: Whether an object counts as what it holds now.
  ///   - drawn: The kinds of fresh value to pass over.
  func fingerprint(of value: Value, entering: Bool = false, ignoring drawn: Set<FreshKind> = [])
    throws -> UInt64
  {
    var hash: StableHash = StableHash()
    var pending: [Value] = [value]
    var seen: Set<Address> = []
    // Values share parts, so a walk through them needs a bound.
    for _ in 0..<2_000 {
      guard let next = pending.popLast() else { break }
      switch next {
      case .uuid where drawn.contains(.uuid), .date where drawn.contains(.date),
        .double where drawn.contains(.date):
        break
      case .string(let text) where drawn.contains(.uuid) && text.utf8.count == 36: break
      case .present(let wrapped): pending.append(wrapped)
      case .record(let record): pending += record.fields
      case .array(let array):
        hash.combine(array.elements.count)
        pending += array.elements
      case .object(let object) where entering && seen.insert(object).inserted:
        pending += program.types[interpreter.heap[object].type].fields.indices.map {
          interpreter.property($0, of: next)
        }
      case .content(let content): pending += content.values
      case .term(let term):
        hash.combine(Int(truncatingIfNeeded: try digest(of: next)))
        pending += term.parts.filter { if case .record = $0 { false } else { true } }
      default: hash.combine(Int(truncatingIfNeeded: try digest(of: next)))
      }
    }
    return hash.value
  }

  /// A term as it would be written, to a small depth. If it leaves anything out, it ends in a part
  /// of its digest, so that two terms that differ still read differently.
  func sketch(of term: Term) throws -> String {
    var isWhole = true
    func sketch(_ value: Value, depth: Int) throws -> String {
      switch value {
      case .term(let term) where depth < 3:
        let base = try term.base.map { try sketch($0, depth: depth + 1) + "." } ?? ""
        guard let arguments = term.arguments else { return base + term.name }
        isWhole = isWhole && arguments.count <= 2
        let list = try arguments.prefix(2).map { try sketch($0.value, depth: depth + 1) }
        return "\(base)\(term.name)(\(list.joined(separator: ", ")))"
      case .present(let wrapped): return try sketch(wrapped, depth: depth)
      case .string(let text) where text.utf8.count <= 40: return "'\(text)'"
      case .int, .double, .bool, .enumeration, .absent: return try interpreter.text(of: value)
      default:
        isWhole = false
        return "…"
      }
    }
    let text = try sketch(.term(term), depth: 0)
    return isWhole ? text : "\(text)#\(String(try digest(of: .term(term)) >> 40, radix: 16))"
  }

}
