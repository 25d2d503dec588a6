import DiffModel

/// Writes an expression for a value of any type in a program.
package struct ValueGenerator {
  package let program: Program
  package let choices: Choices
  /// Few and small, so that a write often brings back a value that was there before.
  package var integers: [Int] = [0, 1, 2, 3]
  package var strings: [String] = ["a", "b", "c"]
  package var doubles: [Double] = [0, 0.5, 1]

  package init(program: Program, choices: Choices) {
    self.program = program
    self.choices = choices
  }

  init(program: Program, choices: Choices, features: Features) {
    self.init(program: program, choices: choices)
    if features.contains(.doubles) { doubles = [0, 0.5, -0.0, .nan] }
  }

  /// Nil if the type has no value that can be written down.
  ///
  /// - Parameter substitute: May give an expression to use for a part, in place of a literal.
  package func make(
    _ type: ValueType, depth: Int = 0, substitute: (ValueType) -> Expr? = { _ in nil }
  )
    -> Expr?
  {
    if depth > 0, let existing = substitute(type) { return existing }
    func inner(_ type: ValueType) -> Expr? { make(type, depth: depth + 1, substitute: substitute) }
    switch type {
    case .int: return choices.pick(integers).map(Expr.int)
    case .bool: return .bool(choices.chance(50))
    case .double:
      return choices.pick(doubles).map {
        $0.isNaN ? Expr.name("Double").member("nan") : Expr(.double($0))
      }
    case .string: return choices.pick(strings).map(Expr.string)
    case .opaque(let name) where Frameworks.isClass(name): return Expr.name(name).call()
    case .uuid: return Expr.name("UUID").call()
    case .date: return Expr.name("Date").call()
    case .range(let isClosed):
      return .binary(
        .int(0), isClosed ? .closedRange : .halfOpenRange, .int(choices.int(in: 0...3)))
    case .optional(let wrapped):
      return depth < 5 && choices.chance(75)
        ? inner(wrapped) ?? Expr(.nilLiteral) : Expr(.nilLiteral)
    case .array(let element):
      let count = depth > 4 ? 0 : choices.oneOf(0, 1, 2, 2, depth > 1 ? 1 : 3, depth > 0 ? 2 : 4)
      return .array(
        (0..<count).compactMap { position in
          let made = element == .int || element == .string ? make(element) : inner(element)
          // Mostly distinct, since an element or its id is about to be a key.
          return choices.chance(6) ? made : made.map { distinct($0, at: position) }
        })
    case .function(let inputs, let output):
      let body =
        output == .void
        ? Expr.name("print").call(.string(choices.pick(strings) ?? "")) : inner(output)
      return body.map { .closure([$0.statement], parameters: inputs.map { _ in "_" }) }
    case .applied(let index, let arguments) where !program.types[index].isWritten:
      let parts = arguments.compactMap(inner)
      guard parts.count == arguments.count else { return nil }
      if program.types[index].isTuple { return Expr(.tuple(parts.map { Argument(nil, $0) })) }
      return switch program.types[index].standard {
      case .set: .array(parts)
      case .dictionary: Expr(.dictionary([.init(key: parts[0], value: parts[1])]))
      default: nil
      }
    case .declared(let index), .applied(let index, _):
      let info = program.types[index]
      guard depth < 12 else { return nil }
      if info.kind == .protocol {
        let conformers = program.types.filter {
          $0.kind != .protocol && $0.isWritten && $0.isKind(of: info)
        }
        return choices.pick(conformers).flatMap { make($0.selfType, depth: depth + 1) }
      }
      if info.kind == .enumeration {
        return choices.pick(info.cases.indices).flatMap {
          enumCase($0, of: type, isQualified: depth == 0, inner)
        }
      }
      var arguments: [Argument] = []
      for parameter in info.constructor {
        if parameter.hasDefault, choices.chance(50) { continue }
        guard let value = inner(program.specialize(parameter.type, for: type)) else {
          if parameter.hasDefault { continue } else { return nil }
        }
        arguments.append(Argument(parameter.label, value))
      }
      return Expr.qualified(info.name).call(arguments)
    default: return nil
    }
  }

  /// One case of an enum, with a value from `part` for each part of its payload.
  package func enumCase(
    _ index: Int, of type: ValueType, isQualified: Bool, _ part: (ValueType) -> Expr?
  ) -> Expr? {
    guard let info = program.info(of: type) else { return nil }
    let name = info.cases[index]
    let head = isQualified ? Expr.qualified(info.name).member(name) : Expr(.implicitMember(name))
    guard !info.payloads.isEmpty, !info.payloads[index].isEmpty else { return head }
    let fields = info.fields[info.payloads[index]]
    let arguments = fields.compactMap { field in
      part(program.type(of: field, in: type)).map { Argument(field.payloadLabel, $0) }
    }
    return arguments.count == fields.count ? head.call(arguments) : nil
  }

  /// The element with its id, or itself if it is a number or a string, set by its position.
  package func distinct(_ element: Expr, at position: Int) -> Expr {
    switch element.kind {
    case .int: return .int(position)
    case .string: return .string(position < strings.count ? strings[position] : "\(position)")
    case .call(let callee, var arguments):
      guard let id = arguments.firstIndex(where: { $0.label == "id" }) else { return element }
      arguments[id].value = distinct(arguments[id].value, at: position)
      return callee.call(arguments)
    default: return element
    }
  }
}
