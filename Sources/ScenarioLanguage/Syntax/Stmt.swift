/// A statement as it is written, in a body, an action or a step.
package struct Stmt: Equatable, Sendable {
  package indirect enum Kind: Equatable, Sendable {
    case expression(Expr)
    case declare(name: String, isMutable: Bool, type: TypeSyntax?, value: Expr)
    /// `let (a, b) = value`. The pattern includes its `let`.
    case destructure(pattern: Expr, value: Expr)
    /// A local function or type, or a variable with attributes, accessors or no value.
    case local(Declaration)
    /// `target = value`, or with an operator `target += value`.
    case assign(Expr, Operator?, Expr)
    /// An `else if` is an `otherwise` that holds one `if`.
    case conditional([Condition], then: [Stmt], otherwise: [Stmt]?)
    case guarded([Condition], otherwise: [Stmt])
    case selection(Expr, [SwitchCase])
    /// The pattern is that of `for case`, so `for x in` has `let x`.
    case forLoop(pattern: Expr, sequence: Expr, isAwaited: Bool, body: [Stmt])
    case whileLoop([Condition], body: [Stmt])
    case repeatLoop(body: [Stmt], Expr)
    /// A `do`. A `catch` with no pattern takes any error.
    case attempt([Stmt], catches: [SwitchCase])
    case deferred([Stmt])
    case labelled(String, Stmt)
    case jump(Jump, label: String?)
    case raise(Expr)
    case exit(Expr?)
  }

  package enum Jump: String, Sendable {
    case leave = "break"
    case next = "continue"
    case fall = "fallthrough"
  }

  package var kind: Kind
  package var origin: Origin

  package init(_ kind: Kind, at origin: Origin = .generated) {
    self.kind = kind
    self.origin = origin
  }

  package static func assign(_ target: Expr, _ value: Expr, by symbol: Operator? = nil) -> Stmt {
    Stmt(.assign(target, symbol, value))
  }

  /// The blocks directly inside it, closures and local functions aside.
  package var blocks: [[Stmt]] {
    switch kind {
    case .conditional(_, let then, let otherwise): [then] + (otherwise.map { [$0] } ?? [])
    case .selection(_, let cases): cases.map(\.body)
    case .attempt(let body, let catches): [body] + catches.map(\.body)
    case .guarded(_, let body), .forLoop(_, _, _, let body), .whileLoop(_, let body),
      .repeatLoop(let body, _), .deferred(let body):
      [body]
    case .labelled(_, let statement): statement.blocks
    case .expression, .declare, .destructure, .local, .assign, .jump, .raise, .exit: []
    }
  }

  /// Whether it is or holds a `return`, closures aside.
  package var containsReturn: Bool {
    if case .exit = kind { return true }
    return blocks.contains { $0.contains(where: \.containsReturn) }
  }
}

/// One clause of an `if`, a `guard` or a `while`.
package struct Condition: Equatable, Sendable {
  /// The name bound by `if let`.
  package var binding: String?
  /// The pattern of `if case`. `if var x` is kept as `if case var x?`.
  package var pattern: Expr?
  /// The `Type` of `if let x: Type`.
  package var type: TypeSyntax?
  package var value: Expr

  package init(_ value: Expr, binding: String? = nil) {
    self.binding = binding
    self.value = value
  }
}

/// An arm of a `switch`, or a `catch`.
///
/// As in Swift's own parser, a pattern is an expression: `let` and `is` are prefixes, and `where`
/// is an infix operator.
package struct SwitchCase: Equatable, Sendable {
  /// Empty for `default`.
  package var patterns: [Expr]
  /// Empty for `break`.
  package var body: [Stmt]

  package init(_ patterns: [Expr], _ body: [Stmt]) {
    self.patterns = patterns
    self.body = body
  }
}
