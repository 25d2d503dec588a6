// Terms and holes, and giving a value the type that its user needs.
extension Interpreter {
  /// A hole that was reached, and the view whose body or action reached it.
  package struct HoleMet {
    package let reason: String
    package let origin: Origin
    package let view: TypeIndex?
  }

  func evaluate(_ code: TermCode) throws -> Value {
    try spend(4, at: code.origin)
    let term = Term(
      code.name, base: try code.base.map(evaluate),
      arguments: try code.arguments?.map { ($0.label, try evaluate($0.value)) })
    term.origin = code.origin
    let closures = term.arguments?.compactMap(\.value.asClosure) ?? []
    if code.name == "sink", let handler = closures.last, let chain = term.base?.asTerm {
      try subscribe(handler, to: chain)
      return .term(term)
    }
    if term.arguments != nil || term.base != nil { unknownCount += 1 }
    if let body {
      if term.arguments != nil, code.name.hasSuffix("Formatter") {
        body.note(.formatter, at: code.origin)
      }
      return body.drawing == nil
        ? .term(term) : try drawOnPlatform(term, isStatement: code.isStatement, in: body)
    }
    if outsideCalls != nil, term.arguments != nil {
      outsideCalls?.append(try detail(of: .term(term)))
    }
    // What is handed a closure is taken to call it back, once, a little later.
    if isInAction { tasks += closures.map { PendingCall(closure: $0) } }
    return .term(term)
  }

  func evaluate(_ hole: Hole) throws -> Value {
    // The library and requirements are checked as they run, so only here can a scenario be told.
    guard program.isApp || hole.isDeferred else { throw Diagnostic(hole.reason, at: hole.origin) }
    note(hole: hole.reason, at: hole.origin)
    unknownCount += 1
    body?.leavesWorkForLater = true
    var read: [Term.Argument] = []
    for mention in hole.mentions where !hole.isDeferred {
      do { read.append((nil, try evaluate(mention))) } catch is Diagnostic {} catch is BrokenChain {
      } catch is Thrown {}
    }
    let term = Term("hole\(hole.origin.line)", arguments: settings.assumesUse ? read : [])
    return try conform(.term(term), to: hole.type)
  }

  func note(hole reason: String, at origin: Origin) {
    guard program.isApp, !isDetached else { return }
    if body == nil { actionHoleCount += 1 }
    record(hole: reason, at: origin)
  }

  func record(hole reason: String, at origin: Origin) {
    guard holes.count < 64,
      !holes.contains(where: { $0.origin.position == origin.position && $0.view == currentView })
    else { return }
    holes.append(HoleMet(reason: reason, origin: origin, view: currentView))
  }

  /// Whether a term is one of the cases of an unknown enum. Unless it is plainly so, it is generated.
  func matches(_ first: Value, _ second: Value) throws -> Bool {
    switch (first, second) {
    case (.present(let a), .present(let b)): return try matches(a, b)
    case (.term(let a), .term(let b)) where !(a.isCase && b.isCase) && !areSame(first, second):
      // Code tests for the special case, so in the first world none holds.
      guard settings.world > 0 else { return false }
      return try conform(.term(Term("==", arguments: [(nil, first), (nil, second)])), to: .bool)
        .asBool
    default: return areSame(first, second)
    }
  }

  /// The value as one of a type. A term becomes a generated value, the same for the same term.
  package func conform(_ value: Value, to type: ValueType) throws -> Value {
    switch (value, type) {
    case (_, .opaque), (_, .parameter), (_, .void), (_, .metatype), (_, .hasher),
      (.absent, .optional):
      return value
    case (_, .bindable(let object)): return try conform(value, to: object)
    case (_, .view): return .content(content(of: value, at: callOrigin))
    case (.term(let term), .function(_, let result)):
      return .term(Term(term.name, base: term.base, arguments: term.arguments, result: result))
    case (.term(let term), .optional(let wrapped)) where wrapped.isOpaque:
      return try isPresent(key: key(of: term)) ? .present(value) : .absent
    case (.term(let term), _):
      let name = term.name.isEmpty ? term.root.name : term.name
      let generated = try generate(type, named: name, key: try key(of: term))
      settings.footprint?.terms.append((term, generated, type))
      return generated
    case (.present(let inner), .optional(let wrapped)):
      return .present(try conform(inner, to: wrapped))
    case (_, .optional(let wrapped)): return .present(try conform(value, to: wrapped))
    case (.present(let inner), _): return try conform(inner, to: type)
    case (.int(let number), .double): return .double(Double(number))
    case (.array(let array), .array(let element)):
      try spend(array.elements.count, at: callOrigin)
      if array.elements.allSatisfy({ isInstance($0, of: element) }) { return value }
      return .list(try array.elements.map { try conform($0, to: element) })
    case (.range, .array), (.string, .array), (.record, .array):
      if let elements = try elements(ofSequence: value) {
        return try conform(.list(elements), to: type)
      }
    default: break
    }
    if isInstance(value, of: type) { return value }
    guard program.isApp else {
      throw Diagnostic("this value is not \(program.name(of: type))", at: callOrigin)
    }
    return try conform(.term(Term("value", base: value)), to: type)
  }

