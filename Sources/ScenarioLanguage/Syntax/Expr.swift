/// An expression as it is written: names are not yet resolved, and nothing has a type.
package struct Expr: Equatable, Sendable {
  package indirect enum Kind: Equatable, Sendable {
    case int(Int)
    case double(Double)
    case bool(Bool)
    case nilLiteral
    case string([StringPart])
    case array([Expr])
    /// Also `self`, `Self`, `_`, `$0` and `$property`.
    case name(String)
    /// `.name`
    case implicitMember(String)
    case keyPath([String])
    case member(Expr, String)
    case element(Expr, Expr)
    /// `base?`
    case chained(Expr)
    /// `base!`
    case forced(Expr)
    case call(Expr, [Argument])
    case prefix(String, Expr)
    case binary(Operator, Expr, Expr)
    case ternary(Expr, Expr, Expr)
    case closure(ClosureSyntax)
  }

  package var kind: Kind
  package var origin: Origin

  package init(_ kind: Kind, at origin: Origin = .generated) {
    self.kind = kind
    self.origin = origin
  }
}

package enum StringPart: Equatable, Sendable {
  case text(String)
  case value(Expr)
}

package struct Argument: Equatable, Sendable {
  package var label: String?
  package var value: Expr
  /// Whether it is a closure written after the parentheses.
  package var isTrailing: Bool

  package init(_ label: String?, _ value: Expr, isTrailing: Bool = false) {
    self.label = label
    self.value = value
    self.isTrailing = isTrailing
  }
}

package struct ClosureSyntax: Equatable, Sendable {
  package struct Capture: Equatable, Sendable {
    package var name: String
    /// For `[count]`, the name `count` itself.
    package var value: Expr
    /// `weak` or `unowned`.
    package var ownership: String?

    package init(_ name: String, _ value: Expr, ownership: String? = nil) {
      self.name = name
      self.value = value
      self.ownership = ownership
    }
  }

  package struct Parameter: Equatable, Sendable {
    package var name: String
    package var type: TypeSyntax?
  }

  package var captures: [Capture]
  package var parameters: [Parameter]
  package var result: TypeSyntax?
  package var body: [Stmt]

  package init(captures: [Capture] = [], parameters: [String] = [], body: [Stmt]) {
    self.captures = captures
    self.parameters = parameters.map { Parameter(name: $0) }
    self.body = body
  }
}

package enum Operator: String, Sendable {
  case multiply = "*"
  case divide = "/"
  case remainder = "%"
  case add = "+"
  case subtract = "-"
  case halfOpenRange = "..<"
  case closedRange = "..."
  case coalesce = "??"
  case equal = "=="
  case notEqual = "!="
  case identical = "==="
  case notIdentical = "!=="
  case less = "<"
  case lessOrEqual = "<="
  case greater = ">"
  case greaterOrEqual = ">="
  case and = "&&"
  case or = "||"

  /// Swift's precedence groups, loosest first.
  package enum Precedence: Int, Comparable {
    case ternary, disjunction, conjunction, comparison, coalescing, range, addition, multiplication
    case prefix, postfix

    var tighter: Precedence { Precedence(rawValue: rawValue + 1) ?? .postfix }
    var chainsLeft: Bool { self != .comparison && self != .coalescing && self != .range }

    package static func < (lhs: Precedence, rhs: Precedence) -> Bool { lhs.rawValue < rhs.rawValue }
  }

  package var isComparison: Bool { precedence == .comparison }

  package var precedence: Precedence {
    switch self {
    case .multiply, .divide, .remainder: .multiplication
    case .add, .subtract: .addition
    case .halfOpenRange, .closedRange: .range
    case .coalesce: .coalescing
    case .and: .conjunction
    case .or: .disjunction
    default: .comparison
    }
  }
}

// Shorthand for code that builds scenarios.
extension Expr {
  package static func name(_ name: String) -> Expr { Expr(.name(name)) }
  package static func int(_ value: Int) -> Expr { Expr(.int(value)) }
  package static func bool(_ value: Bool) -> Expr { Expr(.bool(value)) }
  package static func array(_ elements: [Expr]) -> Expr { Expr(.array(elements)) }

  package static func string(_ text: String) -> Expr {
    Expr(.string(text.isEmpty ? [] : [.text(text)]))
  }

  package static func binary(_ lhs: Expr, _ symbol: Operator, _ rhs: Expr) -> Expr {
    Expr(.binary(symbol, lhs, rhs))
  }

  package static func closure(_ body: [Stmt], parameters: [String] = []) -> Expr {
    Expr(.closure(ClosureSyntax(parameters: parameters, body: body)))
  }

  /// `a && b && c`, or `true` for no terms.
  package static func conjunction(_ terms: [Expr]) -> Expr {
    terms.dropFirst().reduce(terms.first ?? .bool(true)) { .binary($0, .and, $1) }
  }

  package func member(_ name: String) -> Expr { Expr(.member(self, name)) }
  package func element(_ index: Expr) -> Expr { Expr(.element(self, index)) }
  package func call(_ arguments: [Argument] = []) -> Expr { Expr(.call(self, arguments)) }
  package func call(_ value: Expr) -> Expr { call([Argument(nil, value)]) }

  package var statement: Stmt { Stmt(.expression(self), at: origin) }

  package var identifier: String? {
    if case .name(let name) = kind { name } else { nil }
  }

  /// The terms of `a && b && c`.
  package var conjuncts: [Expr] {
    if case .binary(.and, let lhs, let rhs) = kind { lhs.conjuncts + rhs.conjuncts } else { [self] }
  }
}
