import DiffModel

// Questions that premises ask of the source.
extension TypeInfo {
  var expressions: [Expr] { declarations.map(Declaration.type).allExpressions }

  /// The statements of a view's `body`.
  var writtenBody: [Stmt] {
    declarations.flatMap(\.members).first { $0.name == "body" }?.property?.getter ?? []
  }
}

extension Stmt {
  /// Whether it is a `Text` that shows a value, under any modifiers.
  func isText(of value: Expr) -> Bool {
    guard case .expression(var view) = kind else { return false }
    while let (base, _, _) = view.modifierCall { view = base }
    guard case .call(Expr.name("Text"), let arguments) = view.kind,
      case .string(let parts)? = arguments.first?.value.kind
    else { return false }
    return parts.contains(.value(value))
  }
}

extension [Declaration] {
  var allExpressions: [Expr] {
    var found: [Expr] = []
    _ = map(Rewriter(expressions: { found.append($0) }).rewrite)
    return found
  }
}

extension Program {
  /// Whether any stored property has a type that matches, or that has such a type inside it.
  func hasProperty(where matches: (ValueType) -> Bool) -> Bool {
    func holds(_ type: ValueType) -> Bool { matches(type) || type.parts.contains(where: holds) }
    return types.contains { $0.fields.contains { holds($0.type) } }
  }
}
