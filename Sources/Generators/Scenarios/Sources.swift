import DiffModel

/// Something that a generated body can mention.
struct Source {
  let expr: Expr
  let type: ValueType
  var isWritable: Bool = false
  /// How to write a binding to it, if there is one.
  var binding: Expr?
}

extension [Source] {
  /// Adds a source and the properties that can be reached from it.
  ///
  /// - Parameter memberBinding: What to bind its members through, if not its own binding.
  mutating func add(
    _ source: Source, in program: Program, memberBinding: Expr? = nil, depth: Int = 0
  ) {
    append(source)
    guard depth < 3, let info = program.info(of: source.type) else { return }
    for field in info.fields where !field.isPrivatelySet {
      let isWritable = field.isMutable && (info.isClass || source.isWritable)
      let binding = field.isMutable ? (memberBinding ?? source.binding)?.member(field.name) : nil
      let member = Source(
        expr: source.expr.member(field.name), type: field.type, isWritable: isWritable,
        binding: binding)
      add(member, in: program, depth: depth + 1)
    }
  }
}

/// Writes the expressions of a generated body from what is in scope.
struct ExpressionGenerator {
  let values: ValueGenerator
  let features: Features
  let sources: [Source]

  private var choices: Choices { values.choices }
  private var program: Program { values.program }

  static var action: ValueType { .function([], .void) }
  static var computation: ValueType { .function([], .int) }
  static var handler: ValueType { .function([.int], .void) }
  static var transform: ValueType { .function([.int], .int) }

  private static var defaults: Expr { Expr.name("UserDefaults").member("standard") }
  private static var defaultsKey: Argument { Argument("forKey", .string("launches")) }
  static var storedNumber: Expr { defaults.member("integer").call([defaultsKey]) }

  func source(where matches: (Source) -> Bool) -> Source? {
    guard var skipped = choices.pick(0..<sources.count(where: matches)) else { return nil }
    return sources.first { source in
      guard matches(source) else { return false }
      skipped -= 1
      return skipped < 0
    }
  }

  func isScalar(_ type: ValueType) -> Bool {
    switch type {
    case .int, .bool, .string, .double: true
    case .declared(let index): program.types[index].kind == .enumeration
    default: false
    }
  }

  /// Whether a value of a type can be an id. NaN is equal to nothing, so a `Double` cannot.
  func isKey(_ type: ValueType) -> Bool { isScalar(type) && type != .double }

  /// Something from scope if there is one, and otherwise a new value built from what is.
  func value(of type: ValueType) -> Expr {
    if type.isFunction { return closure(of: type) }
    if type == .anyView { return storedView() }
    if choices.chance(85), let source = source(where: { $0.type == type }) { return source.expr }
    return newValue(of: type)
  }

  /// An `AnyView` to put in a property: one that is passed along, or a new one.
  private func storedView() -> Expr {
    if choices.chance(60), let existing = source(where: { $0.type == .anyView }) {
      return existing.expr
    }
    return Expr.name("AnyView").call(Expr.name("Text").call(text()))
  }

  /// A list that is worked out from another, and so has new storage each time.
  func derived(from list: Source) -> Expr {
    guard features.contains(.computedData), choices.chance(60), let element = list.type.element
    else { return list.expr }
    var inner: [Source] = []
    inner.add(Source(expr: .name("$0"), type: element), in: program)
    let test = ExpressionGenerator(values: values, features: features, sources: inner).condition()
    let (name, body) =
      test.map { ("filter", $0) }.flatMap { choices.chance(70) ? $0 : nil }
      ?? ("map", element == .int ? .binary(.name("$0"), .add, .int(1)) : .name("$0"))
    return list.expr.member(name).call([Argument(nil, .closure([body.statement]))])
  }

  func newValue(of type: ValueType) -> Expr {
    values.make(type) { part in choices.chance(65) ? source { $0.type == part }?.expr : nil }
      ?? Expr(.nilLiteral)
  }

  /// A value that can go in a string.
  func drawable() -> Expr? {
    let source = source {
      switch $0.type {
      case .array, .function(_, .int): true
      case .optional(let wrapped): isScalar(wrapped)
      case .uuid: features.contains(.freshValues)
      default: isScalar($0.type)
      }
    }
    guard let source else { return nil }
    switch source.type {
    case .array: return derived(from: source).member("count")
    case .function(let inputs, _):
      return source.expr.call(inputs.map { _ in Argument(nil, .int(1)) })
    case .optional(let wrapped):
      return .binary(source.expr, .coalesce, values.make(wrapped) ?? .int(0))
    default: return source.expr
    }
  }

