/// Visits every expression and block of a scenario, children first, and lets each be replaced.
package struct Rewriter {
  private let onExpr: (inout Expr) -> Void
  private let onBlock: (inout [Stmt]) -> Void

  package init(
    expressions: @escaping (inout Expr) -> Void = { _ in },
    blocks: @escaping (inout [Stmt]) -> Void = { _ in }
  ) {
    onExpr = expressions
    onBlock = blocks
  }

  package func rewrite(_ scenario: Scenario) -> Scenario {
    var result = scenario
    result.header.root = scenario.header.root.map(rewrite)
    result.declarations = scenario.declarations.map(rewrite)
    for (index, step) in scenario.steps.enumerated() {
      guard case .statements(let body) = step.action else { continue }
      result.steps[index].action = .statements(rewrite(body))
    }
    return result
  }

  package func rewrite(_ declaration: Declaration) -> Declaration {
    switch declaration {
    case .type(var type):
      type.members = type.members.map(rewrite)
      return .type(type)
    case .property(var property):
      for (index, attribute) in property.prelude.attributes.enumerated() {
        property.prelude.attributes[index].argument = attribute.argument.map(rewrite)
      }
      property.initial = property.initial.map(rewrite)
      property.getter = property.getter.map(rewrite)
      property.setter = property.setter.map(rewrite)
      return .property(property)
    case .function(var function):
      for (index, parameter) in function.parameters.enumerated() {
        function.parameters[index].initial = parameter.initial.map(rewrite)
      }
      function.body = rewrite(function.body)
      return .function(function)
    }
  }

  package func rewrite(_ block: [Stmt]) -> [Stmt] {
    var result = block.map { Stmt(rewriteChildren(of: $0), at: $0.origin) }
    onBlock(&result)
    return result
  }

  package func rewrite(_ expr: Expr) -> Expr {
    var result = Expr(rewriteChildren(of: expr), at: expr.origin)
    onExpr(&result)
    return result
  }

  private func rewriteChildren(of statement: Stmt) -> Stmt.Kind {
    switch statement.kind {
    case .expression(let value):
      .expression(rewrite(value))
    case .declare(let name, let isMutable, let type, let value):
      .declare(name: name, isMutable: isMutable, type: type, value: rewrite(value))
    case .assign(let target, let symbol, let value):
      .assign(rewrite(target), symbol, rewrite(value))
    case .conditional(let conditions, let then, let otherwise):
      .conditional(
        conditions.map { Condition(rewrite($0.value), binding: $0.binding) },
        then: rewrite(then), otherwise: otherwise.map(rewrite))
    case .selection(let subject, let cases):
      .selection(
        rewrite(subject), cases.map { SwitchCase($0.patterns.map(rewrite), rewrite($0.body)) })
    case .exit(let value):
      .exit(value.map(rewrite))
    }
  }

  private func rewriteChildren(of expr: Expr) -> Expr.Kind {
    switch expr.kind {
    case .int, .double, .bool, .nilLiteral, .name, .implicitMember, .keyPath:
      return expr.kind
    case .string(let parts):
      return .string(
        parts.map { if case .value(let value) = $0 { .value(rewrite(value)) } else { $0 } })
    case .array(let elements): return .array(elements.map(rewrite))
    case .member(let base, let name): return .member(rewrite(base), name)
    case .element(let base, let index): return .element(rewrite(base), rewrite(index))
    case .chained(let base): return .chained(rewrite(base))
    case .forced(let base): return .forced(rewrite(base))
    case .call(let callee, let arguments):
      return .call(
        rewrite(callee),
        arguments.map { Argument($0.label, rewrite($0.value), isTrailing: $0.isTrailing) })
    case .prefix(let symbol, let operand): return .prefix(symbol, rewrite(operand))
    case .binary(let symbol, let lhs, let rhs): return .binary(symbol, rewrite(lhs), rewrite(rhs))
    case .ternary(let test, let yes, let no):
      return .ternary(rewrite(test), rewrite(yes), rewrite(no))
    case .closure(var closure):
      for (index, capture) in closure.captures.enumerated() {
        closure.captures[index].value = rewrite(capture.value)
      }
      closure.body = rewrite(closure.body)
      return .closure(closure)
    }
  }
}

extension [Stmt] {
  /// Every expression in the block, at any depth.
  package var expressions: [Expr] {
    var found: [Expr] = []
    _ = Rewriter(expressions: { found.append($0) }).rewrite(self)
    return found
  }
}
