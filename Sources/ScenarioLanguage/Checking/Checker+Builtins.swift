// The part of the standard library and Foundation that scenarios can use.
extension Checker {
  /// A call's labels as Swift writes them: `(_:at:)`. A trailing closure counts as `_`.
  func labels(_ arguments: [Argument]) -> String {
    "(\(arguments.map { "\($0.label ?? "_"):" }.joined()))"
  }

  func builtinConstant(_ name: String, of type: ValueType, at origin: Origin) -> Typed? {
    let code: Code? =
      switch (type, name) {
      case (.int, "max"): .constant(.int(.max))
      case (.int, "min"): .constant(.int(.min))
      case (.int, "zero"): .constant(.int(0))
      case (.double, "zero"): .constant(.double(0))
      case (.double, "pi"): .constant(.double(.pi))
      case (.double, "infinity"): .constant(.double(.infinity))
      case (.double, "nan"): .constant(.double(.nan))
      case (.date, "now"): .fresh(.date, bounds: [], site: makeSite(), origin)
      default: nil
      }
    return code.map { Typed($0, type) }
  }

  func builtinProperty(_ name: String, of base: Typed, at origin: Origin) -> Typed? {
    func apply(_ builtin: Builtin, _ type: ValueType) -> Typed {
      Typed(.builtin(builtin, [base.code], origin), type)
    }
    switch (base.type, name) {
    case (.array, "count"), (.range, "count"), (.string, "count"): return apply(.count, .int)
    case (.array, "isEmpty"), (.range, "isEmpty"), (.string, "isEmpty"):
      return apply(.isEmpty, .bool)
    case (.array, "indices"): return apply(.indices, .range(isClosed: false))
    case (.array, "first"), (.range, "first"), (.array, "last"), (.range, "last"):
      return apply(name == "first" ? .first : .last, .optional(base.type.element ?? .int))
    case (.uuid, "uuidString"), (.int, "description"), (.double, "description"),
      (.bool, "description"), (.date, "description"):
      return Typed(.interpolation([base.code]), .string)
    case (.date, "timeIntervalSince1970"): return apply(.seconds, .double)
    case (.opaque, _):
      return Typed(.interpolation([base.code, .constant(.string(".\(name)"))]), base.type)
    default: return nil
    }
  }

