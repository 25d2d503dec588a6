import DiffModel
import Generators

/// Makes proposals for one program. Each finds its place by position, so it suits any source.
///
/// A method gives its proposals with the least invasive first. It need not check that one changes
/// anything, type-checks or helps: the prover throws out those that do not.
final class Editor {
  let index: SourceIndex
  var influence: InfluenceAnalysis { index.influence }
  var program: Program { index.program }
  var source: [Declaration] { program.scenario.declarations }
  /// It is the same for every finding, and takes a pass over the whole source.
  private(set) lazy var migration: [Proposal] = migratingToObservable()

  init(_ index: SourceIndex) {
    self.index = index
  }

  /// The source, with each expression in one type's code edited.
  func rewriting(_ type: TypeInfo, _ edit: @escaping (inout Expr) -> Void) -> [Declaration] {
    source.editing(membersOf: type) { $0 = $0.map(Rewriter(expressions: edit).rewrite) }
  }

  /// The same for the declarations that name a type, given as they are so far.
  func rewriting(
    usersOf type: TypeInfo, in declarations: [Declaration],
    _ edit: @escaping (inout Expr, _ user: String) -> Void
  ) -> [Declaration] {
    let files = Set(
      index.functions(mentioning: type.simpleName).map { program.functions[$0].origin.file })
    return declarations.map { declaration in
      guard files.contains(declaration.origin.file) else { return declaration }
      return Rewriter(expressions: { edit(&$0, declaration.name) }).rewrite(declaration)
    }
  }

  /// The same for each call of a type's initialiser.
  func rewriting(
    callsOf type: TypeInfo, in declarations: [Declaration],
    _ edit: @escaping (_ call: Expr, [Argument], _ caller: String) -> Expr
  ) -> [Declaration] {
    rewriting(usersOf: type, in: declarations) { expr, caller in
      guard expr.makes(type), case .call(_, let arguments) = expr.kind else { return }
      expr = edit(expr, arguments, caller)
    }
  }
}
