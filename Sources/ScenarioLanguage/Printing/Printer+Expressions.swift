// Expressions. Each starts where the caller left off; `indent` is for later lines.
extension Printer {
  func print(_ expr: Expr, indent: String, within context: Operator.Precedence = .assignment)
    -> String
  {
    let text = printBare(expr, indent: indent)
    return precedence(of: expr) < context ? "(\(text))" : text
  }

  private func precedence(of expr: Expr) -> Operator.Precedence {
    switch expr.kind {
    case .ternary: .ternary
    case .binary(let symbol, _, _): symbol.precedence
    case .infix(let symbol, _, _): Operator.Precedence(ofInfix: symbol)
    case .cast: .casting
    case .statement: .assignment
    case .prefix(let symbol, _): symbol.isOperator ? .prefix : .ternary
    case .postfix: .prefix
    case .type(.function), .type(.marked), .type(.composition), .type(.someView): .prefix
    case .int(let value) where value < 0: .prefix
    case .double(let value) where value.sign == .minus: .prefix
    default: .postfix
    }
  }

  private func printBare(_ expr: Expr, indent: String) -> String {
    func show(_ part: Expr, _ context: Operator.Precedence = .assignment) -> String {
      print(part, indent: indent, within: context)
    }
    switch expr.kind {
    case .int(let value): return "\(value)"
    case .double(let value): return "\(value)"
    case .bool(let value): return "\(value)"
    case .nilLiteral: return "nil"
    case .string(let parts): return "\"\(parts.map(print).joined())\""
    case .array(let elements): return list(elements.map { Argument(nil, $0) }, "[", "]", indent)
    case .name(let name): return name.isOperator ? "(\(name))" : Self.escape(name)
    case .implicitMember(let name): return ".\(Self.escapeRaw(name))"
    case .keyPath(let names):
      let parts = names.enumerated().map { $0 > 0 && "?![".contains($1.prefix(1)) ? $1 : "." + $1 }
      return "\\" + (expr.keyPathRoot ?? "") + parts.joined()
    case .dictionary(let entries):
      let parts = entries.map { "\(show($0.key, .disjunction)): \(show($0.value))" }
      return "[\(parts.isEmpty ? ":" : parts.joined(separator: ", "))]"
    case .tuple(let elements): return list(elements, "(", ")", indent)
    case .verbatim(let text): return text
    case .type(.array(let element)): return "Array<\(Self.print(element))>"
    case .type(.optional(let wrapped)): return "Optional<\(Self.print(wrapped))>"
    case .type(.dictionary(let key, let value)):
      return "Dictionary<\(Self.print(key)), \(Self.print(value))>"
    case .type(let type): return Self.print(type)
    case .subscripted(let base, let indices):
      return show(base, .postfix) + list(indices, "[", "]", indent)
    case .postfix(let operand, let symbol): return show(operand, .postfix) + symbol
    case .infix("where", let pattern, let test): return "\(show(pattern)) where \(show(test))"
    case .infix(let symbol, let lhs, let rhs):
      let level = Operator.Precedence(ofInfix: symbol)
      return
        "\(show(lhs, level.chainsLeft ? level : level.tighter)) \(symbol) \(show(rhs, level.tighter))"
    case .cast(let value, let word, let type):
      return "\(show(value, .casting)) \(word) \(Self.print(type))"
    case .statement(let statement): return print(statement, indent: indent)
    case .prefix("is", let operand):
      guard case .type(let type) = operand.kind else { return "is \(show(operand))" }
      return "is \(Self.print(type))"
    case .member(let base, let name):
      let text = show(base, .postfix)
      // `pair.0` is a part of a tuple, and no raw identifier.
      let name = Int(name) != nil && !text.startsUppercase ? name : Self.escapeRaw(name)
      // A modifier on a tall container gets its own line.
      return text.hasSuffix("\n\(indent)}") ? "\(text)\n\(indent).\(name)" : "\(text).\(name)"
    case .element(let base, let index): return "\(show(base, .postfix))[\(show(index))]"
    case .chained(let base):
      if case .chained = base.kind { return "(\(show(base)))?" }
      return show(base, .postfix) + "?"
    case .forced(let base): return show(base, .postfix) + "!"
    case .call(let callee, let arguments): return printCall(callee, arguments, indent: indent)
    case .prefix(let symbol, let operand):
      if !symbol.isOperator { return "\(symbol) \(show(operand, .ternary))" }
      let text = show(operand, .postfix)
      return (symbol == "-" && text.first?.isNumber == true) || text.hasPrefix(".")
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
      return "\(show(test, .disjunction)) ? \(show(yes, .disjunction)) : \(show(no, .ternary))"
    case .closure(let closure): return print(closure, indent: indent)
    }
  }

  private func print(_ part: StringPart) -> String {
    switch part {
    case .text(let text): Self.escapeText(text)
    case .formatted(let arguments): "\\(\(Self.print(arguments)))"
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
      (item.label.map { "\($0): " } ?? "")
        + (item.value.identifier.flatMap { $0.isOperator ? $0 : nil }
          ?? print(item.value, indent: indent))
    }
    let line = texts.joined(separator: ", ")
    if isInline || items.count < 2 || indent.utf8.count + line.utf8.count <= Self.width - 24 {
      return open + line + close
    }
    let shifted = texts.map { $0.split(separator: "\n").joined(separator: "\n  ") }
    return "\(open)\n\(indent)  \(shifted.joined(separator: ",\n\(indent)  "))\n\(indent)\(close)"
  }

  /// With its brackets.
  package static func print(_ captures: [ClosureSyntax.Capture]) -> String {
    let entries = captures.map { capture in
      let name = (capture.ownership.map { $0 + " " } ?? "") + escape(capture.name)
      return capture.value.identifier == capture.name ? name : "\(name) = \(print(capture.value))"
    }
    return "[\(entries.joined(separator: ", "))]"
  }

  private func print(_ closure: ClosureSyntax, indent: String) -> String {
    var signature = ""
    if !closure.captures.isEmpty { signature += " " + Self.print(closure.captures) }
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
