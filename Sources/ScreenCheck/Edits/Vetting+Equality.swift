import DiffModel

// A `==` has to be able to reach what it compares, and SwiftUI is not its only caller.
extension Vetting {
  func obstacle(
    toAlteringEqualityOf type: TypeInfo, from old: FunctionDeclaration, to new: FunctionDeclaration?
  ) -> String? {
    if let new {
      let known = paths(comparedBy: old)
      for path in paths(comparedBy: new) where !known.contains(path) {
        guard let field = program.fields(along: path, from: type).last else { continue }
        if let obstacle = obstacle(toReading: field, in: old, of: type) { return obstacle }
      }
    }
    guard !type.isView, let comparer = comparers[type.index] else { return nil }
    return
      "\(comparer) also relies on that ==, and would then tell apart values that it takes for the same"
  }

  /// `["item"]` and `["item", "title"]` for `lhs.item?.title`.
  private func paths(comparedBy equality: FunctionDeclaration) -> [[String]] {
    equality.body.expressions.filter { $0.root.identifier == equality.parameters.first?.name }
      .map { expr in
        sequence(first: expr, next: \.base).reversed().compactMap {
          if case .member(_, let name) = $0.kind { name } else { nil }
        }
      }
  }

  private func obstacle(
    toReading field: FieldInfo, in equality: FunctionDeclaration, of type: TypeInfo
  )
    -> String?
  {
    let owner = program.types[field.reference.type]
    let modifiers = program.declaration(of: field)?.heading.modifiers ?? []
    let isInSameFile = field.origin.file == equality.origin.file
    let isInside = sequence(first: type, next: \.parent).contains { $0 === owner }
    let isHidden =
      modifiers.contains("private")
      ? !(isInSameFile && isInside)
      : modifiers.contains("fileprivate") && !isInSameFile
    if isHidden { return "'\(field.name)' is private to a place that the == is not in" }
    func isExported(_ modifiers: [String]) -> Bool {
      modifiers.contains { ["public", "open", "package"].contains($0) }
    }
    if !isInSameFile, isExported(owner.declarations.first?.heading.modifiers ?? []),
      !isExported(modifiers)
    {
      return "'\(field.name)' is internal, and the == may be in another module"
    }
    let isOffActor = equality.isNonisolated || (owner.isIsolated && !type.isIsolated)
    let isSharedSafely =
      field.wrapper == .plain && !(owner.isClass && field.isMutable)
      && program.info(of: field.type.withoutOptionals)?.isClass != true
    if isOffActor, !isSharedSafely { return "the == runs off the actor that '\(field.name)' is on" }
    return field.lazyInitial == nil ? nil : "reading the lazy '\(field.name)' would make its value"
  }

  /// For each type whose `==` the source itself relies on, the name of one that does.
  func findComparers() -> [TypeIndex: String] {
    var uses = program.comparedTypes
    for owner in program.types where owner.isWritten {
      uses += owner.fields.flatMap { keys(in: $0.type) }.map { ($0, owner.name) }
    }
    var found: [TypeIndex: String] = [:]
    for (type, name) in uses.sorted(by: { $0.comparer < $1.comparer }) {
      var pending = [type]
      while let next = pending.popLast() {
        pending += next.parts
        guard let info = program.info(of: next), info.isWritten, found[info.index] == nil else {
          continue
        }
        found[info.index] = name
        pending += comparedFields(of: info).map(\.type)
      }
    }
    return found
  }

  /// The elements of the sets in a type, and the keys of its dictionaries.
  private func keys(in type: ValueType) -> [ValueType] {
    let isKeyed = program.info(of: type)?.standard?.isKeyed == true
    return Array(type.parts.prefix(isKeyed ? 1 : 0)) + type.parts.flatMap(keys)
  }

  private func comparedFields(of type: TypeInfo) -> [FieldInfo] {
    guard let equality = type.writtenMembers.first(where: { $0.isEquality })?.function else {
      return type.isClass ? [] : type.fields
    }
    let names = paths(comparedBy: equality).compactMap(\.first)
    return type.fields.filter { names.contains($0.name) }
  }
}

// The checker gives a type that it does not know the benefit of the doubt. A fix cannot.
extension Program {
  func isSurelyEquatable(_ type: ValueType) -> Bool {
    isEquatable(type) && isKnownThroughout(type, allowing: isSurelyEquatable)
  }

  func isSurelyHashable(_ type: ValueType) -> Bool {
    // A size, a point and a rectangle are Hashable only on recent systems.
    let isGeometry = info(of: type)?.standard?.isGeometry == true
    return isHashable(type) && !isGeometry && isKnownThroughout(type, allowing: isSurelyHashable)
  }

  private func isKnownThroughout(_ type: ValueType, allowing isSure: (ValueType) -> Bool) -> Bool {
    switch type {
    case .opaque(let name): ["URL", "Data", "Color"].contains(name)
    case .parameter, .metatype: false
    default: info(of: type)?.kind != .protocol && type.parts.allSatisfy(isSure)
    }
  }
}