  func builtinMethod(
    _ name: String, on base: Typed, _ arguments: [Argument], at origin: Origin
  ) throws -> Typed? {
    func values(_ types: [ValueType]) throws -> [Code] {
      try zip(arguments, types).map { try check($0.value, as: $1) }
    }
    func apply(_ builtin: Builtin, _ types: [ValueType], _ result: ValueType) throws -> Typed {
      Typed(.builtin(builtin, [base.code] + (try values(types)), origin), result)
    }
    func mutate(_ mutation: Mutation, _ types: [ValueType] = [], _ result: ValueType = .void) throws
      -> Typed
    {
      try requireMutable(base.code, at: origin)
      if case .array(let element) = base.type, types.contains(element) || types == [base.type] {
        noteStored(element)
      }
      return Typed(.mutate(base.code, mutation, try values(types), origin), result)
    }
    let signature = name + labels(arguments)
    switch (base.type, signature) {
    case (.bool, "toggle()"): return try mutate(.toggle)
    case (.int, "isMultiple(of:)"): return try apply(.isMultiple, [.int], .bool)
    case (.string, "append(_:)"): return try mutate(.arithmetic(.add), [.string])
    case (.string, "removeAll()"): return try mutate(.removeAll)
    case (.string, "contains(_:)"): return try apply(.contains, [.string], .bool)
    case (.string, "hasPrefix(_:)"): return try apply(.hasPrefix, [.string], .bool)
    case (.string, "hasSuffix(_:)"): return try apply(.hasSuffix, [.string], .bool)
    case (.string, "uppercased()"): return try apply(.uppercased, [], .string)
    case (.string, "lowercased()"): return try apply(.lowercased, [], .string)
    case (.array(.string), "joined()"), (.array(.string), "joined(separator:)"):
      return try apply(.joined, [.string], .string)
    case (.array(let element), "append(_:)"): return try mutate(.append, [element])
    case (.array, "append(contentsOf:)"): return try mutate(.arithmetic(.add), [base.type])
    case (.array(let element), "insert(_:at:)"): return try mutate(.insert, [element, .int])
    case (.array(let element), "remove(at:)"): return try mutate(.remove, [.int], element)
    case (.array(let element), "removeFirst()"): return try mutate(.removeFirst, [], element)
    case (.array(let element), "removeLast()"): return try mutate(.removeLast, [], element)
    case (.array, "removeAll()"): return try mutate(.removeAll)
    case (.array(let element), "removeAll(where:)"), (.array(let element), "removeAll(_:)"):
      return try mutate(.removeWhere, [.function([element], .bool)])
    case (.array, "swapAt(_:_:)"): return try mutate(.swapAt, [.int, .int])
    case (.array, "reverse()"): return try mutate(.reverse)
    case (.array(.int), "sort()"), (.array(.string), "sort()"): return try mutate(.sort)
    case (.array(.int), "sorted()"), (.array(.string), "sorted()"):
      return try apply(.sorted, [], base.type)
    case (.hasher, "combine(_:)"):
      let value = try infer(arguments[0].value)
      try requireHashable(value.type, at: origin)
      return Typed(.builtin(.combineHash, [value.code], origin), .void)
    default: break
    }
    guard let element = base.type.element else { return nil }
    func transform(_ builtin: Builtin, to output: ValueType?, _ result: (ValueType) -> ValueType)
      throws -> Typed
    {
      let (code, output) = try checkTransform(arguments[0].value, of: element, to: output)
      return Typed(.builtin(builtin, [base.code, code], origin), result(output))
    }
    switch signature {
    case "reversed()": return try apply(.reversed, [], .array(element))
    case "prefix(_:)": return try apply(.prefix, [.int], .array(element))
    case "map(_:)": return try transform(.map, to: nil) { .array($0) }
    case "filter(_:)": return try transform(.filter, to: .bool) { _ in .array(element) }
    case "contains(_:)" where !arguments[0].isTrailing:
      try requireEquatable(element, at: origin)
      return try apply(.contains, [element], .bool)
    case "contains(where:)", "contains(_:)": return try transform(.containsWhere, to: .bool) { $0 }
    case "first(where:)", "first(_:)":
      return try transform(.firstWhere, to: .bool) { _ in .optional(element) }
    case "firstIndex(of:)":
      try requireEquatable(element, at: origin)
      return try apply(.firstIndex, [element], .optional(.int))
    case "firstIndex(where:)", "firstIndex(_:)":
      return try transform(.firstIndexWhere, to: .bool) { _ in .optional(.int) }
    default: throw noMember(signature, of: base.type, at: origin)
    }
  }

  /// A closure, a function or a key path that is applied to each element.
  private func checkTransform(
    _ expr: Expr, of element: ValueType, to output: ValueType?
  ) throws -> (Code, ValueType) {
    let typed: Typed
    switch expr.kind {
    case .keyPath(let names):
      let read = names.reduce(Expr(.name("$0"), at: expr.origin)) {
        Expr(.member($0, $1), at: expr.origin)
      }
      typed = try inferClosure(
        .init(body: [read.statement]), inputs: [element], output: output, at: expr.origin)
    case .closure(let closure):
      typed = try inferClosure(closure, inputs: [element], output: output, at: expr.origin)
    default: typed = try infer(expr)
    }
    guard case .function([element], let result) = typed.type, output ?? result == result else {
      let wanted = "a function from \(quoted(element))\(output.map { " to \(quoted($0))" } ?? "")"
      throw Diagnostic("expected \(wanted), found \(quoted(typed.type))", at: expr.origin)
    }
    return (typed.code, result)
  }

  func requireHashable(_ type: ValueType, at origin: Origin) throws {
    usage.useWhole(type, in: scope)
    guard program.isHashable(type) else {
      throw Diagnostic("\(quoted(type)) is not Hashable", at: origin)
    }
  }