  func text() -> Expr {
    guard choices.chance(90), let value = drawable() else {
      return values.make(.string) ?? .string("")
    }
    return Expr(.string([.value(value)]))
  }

  func condition() -> Expr? {
    let source = source { isScalar($0.type) || $0.type.element != nil || $0.type.isOptional }
    guard let source else { return nil }
    switch source.type {
    case .bool: return choices.chance(15) ? Expr(.prefix("!", source.expr)) : source.expr
    case .int where choices.chance(50):
      return .binary(.binary(source.expr, .remainder, .int(2)), .equal, .int(0))
    case .int: return .binary(source.expr, .greater, .int(choices.int(in: 0...1)))
    case .array: return source.expr.member("isEmpty")
    case .optional: return .binary(source.expr, .notEqual, Expr(.nilLiteral))
    default: return .binary(source.expr, .equal, values.make(source.type, depth: 1) ?? .int(0))
    }
  }

  /// A statement for an action. None of them can fail, whatever the state.
  func effect() -> Stmt {
    if choices.chance(30),
      let action = source(where: { $0.type == Self.action || $0.type == Self.handler })
    {
      return action.expr.call(action.type == Self.action ? [] : [Argument(nil, value(of: .int))])
        .statement
    }
    if features.contains([.storage, .untracked]), choices.chance(40) {
      return Self.defaults.member("set").call([
        Argument(nil, .binary(Self.storedNumber, .add, .int(1))), Self.defaultsKey,
      ]).statement
    }
    let target = source { $0.isWritable && (isScalar($0.type) || $0.type.element != nil) }
    guard choices.chance(88), let target else {
      return Expr.name("print").call(drawable() ?? .string("tapped")).statement
    }
    return change(target)
  }

  /// A statement that writes a scalar or a list.
  func change(_ target: Source) -> Stmt {
    switch target.type {
    case .bool: return target.expr.member("toggle").call().statement
    case .int where choices.chance(50): return .assign(target.expr, .int(1), by: .add)
    case .int where choices.chance(70):
      return .assign(target.expr, .binary(target.expr, .add, .int(1)))
    case .array: return target.expr.member("reverse").call().statement
    default:
      let other = source { $0.type == target.type && $0.expr != target.expr }
      return .assign(target.expr, other?.expr ?? newValue(of: target.type))
    }
  }

  /// A closure with one of the kinds of capture: none, the view, listed values or objects, a
  /// method's receiver, or whatever one that is passed along has.
  func closure(of type: ValueType) -> Expr {
    let takesNumber = type == Self.handler || type == Self.transform
    func closure(using scope: [Source], captures: [ClosureSyntax.Capture] = []) -> Expr {
      let given = takesNumber ? [Source(expr: .name("amount"), type: .int)] : []
      let inner = ExpressionGenerator(values: values, features: features, sources: scope + given)
      var body: [Stmt] = []
      if case .function(_, .int) = type {
        let terms = (0..<max(1, captures.count)).map { _ in
          inner.source { $0.type == .int }?.expr ?? .int(1)
        }
        body = [terms.dropFirst().reduce(terms[0]) { .binary($0, .add, $1) }.statement]
      } else {
        body = (0..<max(1, captures.count)).map { _ in inner.effect() }
      }
      return Expr(
        .closure(
          ClosureSyntax(captures: captures, parameters: takesNumber ? ["amount"] : [], body: body)))
    }
    if choices.chance(60), let existing = source(where: { $0.type == type }) {
      return existing.expr
    }
    switch choices.index(weightedBy: [2, 4, 6, 1]) {
    case 1: return closure(using: sources)
    case 2:
      var (captures, scope): ([ClosureSyntax.Capture], [Source]) = ([], [])
      for position in 0..<choices.oneOf(1, 2, 2, 3) {
        guard
          let captured = source(where: { isScalar($0.type) || program.info(of: $0.type) != nil })
        else { break }
        let name = captured.expr.identifier ?? "captured\(position + 1)"
        guard !captures.contains(where: { $0.name == name }) else { continue }
        captures.append(.init(name, captured.expr))
        scope.add(Source(expr: .name(name), type: captured.type), in: program)
      }
      return closure(using: scope, captures: captures)
    case 3 where type == Self.action:
      let receiver = source {
        program.info(of: $0.type)?.methods.contains { $0.name == "advance" } == true
      }
      if let receiver { return receiver.expr.member("advance") }
    default: break
    }
    return closure(using: [])
  }
}
