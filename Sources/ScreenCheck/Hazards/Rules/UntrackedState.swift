import DiffModel

extension HazardRule {
  static let untrackedState: HazardRule = HazardRule(
    family: .tracking, severity: .error, madeUpSteps: .assumed,
    isWorthReporting: { symptom, _ in
      // The results of a fetch are new after each change, so the rows that are made of them are built again.
      guard case .unobserved(let type, _) = symptom.cause else { return true }
      return !symptom.view.fields.contains { field in
        // A wrapper of the app's own may observe an object that undeclared code has given it.
        (field.isFetched && field.type.element == type.selfType)
          || (field.liftedFrom != nil && field.observesObject)
      }
    },
    message: { "\($0.view.name) goes stale: \(missedChange(in: $0))" },
    messageForSeveral: nil,
    fixes: { symptom, editor in
      switch symptom.cause {
      case .untracked(let type, let field): editor.tracking(field, of: type) + editor.migration
      case .unobserved(let type, _): editor.observing(type, in: symptom.view) + editor.migration
      default: editor.migration
      }
    },
    cure: .lessIsStale)

  private static func missedChange(in symptom: Symptom) -> String {
    let property = "\(symptom.problem.owner).\(symptom.property)"
    let object = symptom.holder.map { "'\($0.name)'" } ?? "the object"
    return switch symptom.cause {
    case .unobserved: "it reads \(property) without observing \(object)"
    case .stateOfAnother:
      "it reads \(property) through a closure, and only the owner of a @State is told of a change"
    case .skippedRows: "it reads \(property) in a ForEach that compares equal"
    case _ where symptom.property == Frameworks.today:
      "nothing tracks the date, which its body asks about"
    default: "nothing tracks \(property)"
    }
  }
}
