// What cannot be evaluated. A hole keeps all that it mentions, so that none of it is called unused.
extension Checker {
  /// In an app, puts a hole in place of `source` if it cannot be checked.
  func tolerating(
    _ source: @autoclosure () -> [Stmt], _ origin: Origin, hint: ValueType?,
    _ check: () throws -> Typed
  ) throws -> Typed {
    guard concedes else { return try check() }
    do {
      return try check()
    } catch let diagnostic as Diagnostic {
      // Once the fuel has run out, the whole function is one hole.
      guard fuel > 0 || (scope.parent == nil && origin.position == scope.function.origin.position)
      else {
        throw diagnostic
      }
      concessions?.append(diagnostic.origin)
      return hole(for: source(), diagnostic.message, type: hint ?? .unknown, at: origin)
    }
  }

  /// - Parameter isDeferred: Whether the source would run later, and so reads nothing now.
  func hole(
    for source: [Stmt], _ reason: String, type: ValueType, isDeferred: Bool = false,
    at origin: Origin
  ) -> Typed {
    var hole = Hole(reason: reason, origin: origin, type: type, isDeferred: isDeferred)
    var chains: [Expr] = []
    for expr in source.expressions {
      switch expr.kind {
      case .name(let name), .member(_, let name), .implicitMember(let name):
        hole.names.insert(name.hasPrefix("$") ? String(name.dropFirst()) : name)
        if expr.qualifiedName != nil { chains.append(expr) }
      case .keyPath(let names): hole.names.formUnion(names)
      default: break
      }
    }
    // A chain comes after each of its beginnings, so from the back the longest is tried first.
    var covered: [String: Int] = [:]
    var seen: Set<String> = []
    for chain in chains.reversed() {
      let name = chain.qualifiedName ?? ""
      var isKept = covered[name, default: 0] > 0
      if isKept {
        covered[name]? -= 1
      } else if let value = checking(
        conceding: false, fuel: .max, { tentatively { try inferLink(chain, hint: nil) } })
      {
        if seen.insert(name).inserted { hole.mentions.append(value.code) }
        isKept = true
      } else if chain.base == nil, let owner = scope.owner, scope.has("self"),
        !members(named: name, of: owner, isStatic: false).isEmpty, let this = scope.lookUp("self")
      {
        hole.mentions.append(this.code)
      }
      if isKept, let base = chain.base?.qualifiedName { covered[base, default: 0] += 1 }
    }
    return Typed(.hole(hole), type)
  }
}
