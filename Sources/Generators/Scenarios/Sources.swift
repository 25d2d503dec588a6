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

  private static var defaults: Expr { Expr.name("UserDefaults").member("standard") }
  private static var defaultsKey: Argument { Argument("forKey", .string("launches")) }
  static var storedNumber: Expr { defaults.member("integer").call([defaultsKey]) }

  func source(where matches: (Source) -> Bool) -> Source? { choices.pick(sources.filter(matches)) }

  func isScalar(_ type: ValueType) -> Bool {
    [.int, .bool, .string, .double].contains(type) || program.info(of: type)?.kind == .enumeration
  }

  /// Something from scope if there is one, and otherwise a new value built from what is.
  func value(of type: ValueType) -> Expr {
    if type == Self.action || type == Self.computation { return closure(of: type) }
    if choices.chance(85), let source = source(where: { $0.type == type }) { return source.expr }
    return newValue(of: type)
  }

  func newValue(of type: ValueType) -> Expr {
    values.make(type) { part in choices.chance(65) ? source { $0.type == part }?.expr : nil }
      ?? Expr(.nilLiteral)
  }

  /// A value that can go in a string.
  func drawable() -> Expr? {
    let source = source {
      switch $0.type {
      case .array, Self.computation: true
      case .optional(let wrapped): isScalar(wrapped)
      case .uuid: features.contains(.freshValues)
      default: isScalar($0.type)
      }
    }
    guard let source else { return nil }
    switch source.type {
    case .array: return source.expr.member("count")
    case .function: return source.expr.call()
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
    if choices.chance(15), let action = source(where: { $0.type == Self.action }) {
      return action.expr.call().statement
    }
    if features.contains([.storage, .untracked]), choices.chance(40) {
      return Self.defaults.member("set").call([
        Argument(nil, .binary(Self.storedNumber, .add, .int(1))), Self.defaultsKey,
      ]).statement
    }
    let target = source { $0.isWritable && (isScalar($0.type) || $0.type.element != nil) }
    guard choices.chance(80), let target else {
      return Expr.name("print").call(drawable() ?? .string("tapped")).statement
    }
    switch target.type {
    case .bool: return target.expr.member("toggle").call().statement
    case .int where choices.chance(60): return .assign(target.expr, .int(1), by: .add)
    case .array: return target.expr.member("reverse").call().statement
    default:
      let other = source { $0.type == target.type && $0.expr != target.expr }
      return .assign(target.expr, other?.expr ?? newValue(of: target.type))
    }
  }

  /// A closure with one of the kinds of capture: none, the view, a listed value or object, a
  /// method's receiver, or whatever one that is passed along has.
  func closure(of type: ValueType) -> Expr {
    func body(using scope: [Source]) -> [Stmt] {
      let inner = ExpressionGenerator(values: values, features: features, sources: scope)
      if type == Self.action { return [inner.effect()] }
      return [(inner.source { $0.type == .int }?.expr ?? .int(1)).statement]
    }
    if choices.chance(40), let existing = source(where: { $0.type == type }) {
      return existing.expr
    }
    switch choices.index(weightedBy: [2, 4, 4, 1]) {
    case 1: return .closure(body(using: sources))
    case 2:
      guard let captured = source(where: { isScalar($0.type) || program.info(of: $0.type) != nil })
      else { break }
      let name = captured.expr.identifier ?? "captured"
      var scope: [Source] = []
      scope.add(Source(expr: .name(name), type: captured.type), in: program)
      return Expr(
        .closure(ClosureSyntax(captures: [.init(name, captured.expr)], body: body(using: scope))))
    case 3 where type == Self.action:
      let receiver = source {
        program.info(of: $0.type)?.methods.contains { $0.name == "advance" } == true
      }
      if let receiver { return receiver.expr.member("advance") }
    default: break
    }
    return .closure(body(using: []))
  }
}
