import Foundation

// Operators, and the standard library's functions and mutations.
extension Interpreter {
  func apply(_ symbol: Operator, _ lhs: Value, _ rhs: Value, at origin: Origin) throws -> Value {
    switch (lhs, rhs) {
    case (.int(let a), .int(let b)):
      return try Self.order(symbol, a, b) ?? apply(symbol, a, b, at: origin)
    case (.double(let a), .double(let b)), (.date(let a), .date(let b)):
      return Self.order(symbol, a, b)
        ?? .double(
          symbol == .add ? a + b : symbol == .subtract ? a - b : symbol == .multiply ? a * b : a / b
        )
    case (.string(let a), .string(let b)):
      try spend((a.utf8.count + b.utf8.count) / 4, at: origin)
      return Self.order(symbol, a, b) ?? .string(a + b)
    case (.array(let a), .array(let b)):
      try spend(4 * (a.elements.count + b.elements.count), at: origin)
      return .list(a.elements + b.elements)
    default: throw Self.unset
    }
  }

  private static func order<Operand: Comparable>(_ symbol: Operator, _ a: Operand, _ b: Operand)
    -> Value?
  {
    switch symbol {
    case .less: .bool(a < b)
    case .lessOrEqual: .bool(a <= b)
    case .greater: .bool(a > b)
    case .greaterOrEqual: .bool(a >= b)
    default: nil
    }
  }

  private func apply(_ symbol: Operator, _ a: Int, _ b: Int, at origin: Origin) throws -> Value {
    if symbol.precedence == .range {
      guard a <= b else {
        throw Diagnostic("the range \(a)\(symbol.rawValue)\(b) runs backwards", at: origin)
      }
      return .range(a, b, isClosed: symbol == .closedRange)
    }
    guard b != 0 || (symbol != .divide && symbol != .remainder) else {
      throw Diagnostic("division by zero", at: origin)
    }
    let (result, overflow) =
      switch symbol {
      case .add: a.addingReportingOverflow(b)
      case .subtract: a.subtractingReportingOverflow(b)
      case .multiply: a.multipliedReportingOverflow(by: b)
      case .divide: a.dividedReportingOverflow(by: b)
      default: a.remainderReportingOverflow(dividingBy: b)
      }
    guard !overflow else {
      throw Diagnostic("arithmetic overflow in \(a) \(symbol.rawValue) \(b)", at: origin)
    }
    return .int(result)
  }

  // MARK: Collections

  func count(of collection: Value, at origin: Origin) throws -> Int {
    switch collection {
    case .array(let array): return array.elements.count
    case .string(let text):
      try spend(text.utf8.count, at: origin)
      return text.count
    case .range(let low, let high, let isClosed):
      let span = try apply(.subtract, high, low, at: origin).asInt
      return try apply(.add, span, isClosed ? 1 : 0, at: origin).asInt
    default: throw Self.unset
    }
  }

  func element(_ index: Int, of collection: Value) -> Value {
    switch collection {
    case .array(let array): array.elements[index]
    case .range(let low, _, _): .int(low + index)
    default: .void
    }
  }

  private func elements(of collection: Value, limit: Int = .max, at origin: Origin) throws
    -> [Value]
  {
    let count = min(limit, try count(of: collection, at: origin))
    try spend(min(count, Limits.work) * 4, at: origin)
    if case .array(let array) = collection, count == array.elements.count { return array.elements }
    return (0..<count).map { element($0, of: collection) }
  }

  private func firstIndex(
    in collection: Value, at origin: Origin, where matches: (Value) throws -> Bool
  ) throws -> Int? {
    try (0..<count(of: collection, at: origin)).first { index in
      try spend(1, at: origin)
      return try matches(element(index, of: collection))
    }
  }

  private func sorted(_ elements: [Value], at origin: Origin) throws -> [Value] {
    try elements.sorted { try apply(.less, $0, $1, at: origin).asBool }
  }

