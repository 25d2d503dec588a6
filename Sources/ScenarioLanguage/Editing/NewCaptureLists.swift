/// The capture lists that a change gives to closures that had none.
///
/// Each goes straight after its brace. A diff of two prints would mix it up with the line after it,
/// which mostly has the same names.
struct NewCaptureLists {
  /// The changed declaration, but for those lists.
  let rest: Declaration
  private let closures: [(brace: Origin, syntax: ClosureSyntax)]

  init(from before: Declaration, to after: Declaration) {
    var bare: Set<SourcePosition> = []
    _ = Rewriter(expressions: { expr in
      if expr.closure?.captures.isEmpty == true { bare.insert(expr.origin.position) }
    }).rewrite(before)
    var closures: [(brace: Origin, syntax: ClosureSyntax)] = []
    rest = Rewriter(expressions: { expr in
      guard var closure = expr.closure, !closure.captures.isEmpty,
        bare.contains(expr.origin.position)
      else { return }
      closures.append((expr.origin, closure))
      closure.captures = []
      expr.kind = .closure(closure)
    }).rewrite(after)
    self.closures = closures
  }

  /// - Parameter offset: Where in the file the edits are counted from.
  func edits(to file: SourceFile, from offset: Int) -> [TextEdit] {
    closures.map { brace, closure in
      let (line, start) = file.excerpt(ofLines: Int(brace.line)...Int(brace.line))
      let end =
        start + line.lines[0].unicodeScalars.prefix(Int(brace.column)).map(UTF8.width).reduce(0, +)
      let hasSignature = !closure.parameters.isEmpty || closure.result != nil
      return TextEdit(
        file: Int(brace.file), range: end - offset..<end - offset,
        text: " " + Printer.print(closure.captures) + (hasSignature ? "" : " in"))
    }
  }
}