  private func elements(ofSequence value: Value) throws -> [Value]? {
    switch value {
    case .range: return try elements(of: value, at: callOrigin)
    case .string(let text): return text.map { .string(String($0)) }
    case .record(let record) where program.types[record.type].name == "Set":
      return try elements(of: record.fields[0], at: callOrigin)
    default: return nil
    }
  }

  private func key(of term: Term) throws -> UInt64 { try digest(of: .term(term)) }

  /// `value as? type`
  func cast(_ value: Value, to type: ValueType) throws -> Value {
    switch value {
    case .present(let inner) where !type.isOptional: return try cast(inner, to: type)
    case .absent where !type.isOptional: return .absent
    case .term where program.isApp: return try conform(value, to: .optional(type))
    default: return !type.isOpaque && isInstance(value, of: type) ? .present(value) : .absent
    }
  }

  private func isInstance(_ value: Value, of type: ValueType) -> Bool {
    switch (value, type) {
    case (_, .opaque), (.absent, .optional), (.closure, .function), (.binding, .binding),
      (.content, .view):
      true
    case (_, .parameter(_, let bounds)): bounds.allSatisfy { isInstance(value, of: .declared($0)) }
    case (.present(let inner), .optional(let wrapped)): isInstance(inner, of: wrapped)
    case (.array(let array), .array(let element)):
      array.elements.allSatisfy { isInstance($0, of: element) }
    case (.record(let record), .applied(let index, _)):
      record.type == index || (program.types[index].isTuple && program.types[record.type].isTuple)
    case (.term, _): false
    default: program.isSubtype(dynamicType(of: value), of: type)
    }
  }

  /// The type of a value, as far as the value shows it.
  package func dynamicType(of value: Value) -> ValueType {
    let unknown = ValueType.parameter("Element", [])
    switch value {
    case .void, .cell: return .void
    case .int: return .int
    case .bool: return .bool
    case .double: return .double
    case .string: return .string
    case .uuid: return .uuid
    case .date: return .date
    case .absent: return .optional(unknown)
    case .present(let wrapped): return .optional(dynamicType(of: wrapped))
    case .array(let array):
      let types = array.elements.prefix(8).map(dynamicType).uniqued
      return .array(types.count == 1 ? types[0] : unknown)
    case .range(_, _, let isClosed): return .range(isClosed: isClosed)
    case .enumeration, .record, .object: return declaredType(of: value)?.selfType ?? .void
    case .closure: return .function([], .void)
    case .binding: return .binding(unknown)
    case .content: return .someView
    case .term: return .unknown
    }
  }

  /// Any value, where a view is needed.
  func content(of value: Value, at origin: Origin) -> Content {
    switch value {
    case .content(let content): return content
    case .void, .absent: return .group([])
    case .present(let wrapped):
      return .keyed(PathComponent(kind: .branch, value: 0), content(of: wrapped, at: origin))
    case .record(let record) where program.types[record.type].isView:
      return .child(ChildView(value: record, isUnderEquatable: false, isLazy: body?.stack == .lazy))
    default:
      let term = value.asTerm ?? Term("", arguments: [(nil, value)])
      let name = value.asTerm == nil ? "View" : term.root.name
      return .primitive(
        Primitive(
          name: name, text: nil, detail: try? detail(of: .term(term)), term: term, action: nil,
          at: origin))
    }
  }
}
