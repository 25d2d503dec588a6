import SwiftOperators
import SwiftParser
import SwiftSyntax

/// One mechanical change to one place.
struct Mutation: Codable {
  /// What `MUTANT` must be for it to be on.
  let number: Int
  let file: String
  let line: Int
  let change: String
  let original: String
}

/// Rewrites a file so that each of its mutants can be switched on when it runs.
final class Mutator: SyntaxRewriter {
  private static let swaps: [String: String] = [
    "&&": "||", "||": "&&", "<": "<=", "<=": "<", ">": ">=", ">=": ">",
  ]

  private(set) var mutations: [Mutation] = []
  private var file: String = ""
  private var converter: SourceLocationConverter?

  func mutate(_ source: String, named file: String) -> String {
    let tree = OperatorTable.standardOperators.foldAll(Parser.parse(source: source)) { _ in }
    (self.file, converter) = (file, SourceLocationConverter(fileName: file, tree: tree))
    return rewrite(tree).description
  }

  private func add(_ changes: String..., at node: some SyntaxProtocol) -> Int {
    let line = converter?.location(for: node.positionAfterSkippingLeadingTrivia).line ?? 0
    let original = node.trimmedDescription.split(whereSeparator: \.isWhitespace).joined(
      separator: " ")
    for change in changes {
      mutations.append(
        Mutation(
          number: mutations.count + 1, file: file, line: line, change: change, original: original))
    }
    return mutations.count - changes.count + 1
  }

  private func replacing(_ node: some SyntaxProtocol, with text: String) -> ExprSyntax {
    var parser = Parser(text)
    return ExprSyntax.parse(from: &parser).with(\.leadingTrivia, node.leadingTrivia)
      .with(\.trailingTrivia, node.trailingTrivia)
  }

  private func condition(_ node: ExprSyntax) -> ExprSyntax {
    let number = add("negated", "always true", "always false", at: node)
    return replacing(node, with: "Mutant.condition(\(number), \(rewrite(node).trimmedDescription))")
  }

  // Patterns and default arguments cannot call the switch, and inlinable code cannot see it.
  override func visit(_ node: ExpressionPatternSyntax) -> PatternSyntax { PatternSyntax(node) }
  override func visit(_ node: FunctionParameterSyntax) -> FunctionParameterSyntax { node }
  override func visit(_ node: StructDeclSyntax) -> DeclSyntax {
    node.attributes.description.contains("@usableFromInline") ? DeclSyntax(node) : super.visit(node)
  }

  override func visit(_ node: ConditionElementSyntax) -> ConditionElementSyntax {
    guard case .expression(let test) = node.condition else { return super.visit(node) }
    return node.with(\.condition, .expression(condition(test)))
  }

  override func visit(_ node: WhereClauseSyntax) -> WhereClauseSyntax {
    node.with(\.condition, condition(node.condition))
  }

  override func visit(_ node: TernaryExprSyntax) -> ExprSyntax {
    let arms = [node.thenExpression, node.elseExpression].map { ExprSyntax(rewrite($0)) ?? $0 }
    return ExprSyntax(
      node.with(\.condition, condition(node.condition)).with(\.thenExpression, arms[0]).with(
        \.elseExpression, arms[1]))
  }

  override func visit(_ node: BooleanLiteralExprSyntax) -> ExprSyntax {
    replacing(node, with: "Mutant.flip(\(add("flipped", at: node)), \(node.trimmedDescription))")
  }

  override func visit(_ node: InfixOperatorExprSyntax) -> ExprSyntax {
    let symbol = node.operator.trimmedDescription
    let inner = super.visit(node)
    let hasNumber = node.rightOperand.is(IntegerLiteralExprSyntax.self)
    if let other = Self.swaps[symbol] ?? (hasNumber ? ["+": "-", "-": "+"][symbol] : nil) {
      let swapped = "(\(node.leftOperand.trimmed)) \(other) (\(node.rightOperand.trimmed))"
      let number = add("\(symbol) made \(other)", at: node)
      return replacing(node, with: "(Mutant.isOn(\(number)) ? \(swapped) : \(inner.trimmed))")
    }
    // A whole condition has been negated already.
    guard ["==", "!=", "===", "!=="].contains(symbol), !node.isCondition else { return inner }
    return replacing(
      node, with: "Mutant.flip(\(add("\(symbol) negated", at: node)), \(inner.trimmed))")
  }

  override func visit(_ node: CodeBlockItemSyntax) -> CodeBlockItemSyntax {
    let inner = super.visit(node)
    guard node.canBeDropped else { return inner }
    let text = "if !Mutant.isOn(\(add("dropped", at: node.item))) { \(inner.item.trimmed) }"
    return inner.with(\.item, .expr(replacing(node.item, with: text)))
  }
}

extension SyntaxProtocol {
  fileprivate var isCondition: Bool {
    parent?.is(ConditionElementSyntax.self) == true || parent?.is(WhereClauseSyntax.self) == true
      || keyPathInParent == \TernaryExprSyntax.condition
  }
}

extension CodeBlockItemSyntax {
  /// Whether it is an assignment or a call that the code would compile without.
  fileprivate var canBeDropped: Bool {
    guard var expr = item.as(ExprSyntax.self) else { return false }
    expr = expr.as(TryExprSyntax.self)?.expression ?? expr
    let ancestors = Array(sequence(first: Syntax(self), next: \.parent))
    guard !ancestors.contains(where: { $0.is(InitializerDeclSyntax.self) }) else { return false }
    if let infix = expr.as(InfixOperatorExprSyntax.self) {
      let symbol = infix.operator.trimmedDescription
      let givesFirstValue = ancestors.contains {
        $0.is(CodeBlockItemListSyntax.self)
          && $0.description.contains("let \(infix.leftOperand.trimmed):")
      }
      return ["=", "+=", "-="].contains(symbol) && !givesFirstValue
    }
    guard expr.is(FunctionCallExprSyntax.self) else { return false }
    if parent?.as(CodeBlockItemListSyntax.self)?.count != 1 { return true }
    // A lone call may be the value of what it is in, unless a loop or a function with no result comes first.
    let owner = ancestors.first {
      $0.is(ForStmtSyntax.self) || $0.is(FunctionDeclSyntax.self) || $0.is(ClosureExprSyntax.self)
        || $0.is(PatternBindingSyntax.self) || $0.is(ReturnStmtSyntax.self)
        || $0.as(IfExprSyntax.self).map { $0.elseBody == nil } == true
    }
    return owner?.is(ForStmtSyntax.self) == true || owner?.is(IfExprSyntax.self) == true
      || owner?.as(FunctionDeclSyntax.self).map { $0.signature.returnClause == nil } == true
  }
}
