import DiffModel
import Generators

/// One thing that is wrong with a screen, apart from the steps that show it.
///
/// It names things by their text, so that it means the same in a program that a fix has edited.
package struct Problem: Hashable {
  package enum Kind: Hashable {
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

  package let kind: Kind
  package let line: Int
  package let column: Int
  /// The view that suffers.
  package var view: String
  /// The type that is at fault, and the way from it to the property that is.
  package let owner: String
  package let path: [String]

  init(_ kind: Kind, at origin: Origin, view: String, owner: String? = nil, path: [String] = []) {
    (self.kind, line, column) = (kind, Int(origin.line), Int(origin.column))
    (self.view, self.owner, self.path) = (view, owner ?? view, path)
  }

  package var origin: Origin { Origin(line: Int32(line), column: Int32(column)) }

  package var isStaleness: Bool {
    switch kind {
    case .hazard(.staleContent), .hazard(.staleStructure), .hazard(.staleAction),
      .hazard(.partialModelEquality), .hazard(.swallowedWrite), .hazard(.untrackedState),
      .hazard(.nestedObject), .stale:
      true
    default: false
    }
  }

  /// The same whichever view suffers.
  var fault: Problem {
    var fault = self
    fault.view = ""
    return fault
  }

  func isAt(_ origin: Origin) -> Bool { Int(origin.line) == line && Int(origin.column) == column }
}

/// A problem as it shows after one step.
struct Symptom {
  let problem: Problem
  let evidence: Sighting.Evidence
  /// The other problems that could account for the same staleness.
  var rivals: [Problem] = []
}
