import DiffModel

/// One thing that is wrong with a screen, apart from the steps that show it.
///
/// It names things by their text, so that it means the same in a program that a fix has edited.
package struct Problem: Hashable, Codable {
  package enum Kind: Hashable, Codable {
    case hazard(Hazard)
    /// A view runs for a change to an input that nothing under it uses.
    case unusedInput
    case complexBody
    /// Stale, with no one `==` or subscription to blame.
    case stale

    package var name: String {
      switch self {
      case .hazard(let hazard): hazard.rawValue
      case .unusedInput: "unused-input"
      case .complexBody: "complex-body"
      case .stale: "stale"
      }
    }
  }

  static let assumedUse: String =
    "a function that is not declared, or a hole, uses the part that changed"

  package var kind: Kind
  package let position: SourcePosition
  /// The view that suffers.
  package var view: String
  /// The type that is at fault, and the way from it to the property that is.
  package let owner: String
  package var path: [String]

  init(_ kind: Kind, at origin: Origin, view: String, owner: String? = nil, path: [String] = []) {
    self.kind = kind
    position = origin.position
    self.view = view
    self.owner = owner ?? view
    self.path = path
  }

  /// Whether a `==` is at fault.
  package var isAboutEquality: Bool {
    [.staleContent, .staleStructure, .staleAction, .partialModelEquality, .swallowedWrite].map(
      Kind.hazard
    ).contains(kind)
  }

  package var isStaleness: Bool {
    isAboutEquality || [.hazard(.untrackedState), .hazard(.nestedObject), .stale].contains(kind)
  }

  package var isWaste: Bool {
    [.closureWaste, .referenceWaste, .freshValueWaste, .wholeObjectWaste, .monolithicBody].map(
      Kind.hazard
    ).contains(kind)
  }

  /// The same whichever view suffers.
  var fault: Problem {
    var fault = self
    fault.view = ""
    return fault
  }

  /// The same however a `==` lets the change through.
  var cause: Problem {
    var cause = fault
    if isAboutEquality { cause.kind = .hazard(.partialModelEquality) }
    return cause
  }

  /// The same for all the properties that one place lets go stale.
  var group: Problem {
    var group = cause
    if isStaleness { group.path = [] }
    return group
  }

  func isAt(_ origin: Origin) -> Bool { origin.position == position }

  /// What is said of a `==` that leaves out several properties, or lets several views down.
  static func message(owner: String, leavingOut properties: [String], in views: [String]) -> String
  {
    func list(_ items: [String]) -> String {
      let shown = items.count > 3 ? items.prefix(2) + ["\(items.count - 2) more"] : items[...]
      return shown.count > 1
        ? shown.dropLast().joined(separator: ", ") + " and \(shown[shown.count - 1])"
        : shown.joined()
    }
    let whose = views == [owner] ? "its" : "\(owner)'s"
    return
      "\(list(views)) \(views.count == 1 ? "goes" : "go") stale: \(whose) == leaves out \(list(properties.map { "'\($0)'" }))"
  }
}

/// A problem as it shows after one step.
struct Symptom {
  let problem: Problem
  let evidence: Sighting.Evidence
  /// The other problems that could account for the same staleness.
  var rivals: [Problem] = []
}
