import DiffModel

extension Program {
  /// False if a declaration could give a familiar piece of syntax another meaning, or if the program
  /// uses a part of the language that a ``SourceReader`` is not meant to know.
  var suitsSourceReader: Bool {
    let protocols: Set<String> = [
      "View", "ViewModifier", "NSViewRepresentable", "Equatable", "Hashable", "Identifiable",
      "ObservableObject",
    ]
    let others: Set<String> = [
      "withAnimation", "yield", "NavigationStack", "TabView", "TimelineView", "overlay",
      "background", "transformEnvironment", "alert", "toolbar",
    ]
    var usesOther = false
    _ = Rewriter(expressions: { expr in
      switch expr.kind {
      case .dictionary, .tuple: usesOther = true
      default: usesOther = usesOther || expr.lastName.map(others.contains) == true
      }
    }).rewrite(scenario)
    return !usesOther && !types.contains { $0.store != nil || $0.standard == .set }
      && !environmentKeys.contains { $0.isMadeByEachReader && info(of: $0.type)?.isClass == true }
      && !scenario.namesUpdateLoop && !scenario.importsEquatable
      && scenario.declarations.allSatisfy { declaration in
        guard let type = declaration.type else { return false }
        return switch type.kind {
        case .extension: type.name == "EnvironmentValues"
        case .enumeration: type.members.isEmpty && type.cases.allSatisfy(\.payload.isEmpty)
        case .structure, .reference: protocols.isSuperset(of: type.conformances)
        case .protocol, .actor: false
        }
      }
  }
}
