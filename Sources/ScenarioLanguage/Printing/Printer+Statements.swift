// Statements. Each starts where the caller left off; `indent` is for later lines.
extension Printer {
  /// A block in braces: on one line if it is a single short statement that fits in `room`.
  func block(_ body: [Stmt], signature: String = "", indent: String, room: Int = 0) -> String {
    if body.isEmpty { return signature.isEmpty ? "{}" : "{\(signature) }" }
    let inner = indent + "  "
    let lines = body.map { print($0, indent: inner) }
    let fits =
      !expandsBlocks && body.count == 1 && body[0].blocks.isEmpty && !lines[0].utf8.contains(0x0A)
      && lines[0].utf8.count + signature.utf8.count + 5 <= room
    if isInline || fits { return "{\(signature) \(lines.joined(separator: "; ")) }" }
    return "{\(signature)\n\(lines.map { inner + $0 }.joined(separator: "\n"))\n\(indent)}"
  }

  func print(_ statement: Stmt, indent: String) -> String {
    func show(_ value: Expr) -> String { print(value, indent: indent) }
    func show(_ body: [Stmt]) -> String { block(body, indent: indent) }
    func show(_ conditions: [Condition]) -> String {
      conditions.map { print($0, indent: indent) }.joined(separator: ", ")
    }
    switch statement.kind {
    case .expression(let value):
      let text = show(value)
      // On a new line, these would continue the statement before.
      return text.hasPrefix(".") || text.hasPrefix("{") || text.hasPrefix("+") ? "(\(text))" : text
    case .declare(let name, let isMutable, let type, let value):
      let annotation = type.map { ": \(Self.print($0))" } ?? ""
      return "\(isMutable ? "var" : "let") \(Self.escape(name))\(annotation) = \(show(value))"
    case .destructure(let pattern, let value): return "\(show(pattern)) = \(show(value))"
    case .local(let declaration): return print(declaration, in: nil, indent: indent)
    case .assign(let target, let symbol, let value):
      return "\(show(target)) \(symbol?.rawValue ?? "")= \(show(value))"
    case .conditional(let conditions, let then, let otherwise):
      let text = "if \(show(conditions)) \(show(then))"
      guard let otherwise else { return text }
      if otherwise.count == 1, case .conditional = otherwise[0].kind {
        return "\(text) else \(print(otherwise[0], indent: indent))"
      }
      return "\(text) else \(show(otherwise))"
    case .guarded(let conditions, let otherwise):
      return "guard \(show(conditions)) else \(block(otherwise, indent: indent, room: 40))"
    case .selection(let subject, let cases):
      let gap = isInline ? " " : "\n" + indent
      let arms = cases.map { gap + print($0, indent: indent) }.joined()
      return "switch \(printSubject(subject, indent: indent)) {\(arms)\(gap)}"
    case .forLoop(var pattern, let sequence, let isAwaited, let body):
      var tail = printSubject(sequence, indent: indent)
      if case .infix("where", let bare, let test) = pattern.kind {
        (pattern, tail) = (bare, "\(tail) where \(printSubject(test, indent: indent))")
      }
      var head = "case \(show(pattern))"
      if case .prefix("let", let names) = pattern.kind, names.isPlainPattern { head = show(names) }
      return "for \(isAwaited ? "await " : "")\(head) in \(tail) \(show(body))"
    case .whileLoop(let conditions, let body): return "while \(show(conditions)) \(show(body))"
    case .repeatLoop(let body, let test): return "repeat \(show(body)) while \(show(test))"
    case .attempt(let body, let catches):
      return catches.reduce("do \(show(body))") { text, arm in
        let patterns = arm.patterns.map { " " + show($0) }.joined(separator: ",")
        return "\(text) catch\(patterns) \(show(arm.body))"
      }
    case .deferred(let body): return "defer \(block(body, indent: indent, room: 60))"
    case .labelled(let label, let inner): return "\(label): \(print(inner, indent: indent))"
    case .jump(let jump, let label): return jump.rawValue + (label.map { " " + $0 } ?? "")
    case .raise(let error): return "throw \(show(error))"
    case .exit(let value): return "return" + (value.map { " " + show($0) } ?? "")
    }
  }

  private func print(_ condition: Condition, indent: String) -> String {
    let value = printSubject(condition.value, indent: indent)
    let annotation = condition.type.map { ": \(Self.print($0))" } ?? ""
    if let pattern = condition.pattern {
      return "case \(print(pattern, indent: indent))\(annotation) = \(value)"
    }
    guard let name = condition.binding.map(Self.escape) else { return value }
    return "let \(name)\(annotation)" + (name == value ? "" : " = \(value)")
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
    let patterns = arm.patterns.map { print($0, indent: indent, within: .assignment) }
    let head = patterns.isEmpty ? "default:" : "case \(patterns.joined(separator: ", ")):"
    let lines = arm.body.isEmpty ? ["break"] : arm.body.map { print($0, indent: indent + "  ") }
    if isInline || (lines.count == 1 && !lines[0].utf8.contains(0x0A)) {
      return "\(head) \(lines.joined(separator: "; "))"
    }
    return head + lines.map { "\n\(indent)  \($0)" }.joined()
  }
}

extension Expr {
  /// Whether it is a name, or a tuple of such, which a `for` takes without `case`.
  fileprivate var isPlainPattern: Bool {
    guard case .tuple(let parts) = kind else { return identifier != nil }
    return parts.allSatisfy(\.value.isPlainPattern)
  }
}
