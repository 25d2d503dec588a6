import DiffModel

// Questions that premises ask of the source.
extension TypeInfo {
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
