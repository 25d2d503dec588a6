import DiffModel

// These five are one mistake, a `==` that leaves something out. They differ in whose `==` it is, and
// in what then goes stale.
extension HazardRule {
  static let staleContent: HazardRule = partialEquality { "\($0), which is drawn" }
  static let staleStructure: HazardRule = partialEquality { "\($0), which decides structure" }
  static let staleAction: HazardRule = partialEquality { "\($0), which an action uses" }
  static let partialModelEquality: HazardRule = partialEquality { $0 }
  static let swallowedWrite: HazardRule = partialEquality { "a write notifies nobody, since \($0)" }

  /// - Parameter sentence: Is given a clause such as "its == leaves out 'title'".
  private static func partialEquality(_ sentence: @escaping @Sendable (String) -> String)
    -> HazardRule
  {
    HazardRule(
      family: .equality, severity: .error, madeUpSteps: .assumed,
      isWorthReporting: { _, _ in true },
      message: { symptom in
        let paths = symptom.property.isEmpty ? [] : [symptom.property]
        return "\(symptom.view.name) goes stale: "
          + sentence(omission(of: paths, by: symptom.problem.owner, in: [symptom.view.name]))
      },
      messageForSeveral: { problem, paths, views in
        "\(views.listed) \(views.count == 1 ? "goes" : "go") stale: "
          + omission(of: paths, by: problem.owner, in: views)
      },
      fixes: { symptom, editor in
        guard let owner = symptom.cause?.hiddenChange?.owner else { return [] }
        return editor.comparingIdentity(of: owner)
          + editor.completingEquality(of: owner, with: symptom.paths)
          + editor.removingEquality(of: owner)
      },
      cure: .lessIsStale)
  }

  private static func omission(of paths: [String], by owner: String, in views: [String]) -> String {
    let what = paths.isEmpty ? "part of the value" : paths.map { "'\($0)'" }.listed
    return "\(views == [owner] ? "its" : "\(owner)'s") == leaves out \(what)"
  }
}
