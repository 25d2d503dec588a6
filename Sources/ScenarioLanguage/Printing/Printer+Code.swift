// Statements and expressions. Each starts where the caller left off; `indent` is for later lines.
extension Printer {
  /// A block in braces: on one line if it is a single short statement that fits in `room`.
  func block(_ body: [Stmt], signature: String = "", indent: String, room: Int = 0) -> String {
    if body.isEmpty { return signature.isEmpty ? "{}" : "{\(signature) }" }
    let inner = indent + "  "
    let lines = body.map { print($0, indent: inner) }
    let fits =
      body.count == 1 && body[0].blocks.isEmpty && !lines[0].utf8.contains(0x0A)
      && lines[0].utf8.count + signature.utf8.count + 5 <= room
    if isInline || fits { return "{\(signature) \(lines.joined(separator: "; ")) }" }
    return "{\(signature)\n\(lines.map { inner + $0 }.joined(separator: "\n"))\n\(indent)}"
  }

  func print(_ statement: Stmt, indent: String) -> String {
    switch statement.kind {
    case .expression(let value):
      let text = print(value, indent: indent)
      // On a new line, these would continue the statement before.
      return text.hasPrefix(".") || text.hasPrefix("{") || text.hasPrefix("+") ? "(\(text))" : text
    case .declare(let name, let isMutable, let type, let value):
      let annotation = type.map { ": \(Self.print($0))" } ?? ""
      let keyword = isMutable ? "var" : "let"
      return "\(keyword) \(Self.escape(name))\(annotation) = \(print(value, indent: indent))"
    case .assign(let target, let symbol, let value):
      let sign = "\(symbol?.rawValue ?? "")="
      return "\(print(target, indent: indent)) \(sign) \(print(value, indent: indent))"
    case .conditional(let conditions, let then, let otherwise):
      let tests = conditions.map { print($0, indent: indent) }.joined(separator: ", ")
      let text = "if \(tests) \(block(then, indent: indent))"
      guard let otherwise else { return text }
      if otherwise.count == 1, case .conditional = otherwise[0].kind {
        return "\(text) else \(print(otherwise[0], indent: indent))"
      }
      return "\(text) else \(block(otherwise, indent: indent))"
    case .selection(let subject, let cases):
      let gap = isInline ? " " : "\n" + indent
      let arms = cases.map { gap + print($0, indent: indent) }.joined()
      return "switch \(printSubject(subject, indent: indent)) {\(arms)\(gap)}"
    case .exit(let value):
      return "return" + (value.map { " " + print($0, indent: indent) } ?? "")
    }
  }

  private func print(_ condition: Condition, indent: String) -> String {
    let value = printSubject(condition.value, indent: indent)
    guard let name = condition.binding.map(Self.escape) else { return value }
    return name == value ? "let \(name)" : "let \(name) = \(value)"
  }

  /// A brace in a condition would open the block, unless it is in parentheses.
  private func printSubject(_ subject: Expr, indent: String) -> String {
    let text = print(subject, indent: indent)
    guard text.utf8.contains(UInt8(ascii: "{")) else { return text }
    let hasTrailingClosure = [subject.statement].expressions.contains {
      if case .call(_, let arguments) = $0.kind {
        arguments.last?.isTrailing == true
      } else {
        false
      }
    }
    return hasTrailingClosure ? "(\(text))" : text
  }

  private func print(_ arm: SwitchCase, indent: String) -> String {
    let patterns = arm.patterns.map { print($0, indent: indent) }.joined(separator: ", ")
    let head = arm.patterns.isEmpty ? "default:" : "case \(patterns):"
    let lines = arm.body.isEmpty ? ["break"] : arm.body.map { print($0, indent: indent + "  ") }
    if isInline || (lines.count == 1 && !lines[0].utf8.contains(0x0A)) {
      return "\(head) \(lines.joined(separator: "; "))"
    }
    return head + lines.map { "\n\(indent)  \($0)" }.joined()
  }

  func print(_ expr: Expr, indent: String, within context: Operator.Precedence = .ternary) -> String
  {
    let text = printBare(expr, indent: indent)
    return precedence(of: expr) < context ? "(\(text))" : text
  }

  private func precedence(of expr: Expr) -> Operator.Precedence {
    switch expr.kind {
    case .ternary: .ternary
    case .binary(let symbol, _, _): symbol.precedence
    case .prefix: .prefix
    case .int(let value) where value < 0: .prefix
    case .double(let value) where value.sign == .minus: .prefix
    default: .postfix
    }
  }