  func builtinFunction(
    _ name: String, _ arguments: [Argument], hint: ValueType?, at origin: Origin
  ) throws -> Typed? {
    guard ["print", "min", "max", "abs", "Array", "ObjectIdentifier"].contains(name) else {
      return nil
    }
    if name == "print", arguments.allSatisfy({ $0.label == nil }) {
      let items = try arguments.map { try describable(try infer($0.value), at: $0.value.origin) }
      return Typed(.builtin(.print, items, origin), .void)
    }
    switch name + labels(arguments) {
    case "min(_:_:)", "max(_:_:)":
      let (left, right, type) = try unify(
        arguments[0].value, arguments[1].value, hint: hint, at: origin)
      try requireArithmetic(.less, on: type, at: origin)
      return Typed(.builtin(name == "min" ? .min : .max, [left, right], origin), type)
    case "abs(_:)":
      let number = try infer(arguments[0].value, hint: hint)
      try requireArithmetic(.subtract, on: number.type, at: origin)
      return Typed(.builtin(.abs, [number.code], origin), number.type)
    case "Array(_:)":
      let source = try infer(arguments[0].value, hint: hint)
      guard let element = source.type.element else { break }
      return Typed(.builtin(.array, [source.code], origin), .array(element))
    case "Array(repeating:count:)":
      let value = try infer(arguments[0].value, hint: hint?.element)
      let count = try check(arguments[1].value, as: .int)
      return Typed(.builtin(.repeating, [value.code, count], origin), .array(value.type))
    case "ObjectIdentifier(_:)":
      let object = try infer(arguments[0].value)
      guard program.info(of: object.type)?.isClass == true else { break }
      return Typed(.builtin(.objectIdentifier, [object.code], origin), .int)
    default: break
    }
    if isValue(name) { return nil }
    throw Diagnostic.unsupported("this use of '\(name)\(labels(arguments))'", at: origin)
  }

  func builtinInitializer(of type: ValueType, _ arguments: [Argument], at origin: Origin) throws
    -> Typed
  {
    switch (type, labels(arguments)) {
    case (.view, _), (.opaque, _):
      return try inferSwiftUIView(program.name(of: type), arguments, at: origin)
    case (.uuid, "()"): return Typed(.fresh(.uuid, bounds: [], site: makeSite(), origin), type)
    case (.date, "()"): return Typed(.fresh(.date, bounds: [], site: makeSite(), origin), type)
    case (.date, "(timeIntervalSince1970:)"):
      return Typed(.builtin(.date, [try check(arguments[0].value, as: .double)], origin), type)
    case (.array, "()"): return Typed(.array([]), type)
    case (.string, "()"): return Typed(.constant(.string("")), type)
    case (.string, "(_:)"), (.string, "(describing:)"):
      return Typed(
        .interpolation([try describable(try infer(arguments[0].value), at: origin)]), type)
    case (.int, "(_:)"), (.double, "(_:)"):
      let value = try infer(arguments[0].value)
      if type == .int, value.type == .string {
        return Typed(.builtin(.parseInt, [value.code], origin), .optional(.int))
      }
      guard value.type.isNumber else { break }
      return Typed(.builtin(type == .int ? .toInt : .toDouble, [value.code], origin), type)
    default: break
    }
    throw Diagnostic.unsupported(
      "this use of '\(program.name(of: type))\(labels(arguments))'", at: origin)
  }

  func builtinStaticCall(
    _ name: String, of type: ValueType, _ arguments: [Argument], at origin: Origin
  ) throws -> Typed? {
    func fresh(_ kind: FreshKind, _ bounds: [Code]) -> Typed {
      Typed(.fresh(kind, bounds: bounds, site: makeSite(), origin), type)
    }
    switch (type, name + labels(arguments)) {
    case (.declared(let index), "_printChanges()") where program.types[index].isView:
      return Typed(.block([]), .void)
    case (.bool, "random()"): return fresh(.bool, [])
    case (.int, "random(in:)"):
      let range = try infer(arguments[0].value)
      guard case .range = range.type else { break }
      return fresh(.int, [range.code])
    case (.double, "random(in:)"):
      guard case .binary(let symbol, let low, let high) = arguments[0].value.kind,
        symbol.precedence == .range
      else { break }
      return fresh(.double, [try check(low, as: .double), try check(high, as: .double)])
    case (.binding(let value), "constant(_:)"):
      return Typed(.bindConstant(try check(arguments[0].value, as: value), site: makeSite()), type)
    case (.opaque, _):
      let detail = try checkOpaqueArguments(arguments).detail
      return Typed(opaqueCall(".\(name)", detail), type)
    default: break
    }
    return nil
  }
}
