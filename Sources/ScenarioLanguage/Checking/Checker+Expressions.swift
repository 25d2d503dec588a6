extension Checker {
  func check(_ expr: Expr, as type: ValueType) throws -> Code {
    let typed = try infer(expr, hint: type)
    guard let code = coerce(typed, to: type) else {
      throw Diagnostic("expected \(quoted(type)), found \(quoted(typed.type))", at: expr.origin)
    }
    return code
  }

  func coerce(_ value: Typed, to type: ValueType) -> Code? {
    if value.type == type { return value.code }
    if case .opaque = type, case .opaque = value.type { return value.code }
    guard case .optional(let wrapped) = type else { return nil }
    return coerce(value, to: wrapped).map(Code.present)
  }

  /// Finds an expression's type. `hint` gives one to what has none of its own, such as `[]`.
  func infer(_ expr: Expr, hint: ValueType? = nil) throws -> Typed {
    let typed = try inferLink(expr, hint: hint)
    guard expr.startsOptionalChain else { return typed }
    let wraps = !typed.type.isOptional && typed.type != .void
    return Typed(.chain(typed.code, wrapsResult: wraps), wraps ? .optional(typed.type) : typed.type)
  }

  /// Like `infer`, for an expression that may be in the middle of `a?.b.c`.
  func inferLink(_ expr: Expr, hint: ValueType?) throws -> Typed {
    let origin = expr.origin
    let bareHint = hint?.withoutOptionals
    switch expr.kind {
    case .int(let value):
      return bareHint == .double
        ? Typed(.constant(.double(Double(value))), .double) : Typed(.constant(.int(value)), .int)
    case .double(let value): return Typed(.constant(.double(value)), .double)
    case .bool(let value): return Typed(.constant(.bool(value)), .bool)
    case .nilLiteral:
      guard let hint else { throw Diagnostic("'nil' needs a type here", at: origin) }
      return Typed(.constant(.absent), hint.isOptional ? hint : .optional(hint))
    case .string(let parts): return Typed(try checkString(parts), .string)
    case .array(let elements): return try inferArray(elements, hint: bareHint, at: origin)
    case .name(let name): return try inferName(name, hint: bareHint, at: origin)
    case .implicitMember("none") where hint?.isOptional == true:
      return try inferLink(Expr(.nilLiteral, at: origin), hint: hint)
    case .implicitMember(let name):
      return try staticMember(
        name, of: try requireContext(bareHint, for: name, at: origin), at: origin)
    case .keyPath: throw Diagnostic.unsupported("a key path as a value", at: origin)
    case .member(let base, let name):
      return try inferMember(name, of: base, hint: bareHint, at: origin)
    case .element(let base, let index): return try inferElement(of: base, index, at: origin)
    case .chained(let base), .forced(let base):
      let optional = try inferLink(base, hint: nil)
      guard case .optional(let wrapped) = optional.type else {
        throw Diagnostic("\(quoted(optional.type)) is not an optional", at: origin)
      }
      if case .chained = expr.kind { return Typed(.unwrap(optional.code, forcedAt: nil), wrapped) }
      return Typed(.unwrap(optional.code, forcedAt: origin), wrapped)
    case .call(let callee, let arguments):
      return try inferCall(callee, arguments, hint: bareHint, at: origin)
    case .prefix(let symbol, let operand):
      return try inferPrefix(symbol, operand, hint: bareHint, at: origin)
    case .binary(let symbol, let lhs, let rhs):
      return try inferBinary(symbol, lhs, rhs, hint: hint, at: origin)
    case .ternary(let test, let yes, let no):
      let condition = try check(test, as: .bool)
      let (first, second, type) = try unify(yes, no, hint: hint, at: no.origin)
      return Typed(.branch([.init(conditions: [condition], body: first)], otherwise: second), type)
    case .closure(let closure):
      guard case .function(let inputs, let output) = bareHint else {
        return try inferClosure(closure, inputs: nil, output: nil, at: origin)
      }
      return try inferClosure(closure, inputs: inputs, output: output, at: origin)
    }
  }

  func requireContext(_ hint: ValueType?, for member: String, at origin: Origin) throws -> ValueType
  {
    guard let hint else { throw Diagnostic("'.\(member)' needs its type's name here", at: origin) }
    return hint
  }

  private func checkString(_ parts: [StringPart]) throws -> Code {
    let pieces: [Code] = try parts.map { part in
      switch part {
      case .text(let text): .constant(.string(text))
      case .value(let value): try describable(try infer(value), at: value.origin)
      }
    }
    if pieces.count == 1, case .text = parts[0] { return pieces[0] }
    return pieces.isEmpty ? .constant(.string("")) : .interpolation(pieces)
  }

  /// A value that is about to be turned into text.
  func describable(_ value: Typed, at origin: Origin) throws -> Code {
    switch value.type.withoutOptionals {
    case .function, .view, .void, .binding, .bindable, .hasher:
      throw Diagnostic("cannot turn \(quoted(value.type)) into text", at: origin)
    case .declared, .array: usage.useWhole(value.type, in: scope)
    default: break
    }
    return value.code
  }

  private func inferArray(_ elements: [Expr], hint: ValueType?, at origin: Origin) throws -> Typed {
    if case .array(let type) = hint {
      return literal(try elements.map { try check($0, as: type) }, of: type)
    }
    let vagueness = elements.map(\.vagueness)
    guard let clearest = vagueness.indices.min(by: { vagueness[$0] < vagueness[$1] }) else {
      throw Diagnostic("an empty array needs a type here", at: origin)
    }
    let known = try infer(elements[clearest])
    let needsOptional = !known.type.isOptional && elements.contains { $0.kind == .nilLiteral }
    let type = needsOptional ? .optional(known.type) : known.type
    let codes = try elements.indices.map { index in
      if index == clearest { return needsOptional ? .present(known.code) : known.code }
      return try check(elements[index], as: type)
    }
    return literal(codes, of: type)
  }

  private func literal(_ elements: [Code], of type: ValueType) -> Typed {
    func isConstant(_ code: Code) -> Bool {
      switch code {
      // A call without arguments is, as a rule, a property's default value.
      case .call(_, let parts, _), .closure(_, let parts): parts.isEmpty
      case .constant, .constantArray: true
      case .present(let wrapped): isConstant(wrapped)
      case .record(_, let parts): parts.allSatisfy(isConstant)
      default: false
      }
    }
    let code: Code =
      elements.allSatisfy(isConstant)
      ? .constantArray(elements, site: makeSite()) : .array(elements)
    return Typed(code, .array(type))
  }

  private func inferElement(of base: Expr, _ index: Expr, at origin: Origin) throws -> Typed {
    if scope.isInStep, let view = typeNamed(by: base).flatMap(program.info), view.isView {
      let code = Code.instance(type: view.index, index: try check(index, as: .int), base.origin)
      return Typed(code, .declared(view.index))
    }
    let collection = try inferLink(base, hint: nil)
    switch collection.type {
    case .array(let element):
      return Typed(.element(collection.code, try check(index, as: .int), origin), element)
    case .binding(.array(let element)):
      return Typed(
        .bindElement(collection.code, try check(index, as: .int), origin), .binding(element))
    default:
      throw Diagnostic("\(quoted(collection.type)) has no subscript", at: origin)
    }
  }

  // MARK: Operators

  private func inferPrefix(
    _ symbol: String, _ operand: Expr, hint: ValueType?, at origin: Origin
  ) throws -> Typed {
    if symbol == "!" { return Typed(.not(try check(operand, as: .bool)), .bool) }
    guard symbol.count == 1 else { throw Diagnostic.unsupported("'\(symbol)'", at: origin) }
    let number = try infer(operand, hint: hint)
    guard number.type.isNumber else {
      throw Diagnostic("'\(symbol)' cannot be applied to \(quoted(number.type))", at: origin)
    }
    return symbol == "+" ? number : Typed(.builtin(.negate, [number.code], origin), number.type)
  }

  private func inferBinary(
    _ symbol: Operator, _ lhs: Expr, _ rhs: Expr, hint: ValueType?, at origin: Origin
  ) throws -> Typed {
    switch symbol {
    case .and: return Typed(.and(try check(lhs, as: .bool), try check(rhs, as: .bool)), .bool)
    case .or: return Typed(.or(try check(lhs, as: .bool), try check(rhs, as: .bool)), .bool)
    case .coalesce: return try inferCoalescing(lhs, rhs, at: origin)
    case .equal, .notEqual, .identical, .notIdentical:
      let test = try checkSameness(symbol, lhs, rhs, at: origin)
      return Typed(symbol == .equal || symbol == .identical ? test : .not(test), .bool)
    default:
      let level = symbol.precedence
      let (left, right, type) = try unify(
        lhs, rhs, hint: level >= .addition ? hint?.withoutOptionals : nil, at: origin)
      if level == .range, type == .double {
        let parts = [left, .constant(.string(symbol.rawValue)), right]
        return Typed(.interpolation(parts), .opaque("ClosedRange"))
      }
      try requireArithmetic(symbol, on: type, at: origin)
      let result: ValueType =
        level == .comparison
        ? .bool : level == .range ? .range(isClosed: symbol == .closedRange) : type
      return Typed(.arithmetic(symbol, left, right, origin), result)
    }
  }

  func requireArithmetic(_ symbol: Operator, on type: ValueType, at origin: Origin) throws {
    let applies =
      switch type {
      case .int: true
      case .double: symbol != .remainder
      case .string: symbol == .add || symbol.precedence == .comparison
      case .date: symbol.precedence == .comparison
      case .array: symbol == .add
      default: false
      }
    guard applies else {
      throw Diagnostic("'\(symbol.rawValue)' cannot be applied to \(quoted(type))", at: origin)
    }
  }

  private func inferCoalescing(_ lhs: Expr, _ rhs: Expr, at origin: Origin) throws -> Typed {
    let optional = try infer(lhs)
    guard case .optional(let wrapped) = optional.type else {
      throw Diagnostic("'??' needs an optional, found \(quoted(optional.type))", at: origin)
    }
    let fallback = try infer(rhs, hint: wrapped)
    if let code = coerce(fallback, to: wrapped) {
      return Typed(.coalesce(optional.code, code, staysOptional: false), wrapped)
    }
    guard fallback.type == optional.type else {
      throw Diagnostic(
        "expected \(quoted(wrapped)), found \(quoted(fallback.type))", at: rhs.origin)
    }
    return Typed(.coalesce(optional.code, fallback.code, staysOptional: true), optional.type)
  }

  private func checkSameness(
    _ symbol: Operator, _ lhs: Expr, _ rhs: Expr, at origin: Origin
  ) throws -> Code {
    if lhs.kind == .nilLiteral || rhs.kind == .nilLiteral {
      let other = try infer(lhs.kind == .nilLiteral ? rhs : lhs)
      guard other.type.isOptional else {
        throw Diagnostic("\(quoted(other.type)) is never nil", at: origin)
      }
      return .builtin(.isNil, [other.code], origin)
    }
    let (left, right, type) = try unify(lhs, rhs, hint: nil, at: origin)
    if symbol == .equal || symbol == .notEqual {
      try requireEquatable(type, at: origin)
      return .equal(left, right, origin)
    }
    guard program.info(of: type.withoutOptionals)?.isClass == true else {
      throw Diagnostic("'\(symbol.rawValue)' needs objects, found \(quoted(type))", at: origin)
    }
    return .builtin(.identical, [left, right], origin)
  }

  func requireEquatable(_ type: ValueType, at origin: Origin) throws {
    usage.useWhole(type, in: scope)
    if case .written = program.info(of: type)?.equality { return }
    guard program.isEquatable(type) else {
      throw Diagnostic("\(quoted(type)) is not Equatable", at: origin)
    }
  }

  /// Gives two expressions one type, starting from the one that says more about it.
  func unify(
    _ lhs: Expr, _ rhs: Expr, hint: ValueType?, at origin: Origin
  ) throws -> (Code, Code, ValueType) {
    let isRightFirst = rhs.vagueness < lhs.vagueness
    let first = try infer(isRightFirst ? rhs : lhs, hint: hint)
    let second = try infer(
      isRightFirst ? lhs : rhs, hint: hint?.isOptional == true ? hint : first.type)
    let (left, right) = isRightFirst ? (second, first) : (first, second)
    for type in [first.type, second.type] {
      if let a = coerce(left, to: type), let b = coerce(right, to: type) { return (a, b, type) }
    }
    guard case .view(let one) = left.type, case .view(let other) = right.type else {
      throw Diagnostic(
        "the types \(quoted(left.type)) and \(quoted(right.type)) do not match", at: origin)
    }
    matchingShapes.append((one, other, origin))
    return (left.code, right.code, left.type)
  }
}

extension Expr {
  /// How much of its type has to come from the context: 0 for none.
  var vagueness: Int {
    switch kind {
    case .nilLiteral: 4
    case .implicitMember: 3
    case .int: 2
    case .double: 1
    case .array(let elements): elements.first?.vagueness ?? 3
    case .call(let callee, _): if case .implicitMember = callee.kind { 3 } else { 0 }
    case .prefix(let symbol, let operand): symbol == "!" ? 0 : operand.vagueness
    case .binary(let symbol, let lhs, let rhs):
      symbol.precedence >= .addition ? min(lhs.vagueness, rhs.vagueness) : 0
    case .ternary(_, let yes, let no): min(yes.vagueness, no.vagueness)
    default: 0
    }
  }

  /// Whether a `?` somewhere to the left can cut this expression short.
  package var startsOptionalChain: Bool {
    switch kind {
    case .chained: true
    case .member(let base, _), .element(let base, _), .forced(let base), .call(let base, _):
      base.startsOptionalChain
    default: false
    }
  }
}