  private func printBare(_ expr: Expr, indent: String) -> String {
    func show(_ part: Expr, _ context: Operator.Precedence = .ternary) -> String {
      print(part, indent: indent, within: context)
    }
    switch expr.kind {
    case .int(let value): return "\(value)"
    case .double(let value): return "\(value)"
    case .bool(let value): return "\(value)"
    case .nilLiteral: return "nil"
    case .string(let parts): return "\"\(parts.map(print).joined())\""
    case .array(let elements): return list(elements.map { Argument(nil, $0) }, "[", "]", indent)
    case .name(let name): return Self.escape(name)
    case .implicitMember(let name): return ".\(name)"
    case .keyPath(let names): return "\\" + names.map { ".\($0)" }.joined()
    case .member(let base, let name):
      let text = show(base, .postfix)
      // A modifier on a tall container gets its own line.
      return text.hasSuffix("\n\(indent)}") ? "\(text)\n\(indent).\(name)" : "\(text).\(name)"
    case .element(let base, let index): return "\(show(base, .postfix))[\(show(index))]"
    case .chained(let base):
      if case .chained = base.kind { return "(\(show(base)))?" }
      return show(base, .postfix) + "?"
    case .forced(let base): return show(base, .postfix) + "!"
    case .call(let callee, let arguments): return printCall(callee, arguments, indent: indent)
    case .prefix(let symbol, let operand):
      if symbol.count > 1 { return "\(symbol) \(show(operand, .prefix))" }
      let text = show(operand, .postfix)
      return text.first?.isNumber == true || text.hasPrefix(".")
        ? "\(symbol)(\(text))" : symbol + text
    case .binary(let symbol, let lhs, let rhs):
      let level = symbol.precedence
      if level == .range {
        let upper = show(rhs, .postfix)
        let gap = upper.hasPrefix(".") ? " " : ""
        return show(lhs, .postfix) + gap + symbol.rawValue + gap + upper
      }
      let left = show(lhs, level.chainsLeft ? level : level.tighter)
      return "\(left) \(symbol.rawValue) \(show(rhs, level == .coalescing ? level : level.tighter))"
    case .ternary(let test, let yes, let no):
      return "\(show(test, .disjunction)) ? \(show(yes, .disjunction)) : \(show(no))"
    case .closure(let closure): return print(closure, indent: indent)
    }
  }

  private func print(_ part: StringPart) -> String {
    switch part {
    case .text(let text): Self.escapeText(text)
    case .value(let value): "\\(\(Self.print(value)))"
    }
  }

  private func printCall(_ callee: Expr, _ arguments: [Argument], indent: String) -> String {
    var text = print(callee, indent: indent, within: .postfix)
    let enclosed = arguments.filter { !$0.isTrailing }
    var needsParentheses = !enclosed.isEmpty || arguments.isEmpty
    if case .call = callee.kind { needsParentheses = true }
    if needsParentheses { text += list(enclosed, "(", ")", indent) }
    for argument in arguments where argument.isTrailing {
      text += " \(argument.label.map { "\($0): " } ?? "")\(print(argument.value, indent: indent))"
    }
    return text
  }

  /// A bracketed list, with an item to a line if it is long.
  private func list(_ items: [Argument], _ open: String, _ close: String, _ indent: String)
    -> String
  {
    let texts = items.map { item in
      (item.label.map { "\($0): " } ?? "") + print(item.value, indent: indent)
    }
    let line = texts.joined(separator: ", ")
    if isInline || items.count < 2 || indent.utf8.count + line.utf8.count <= Self.width - 24 {
      return open + line + close
    }
    let shifted = texts.map { $0.split(separator: "\n").joined(separator: "\n  ") }
    return "\(open)\n\(indent)  \(shifted.joined(separator: ",\n\(indent)  "))\n\(indent)\(close)"
  }

  private func print(_ closure: ClosureSyntax, indent: String) -> String {
    var signature = ""
    if !closure.captures.isEmpty {
      let captures = closure.captures.map { capture in
        let name = (capture.ownership.map { $0 + " " } ?? "") + Self.escape(capture.name)
        let isPlain = capture.value.identifier == capture.name
        return isPlain ? name : "\(name) = \(Self.print(capture.value))"
      }
      signature += " [\(captures.joined(separator: ", "))]"
    }
    let parameters = closure.parameters.map { parameter in
      Self.escape(parameter.name) + (parameter.type.map { ": \(Self.print($0))" } ?? "")
    }
    if closure.result != nil || closure.parameters.contains(where: { $0.type != nil }) {
      signature += " (\(parameters.joined(separator: ", ")))"
    } else if !parameters.isEmpty {
      signature += " " + parameters.joined(separator: ", ")
    }
    if let result = closure.result { signature += " -> \(Self.print(result))" }
    if !signature.isEmpty { signature += " in" }
    return block(closure.body, signature: signature, indent: indent, room: 64 - indent.count)
  }
}
