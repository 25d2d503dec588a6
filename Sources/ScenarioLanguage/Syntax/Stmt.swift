/// A statement as it is written, in a body, an action or a step.
package struct Stmt: Equatable, Sendable {
  package indirect enum Kind: Equatable, Sendable {
    case expression(Expr)
    case declare(name: String, isMutable: Bool, type: TypeSyntax?, value: Expr)
    /// `target = value`, or with an operator `target += value`.
    case assign(Expr, Operator?, Expr)
    /// An `else if` is an `otherwise` that holds one `if`.
    case conditional([Condition], then: [Stmt], otherwise: [Stmt]?)
    case selection(Expr, [SwitchCase])
    case exit(Expr?)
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

  /// The blocks directly inside an `if` or a `switch`.
  package var blocks: [[Stmt]] {
    switch kind {
    case .conditional(_, let then, let otherwise): [then] + (otherwise.map { [$0] } ?? [])
    case .selection(_, let cases): cases.map(\.body)
    default: []
    }
  }

  /// Whether it is or holds a `return`, closures aside.
  package var containsReturn: Bool {
    if case .exit = kind { return true }
    return blocks.contains { $0.contains(where: \.containsReturn) }
  }
}

package struct Condition: Equatable, Sendable {
  /// The name bound by `if let`.
  package var binding: String?
  package var value: Expr

  package init(_ value: Expr, binding: String? = nil) {
    self.binding = binding
    self.value = value
  }
}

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
