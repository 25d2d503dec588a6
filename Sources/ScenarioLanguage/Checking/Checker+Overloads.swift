// Choosing among the functions of one name.
extension Checker {
  /// - Parameter mustFit: Whether the arguments' types must fit too, since there may be overloads
  ///   that the source does not show.
  func choose(
    from candidates: [TypeInfo.Member], for arguments: [Argument], hint: ValueType?,
    mustFit: Bool = false
  ) throws -> TypeInfo.Member? {
    let ordered = mostSpecificFirst(puttingCallerLast(candidates, \.function), for: arguments)
    let functions = ordered.filter { member in
      // An extension's `font(_:)` that calls `font(_:)` means SwiftUI's.
      member.function.map {
        program.functions[$0] !== scope.function || scope.owner?.isWritten != false
      } ?? false
    }
    let signatures = functions.compactMap(\.function).map {
      (program.functions[$0].parameters, program.functions[$0].result)
    }
    return try choose(among: signatures, for: arguments, hint: hint, mustFit: mustFit).map {
      functions[$0]
    }
  }

  /// The model cannot tell a `String` from a `LocalizedStringKey`. So of two overloads that fit
  /// alike, a function is taken to call the other, and not itself.
  func puttingCallerLast<Overload>(
    _ overloads: [Overload], _ function: (Overload) -> FunctionIndex?
  )
    -> [Overload]
  {
    guard overloads.count > 1 else { return overloads }
    func isCaller(_ overload: Overload) -> Bool {
      function(overload).map { program.functions[$0] === scope.function } ?? false
    }
    return overloads.filter { !isCaller($0) } + overloads.filter(isCaller)
  }

  /// The signature that needs the fewest conversions and defaults. Of equals, the first.
  func choose(
    among signatures: [(parameters: Parameters, result: ValueType?)], for arguments: [Argument],
    hint: ValueType?, mustFit: Bool
  ) throws -> Int? {
    let matching = signatures.indices.compactMap { index in
      (try? match(arguments, to: signatures[index].parameters, at: .generated)).map {
        (index: index, values: $0)
      }
    }
    guard matching.count > 1 || mustFit else { return matching.first?.index }
    var inferred: [SourcePosition: (Expr, ValueType?)] = [:]
    let costs = matching.map { index, values in
      var total = 0
      for (parameter, given) in zip(signatures[index].parameters, values) {
        var type = parameter.type
        if parameter.passing == .variadic || parameter.passing == .autoclosure {
          type = type.parts.last ?? type
        }
        total +=
          given.isEmpty
          ? 1 : 10 * cost(of: given[0], as: type, isBuilt: parameter.passing == .built, &inferred)
      }
      if let hint, let result = signatures[index].result,
        result.withoutOptionals != hint.withoutOptionals
      {
        total += result.mentionsParameter ? 2 : 15
      }
      return total
    }
    guard let best = costs.indices.min(by: { costs[$0] < costs[$1] }),
      !mustFit || costs[best] < 10 * Self.misfit
    else { return nil }
    return matching[best].index
  }

  private static let misfit: Int = 100

  private func cost(
    of value: Expr, as type: ValueType, isBuilt: Bool,
    _ inferred: inout [SourcePosition: (Expr, ValueType?)]
  ) -> Int {
    let bare = type.withoutOptionals
    let otherwise = program.isAbstract(bare) && bare.element == nil ? 3 : Self.misfit
    switch value.kind {
    case .closure(let closure):
      guard case .function(let inputs, _) = bare else { return isBuilt ? 0 : otherwise }
      let count = closure.parameters.isEmpty ? closure.anonymousCount : closure.parameters.count
      return count == inputs.count ? 0 : inputs.count == 1 && count > 1 ? 1 : 50
    case .keyPath: return bare.isFunction ? 1 : bare.isOpaque || isKeyPath(bare) ? 0 : Self.misfit
    case .name(let name) where name.isOperator: return bare.isFunction ? 0 : Self.misfit
    case .nilLiteral: return type.isOptional ? 0 : otherwise
    case .array(let elements):
      guard let element = bare.element else {
        return takesArrayLiteral(bare) ? 2 : otherwise
      }
      return elements.first.map { cost(of: $0, as: element, isBuilt: false, &inferred) } ?? 0
    case .prefix("&", let place): return cost(of: place, as: type, isBuilt: false, &inferred)
    case _ where value.startsWithDot:
      if program.isAbstract(bare) { return 2 }
      guard case .implicitMember(let name)? = Array(sequence(first: value, next: \.base)).last?.kind
      else { return 0 }
      // Next to a type that has the member, `String` is the worse guess.
      if bare == .string, members(named: name, of: bare, isStatic: true, at: value.origin).isEmpty {
        return 5
      }
      let isKnown =
        name == "init" || program.info(of: bare) == nil
        || !members(named: name, of: bare, isStatic: true, at: value.origin).isEmpty
      return isKnown ? 0 : Self.misfit
    case _ where value.vagueness == 2 && bare == .double: return 1
    default: break
    }
    if inferred[value.origin.position]?.0 != value {
      inferred[value.origin.position] = (value, tentatively { try infer(value).type })
    }
    guard let given = inferred[value.origin.position]?.1 else { return 5 }
    if given == type { return 0 }
    if hasArrayStorage(bare), bare.mentionsParameter,
      asArray(Typed(.block([]), given), at: value.origin) != nil
    {
      return 4
    }
    if given.isOpaque {
      return bare.isOpaque && program.name(of: given) == program.name(of: bare) ? 1 : 6
    }
    if coerce(Typed(.block([]), given), to: type) != nil {
      return type.mentionsParameter ? 3 : given == bare ? 1 : 2
    }
    return guess(Typed(.block([]), given), as: type, at: value.origin) != nil
      && !(given.isNumber && bare.isNumber) ? 20 : Self.misfit
  }
}