  func apply(_ builtin: Builtin, _ arguments: [Value], at origin: Origin) throws -> Value {
    let first = arguments.first ?? .void
    let second = arguments.count > 1 ? arguments[1] : .void
    func all() throws -> [Value] { try elements(of: first, at: origin) }
    func passes(_ element: Value) throws -> Bool { try call(second, [element], at: origin).asBool }
    func equalsSecond(_ element: Value) throws -> Bool { try areEqual(element, second, at: origin) }
    func index(_ matches: (Value) throws -> Bool) throws -> Int? {
      try firstIndex(in: first, at: origin, where: matches)
    }
    func text() throws -> String {
      try spend(first.asString.utf8.count, at: origin)
      return first.asString
    }
    switch builtin {
    case .isNil: return .bool(first.isAbsent)
    case .identical: return .bool(areSame(first, second))
    case .objectIdentifier: if case .object(let address) = first { return .int(address) }
    case .enumIndex: if case .enumeration(_, let index) = first { return .int(index) }
    case .combineHash: try hash(first, at: origin)
    case .print:
      var line = ""
      for (index, item) in arguments.enumerated() {
        if index > 0 { line += " " }
        try describe(item, into: &line, isNested: false)
      }
      if isInAction { printed.append(line) }

    case .count: return .int(try count(of: first, at: origin))
    case .isEmpty: return .bool(try count(of: first, at: origin) == 0)
    case .indices: return .range(0, try count(of: first, at: origin), isClosed: false)
    case .first, .last:
      let count = try count(of: first, at: origin)
      return count == 0 ? .absent : .present(element(builtin == .first ? 0 : count - 1, of: first))
    case .array: if case .array = first { return first } else { return .list(try all()) }
    case .repeating, .prefix:
      guard second.asInt >= 0 else { throw Diagnostic("a count cannot be negative", at: origin) }
      if builtin == .prefix {
        return .list(try elements(of: first, limit: second.asInt, at: origin))
      }
      try spend(min(second.asInt, Limits.work) * 4, at: origin)
      return .list(Array(repeating: first, count: second.asInt))
    case .reversed: return .list(try all().reversed())
    case .sorted: return .list(try sorted(all(), at: origin))
    case .map: return .list(try all().map { try call(second, [$0], at: origin) })
    case .filter: return .list(try all().filter(passes))
    case .contains:
      if case .string(let part) = second, case .string = first {
        return .bool(try part.isEmpty || text().contains(part))
      }
      guard case .range(let low, let high, let isClosed) = first else {
        return .bool(try index(equalsSecond) != nil)
      }
      return .bool(second.asInt >= low && (isClosed ? second.asInt <= high : second.asInt < high))
    case .containsWhere: return .bool(try index(passes) != nil)
    case .firstWhere: return .optional(try index(passes).map { element($0, of: first) })
    case .firstIndex: return .optional(try index(equalsSecond).map(Value.int))
    case .firstIndexWhere: return .optional(try index(passes).map(Value.int))

    case .joined:
      let strings = try all().map(\.asString)
      for string in strings {
        try spend((string.utf8.count + second.asString.utf8.count) / 4, at: origin)
      }
      return .string(strings.joined(separator: second.asString))
    case .uppercased: return .string(try text().uppercased())
    case .lowercased: return .string(try text().lowercased())
    case .hasPrefix: return .bool(try text().hasPrefix(second.asString))
    case .hasSuffix: return .bool(try text().hasSuffix(second.asString))
    case .parseInt: return .optional(Int(try text()).map(Value.int))

    case .toDouble:
      if case .int(let number) = first { return .double(Double(number)) } else { return first }
    case .toInt:
      guard case .double(let number) = first else { return first }
      guard let whole = Int(exactly: number.rounded(.towardZero)) else {
        throw Diagnostic("\(number) cannot be made an Int", at: origin)
      }
      return .int(whole)
    case .negate, .abs:
      if case .double(let number) = first {
        return .double(builtin == .abs ? abs(number) : -number)
      }
      return builtin == .abs && first.asInt >= 0
        ? first : try apply(.subtract, 0, first.asInt, at: origin)
    case .min: return try apply(.less, second, first, at: origin).asBool ? second : first
    case .max: return try apply(.greaterOrEqual, second, first, at: origin).asBool ? second : first
    case .isMultiple: return .bool(first.asInt.isMultiple(of: second.asInt))
    case .date:
      guard abs(first.asDouble) < 1e11 else {
        throw Diagnostic("this date is out of range", at: origin)
      }
      return .date(first.asDouble)
    case .seconds: if case .date(let seconds) = first { return .double(seconds) }
    }
    return .void
  }

  func apply(_ mutation: Mutation, to value: inout Value, _ arguments: [Value], at origin: Origin)
    throws -> Value
  {
    switch (mutation, value) {
    case (.arithmetic(let symbol), _): value = try apply(symbol, value, arguments[0], at: origin)
    case (.toggle, _): value = .bool(!value.asBool)
    case (.removeAll, .string): value = .string("")
    case (.method(let function), _):
      let cell = heap.allocate(value, .local)
      let result = try call(function, [.cell(cell)] + arguments, at: origin)
      value = heap[cell].value
      return result
    case (_, .array(let array)):
      var elements = array.elements
      try spend(elements.count, at: origin)
      let result = try edit(&elements, by: mutation, arguments, at: origin)
      value = .list(elements)
      return result
    default: throw Self.unset
    }
    return .void
  }

  private func edit(
    _ elements: inout [Value], by mutation: Mutation, _ arguments: [Value], at origin: Origin
  ) throws -> Value {
    let count = elements.count
    func index(_ argument: Int, orEnd: Bool = false) throws -> Int {
      try checkIndex(
        arguments[argument].asInt, below: orEnd ? count + 1 : count, of: count, at: origin)
      return arguments[argument].asInt
    }
    switch mutation {
    case .append: elements.append(arguments[0])
    case .insert: elements.insert(arguments[0], at: try index(1, orEnd: true))
    case .remove: return elements.remove(at: try index(0))
    case .removeFirst, .removeLast:
      guard count > 0 else { throw Diagnostic("cannot remove from an empty array", at: origin) }
      if case .removeFirst = mutation {
        return elements.removeFirst()
      } else {
        return elements.removeLast()
      }
    case .removeAll: elements = []
    case .removeWhere: try elements.removeAll { try call(arguments[0], [$0], at: origin).asBool }
    case .swapAt: elements.swapAt(try index(0), try index(1))
    case .reverse: elements.reverse()
    case .sort: elements = try sorted(elements, at: origin)
    case .arithmetic, .toggle, .method: throw Self.unset
    }
    return .void
  }
}
