import DiffModel

extension Problem {
  /// The model's own hazards, which `run` counts, and those that only a user's source is searched for.
  package enum Kind: Hashable, Codable {
    case hazard(Hazard)
    case unusedInput, handedOnWaste, wholeValueWaste, environmentWaste, queryWaste, listWaste
    case complexBody
    case missingEnvironment
    /// Stale, with no one `==` or subscription to blame.
    case stale
  }
}

extension Problem.Kind {
  package static var all: [Problem.Kind] {
    Hazard.allCases.map(Problem.Kind.hazard) + [
      .unusedInput, .handedOnWaste, .wholeValueWaste, .environmentWaste, .queryWaste, .listWaste,
      .complexBody, .missingEnvironment, .stale,
    ]
  }

  package init?(named name: String) {
    guard let kind = Self.all.first(where: { $0.name == name }) else { return nil }
    self = kind
  }

  package var name: String {
    switch self {
    case .hazard(let hazard): hazard.rawValue
    case .unusedInput: "unused-input"
    case .handedOnWaste: "handed-on-waste"
    case .wholeValueWaste: "whole-value-waste"
    case .environmentWaste: "environment-waste"
    case .queryWaste: "query-waste"
    case .listWaste: "list-waste"
    case .complexBody: "complex-body"
    case .missingEnvironment: "missing-environment"
    case .stale: "stale"
    }
  }

  package var lesson: String {
    switch self {
    case .hazard(let hazard): hazard.lesson
    case .unusedInput: "A view runs for a change to an input that nothing under it uses"
    case .handedOnWaste: "A view that only hands a value on runs each time that it changes"
    case .wholeValueWaste: "A view that reads one entry of a collection runs when any entry changes"
    case .environmentWaste:
      "A closure or an object that a body puts in the environment runs each of its readers"
    case .queryWaste: "A query runs its view at each save, whether or not the body reads it"
    case .listWaste: "A List builds every row if it cannot tell how many views each one gives"
    case .complexBody: "A body with many helpers and closures runs them all for any change"
    case .missingEnvironment: "A view needs an object that the app never puts in the environment"
    case .stale: "The screen is out of date, and no one cause is to blame"
    }
  }
}
