import DiffModel

/// The scenario shrinker's passes. Each lists edits to try, without making them.
package enum Edits {
  package typealias Edit = () -> Scenario

  // MARK: Steps

  package static func dropSteps(_ scenario: Scenario) -> [Edit] {
    runs(in: scenario.steps.count).map { run in
      {
        var result = scenario
        result.steps.removeSubrange(run)
        return result
      }
    }
  }

  static func joinSteps(_ scenario: Scenario) -> [Edit] {
    scenario.steps.indices.dropLast().compactMap { index in
      guard case .statements(let first) = scenario.steps[index].action,
        case .statements(let second) = scenario.steps[index + 1].action
      else { return nil }
      return {
        var result = scenario
        result.steps[index + 1].action = .statements(first + second)
        result.steps.remove(at: index)
        return result
      }
    }
  }

  /// Taps a button by a label of its own, since its place changes whenever a button before it goes.
  static func nameButtons(_ scenario: Scenario) -> [Edit] {
    func isButton(_ expr: Expr) -> Bool {
      guard case .call(let callee, let arguments) = expr.kind,
        case .string? = arguments.first?.value.kind
      else { return false }
      return callee.identifier == "Button"
    }
    let actions = scenario.steps.map(\.action)
    guard let label = "bcdefg".map(String.init).first(where: { !actions.contains(.tap($0)) })
    else { return [] }
    var count = 0
    _ = Rewriter(expressions: { if isButton($0) { count += 1 } }).rewrite(scenario)
    return actions.indices.filter { actions[$0].isTapByPlace }.flatMap { step in
      (0..<count).map { target -> Edit in
        {
          var index = -1
          var result = Rewriter(expressions: { expr in
            guard isButton(expr), case .call(let callee, var arguments) = expr.kind else { return }
            index += 1
            if index == target { arguments[0].value = .string(label) }
            expr = Expr(.call(callee, arguments), at: expr.origin)
          }).rewrite(scenario)
          result.steps[step].action = .tap(label)
          return result
        }
      }
    }
  }

  /// Ranges to cut from a list: all of it, then halves, and so on down to single items.
  package static func runs(in count: Int) -> [Range<Int>] {
    sequence(first: count) { $0 > 1 ? $0 / 2 : nil }.filter { $0 > 0 }.flatMap { size in
      stride(from: count, to: 0, by: -size).map { max(0, $0 - size)..<$0 }
    }
  }

  // MARK: Statements

  package static func dropStatements(_ scenario: Scenario) -> [Edit] {
    editingBlocks(of: scenario) { block in
      runs(in: block.count).map { Array(block[..<$0.lowerBound] + block[$0.upperBound...]) }
    }
  }

  /// Replaces a branch, a container or a `ForEach` with what is inside it.
  package static func liftBlocks(_ scenario: Scenario) -> [Edit] {
    editingBlocks(of: scenario) { block in
      block.indices.flatMap { index in
        contents(of: block[index]).map { Array(block[..<index] + $0 + block[(index + 1)...]) }
      }
    }
  }

  private static func contents(of statement: Stmt) -> [[Stmt]] {
    switch statement.kind {
    case .conditional(let conditions, let then, let otherwise):
      let forced = conditions.reduce(then) { body, condition in
        condition.binding.map { substitute([$0: Expr(.forced(condition.value))], in: body) } ?? body
      }
      let shorter =
        otherwise == nil ? [] : [[Stmt(.conditional(conditions, then: then, otherwise: nil))]]
      let simpler = conditions.indices.filter { _ in conditions.count > 1 }.map {
        [Stmt(.conditional(conditions.removing($0), then: then, otherwise: otherwise))]
      }
      return [forced] + statement.blocks.dropFirst() + shorter + simpler
    case .selection(let subject, let cases):
      let tests = cases.flatMap { arm in
        arm.patterns.map { pattern in
          var test = Condition(subject)
          test.pattern = pattern
          return [Stmt(.conditional([test], then: arm.body, otherwise: nil))]
        }
      }
      return statement.blocks + tests
    case .exit(let value?): return [[value.statement]]
    case .expression(let value):
      guard case .call(_, let arguments) = value.kind,
        case .closure(let closure) = arguments.last?.value.kind
      else { return [] }
      guard arguments.count > 1, arguments[0].label == nil, arguments[0].value.closure == nil else {
        return arguments.compactMap(\.value.closure?.body)
      }
      let element = closure.parameters.first?.name ?? "$0"
      return [.int(0), arguments[0].value.element(.int(0)), arguments[0].value.element(.int(1))].map
      { substitute([element: $0], in: closure.body) }
    default:
      return statement.blocks
    }
  }

  /// Replaces a `let`, or a helper, with its value.
  package static func inlineNames(_ scenario: Scenario) -> [Edit] {
    let locals = editingBlocks(of: scenario) { block in
      block.indices.compactMap { index in
        guard case .declare(let name, false, _, let value) = block[index].kind else { return nil }
        // The model takes every platform view that a method makes for the same one. Swift does not.
        if case .call(let callee, _) = value.kind,
          callee.identifier.map(Frameworks.isClass) == true
        {
          return nil
        }
        return Array(block[..<index]) + substitute([name: value], in: Array(block[(index + 1)...]))
      }
    }
    let helpers: [Edit] = scenario.types.flatMap { index, type in
      type.members.indices.compactMap { position -> Edit? in
        let member = type.members[position]
        guard let body = member.property?.getter ?? member.function?.body,
          !["body", "init", "=="].contains(member.name)
        else { return nil }
        let use = member.property == nil ? Expr.name(member.name).call() : .name(member.name)
        return {
          var result = scenario.updatingType(at: index) { $0.members.remove(at: position) }
          result.declarations[index] = splicing { $0 == use ? body : nil }.rewrite(
            result.declarations[index])
          return result
        }
      }
    }
    return locals + helpers
  }

  /// Replaces matching expressions with statements: in place, or in a `Group` if they are wrapped.
  static func splicing(_ replacement: @escaping (Expr) -> [Stmt]?) -> Rewriter {
    let marker = Expr.name("Group")
    var spliced: [Expr] = []
    return Rewriter(
      expressions: { expr in
        guard let body = replacement(expr) else { return }
        if body.count == 1, case .expression(let only) = body[0].kind {
          expr = only
          return
        }
        expr = marker.call([Argument(nil, .closure(body), isTrailing: true)])
        spliced.append(expr)
      },
      blocks: { block in
        block = block.flatMap { statement -> [Stmt] in
          guard case .expression(let value) = statement.kind, spliced.contains(value) else {
            return [statement]
          }
          return contents(of: statement)[0]
        }
      })
  }

  static func substitute(_ values: [String: Expr], in body: [Stmt]) -> [Stmt] {
    substituting(values).rewrite(body)
  }

  static func substituting(_ values: [String: Expr]) -> Rewriter {
    Rewriter(expressions: { if let value = $0.identifier.flatMap({ values[$0] }) { $0 = value } })
  }

  package static func editingBlocks(of scenario: Scenario, _ variants: ([Stmt]) -> [[Stmt]])
    -> [Edit]
  {
    var blocks: [[Stmt]] = []
    _ = Rewriter(blocks: { blocks.append($0) }).rewrite(scenario)
    // Outer blocks are visited last, and are the ones worth trying first.
    return blocks.indices.reversed().flatMap { target in
      variants(blocks[target]).map { variant in
        {
          var index = -1
          let rewriter = Rewriter(blocks: { block in
            index += 1
            if index == target { block = variant }
          })
          return rewriter.rewrite(scenario).removingFromSteps { _ in false }
        }
      }
    }
  }

  // MARK: Expressions

  package static func simplifyExpressions(_ scenario: Scenario) -> [Edit] {
    var expressions: [Expr] = []
    _ = Rewriter(expressions: { expressions.append($0) }).rewrite(scenario)
    let single: [Edit] = expressions.indices.reversed().flatMap { target in
      simplifications(of: expressions[target]).map { variant in
        {
          var index = -1
          return Rewriter(expressions: { expr in
            index += 1
            if index == target { expr = variant }
          }).rewrite(scenario)
        }
      }
    }
    var literals: [Expr] = []
    for expr in expressions where !literals.contains(expr) && literals.count < 32 {
      switch expr.kind {
      case .int, .double, .implicitMember: literals.append(expr)
      default: break
      }
    }
    // A value and the write that matches it often have to change together.
    let together: [Edit] = literals.flatMap { literal in
      simplifications(of: literal).map { variant in
        { Rewriter(expressions: { if $0 == literal { $0 = variant } }).rewrite(scenario) }
      }
    }
    return together + single
  }

  /// Whether Swift would miss an argument of one of SwiftUI's calls. The checker knows too few of
  /// their signatures to refuse the call without it.
  private static func isNeeded(_ index: Int, of arguments: [Argument], by callee: Expr) -> Bool {
    if callee.identifier == "Image" { return true }
    let isModifier = if case .member = callee.kind { true } else { false }
    guard isModifier || Frameworks.isTaken(callee.identifier ?? "") else { return false }
    let isBinding = [arguments[index].value.statement].expressions.contains {
      $0.identifier?.hasPrefix("$") == true
    }
    return arguments[index].value.closure == nil
      ? isBinding : index == arguments.firstIndex { $0.value.closure != nil }
  }

  private static func simplifications(of expr: Expr) -> [Expr] {
    let constants: [Expr] = [
      .int(0), .bool(true), .bool(false), .string("a"), .array([]), Expr(.nilLiteral),
    ]
    switch expr.kind {
    case .int(let value):
      return [0, 1, value / 2, value - value.signum()].filter { $0.magnitude < value.magnitude }
        .map(Expr.int)
    case .double: return [Expr(.double(0)), Expr(.double(1))]
    case .string(let parts):
      return [.string("a"), .string("b")]
        + (parts.count < 2 ? [] : parts.indices.map { Expr(.string(parts.removing($0))) })
    case .array(let elements):
      return runs(in: elements.count).map {
        .array(Array(elements[..<$0.lowerBound] + elements[$0.upperBound...]))
      }
    case .name(let name): return name.first?.isLowercase == true ? constants : []
    case .member(let base, _), .element(let base, _), .chained(let base), .forced(let base),
      .prefix(_, let base), .postfix(let base, _), .cast(let base, _, _), .subscripted(let base, _):
      return [base] + constants
    case .verbatim, .dictionary, .tuple, .statement: return constants
    case .binary(_, let lhs, let rhs), .infix(_, let lhs, let rhs): return [lhs, rhs] + constants
    case .ternary(_, let yes, let no): return [yes, no]
    case .call(let callee, let arguments):
      let droppable = arguments.indices.filter { !isNeeded($0, of: arguments, by: callee) }
      var variants =
        (callee.identifier == "print" ? [] : arguments.map(\.value))
        + droppable.map { Expr(.call(callee, arguments.removing($0)), at: expr.origin) }
      if case .member(let base, _) = callee.kind { variants.insert(base, at: 0) }
      if callee.identifier == "EquatableView", let content = arguments.first {
        variants.append(content.value.member("equatable").call())
      }
      // A view can be nil, but nobody would write one so.
      return variants + [Expr.name("Text").call(.string("a"))]
        + constants.filter { $0.kind != .nilLiteral }
    case .closure(let closure):
      return closure.captures.indices.map { index in
        var smaller = closure
        smaller.captures.remove(at: index)
        return Expr(.closure(smaller), at: expr.origin)
      }
    default: return []
    }
  }
}

extension Array {
  func removing(_ index: Int) -> Array { Array(self[..<index] + self[(index + 1)...]) }
}
