/// The ids seen so far whose type may hash two equal values differently.
struct SuspectIDs {
  /// Whether a synthesized hash takes in every property, whatever `==` looks at.
  var hashesAsSwiftDoes: Bool = false
  fileprivate var seen: [TypeIndex: [Value]] = [:]
  /// For each hash that has been seen, whether an equal id had another.
  fileprivate var verdicts: [UInt64: Bool] = [:]
}

extension Interpreter {
  /// The type at fault, if an id is `==` to an earlier one and hashes differently.
  func inconsistentHash(in id: Value, at origin: Origin) throws -> TypeInfo? {
    guard let type = declaredType(of: id) else { return nil }
    guard program.mayHashApart(type) else {
      guard case .record(let record) = id, type.equality.isSynthesized else { return nil }
      return try record.fields.lazy.compactMap { try self.inconsistentHash(in: $0, at: origin) }
        .first
    }
    let outer = hashed
    (hashed, suspectIDs.hashesAsSwiftDoes) = (StableHash(), true)
    defer { (hashed, suspectIDs.hashesAsSwiftDoes) = (outer, false) }
    try hash(id, at: origin)
    let hash = hashed.value
    if suspectIDs.verdicts[hash] == nil {
      let earlier = suspectIDs.seen[type.index] ?? []
      try spend(earlier.count, at: origin)
      let hasTwin = try earlier.contains { try areEqual($0, id, at: origin) }
      suspectIDs.verdicts[hash] = hasTwin
      if !hasTwin { suspectIDs.seen[type.index, default: []].append(id) }
    }
    return suspectIDs.verdicts[hash] == true ? type : nil
  }
}
