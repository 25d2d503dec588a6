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
  static let assumedSkip: String =
    "SwiftUI skips a ForEach that compares equal, which has been seen only on OpenSwiftUI"

  package var kind: Kind
  package private(set) var position: SourcePosition
  /// The view that suffers.
  package var view: String
  /// The type that is at fault, and the way from it to the property that is.
  package let owner: String
  package var path: [String]
  /// For an object that is not observed, the type and the property that hold it.
  package var holder: [String] = []
  /// For state that a `.task` fills, the property whose change does not run it again.
  var source: String?

  init(_ kind: Kind, at origin: Origin, view: String, owner: String? = nil, path: [String] = []) {
    self.kind = kind
    position = origin.position
    self.view = view
    self.owner = owner ?? view
    self.path = path
  }

  /// Whether a `==` is at fault.
  package var isAboutEquality: Bool {
    Hazard.ofEquality.contains { kind == .hazard($0) }
  }

  /// Whether it is the first oracle that sees it.
  package var isStaleness: Bool {
    isAboutEquality || isAboutTracking || kind == .stale
      || isOne(of: .constantRange, .stalePresentation)
  }

  var isAboutTracking: Bool { isOne(of: .untrackedState, .nestedObject) }

  /// Whether it is the second oracle that sees it.
  var isLeftBehind: Bool { isOne(of: .seededState, .staleRepresentable) }

  /// Whether the screen or an action is not what it should be.
  var isOutOfDate: Bool { isStaleness || isLeftBehind }

  /// Whether it is an error when it rests on no assumption.
  var isGrave: Bool { (isOutOfDate && !isOne(of: .stalePresentation)) || isOne(of: .updateLoop) }

  package var isWaste: Bool {
    isOne(
      of: .closureWaste, .referenceWaste, .freshValueWaste, .wholeObjectWaste, .monolithicBody,
      .costlyBody)
  }

  func isOne(of hazards: Hazard...) -> Bool { hazards.contains { kind == .hazard($0) } }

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
    if isOutOfDate || isOne(of: .lostState) { group.path = [] }
    // All the state that one view leaves behind has one cure.
    if isLeftBehind { group.position = Origin.generated.position }
    return group
  }

  func isAt(_ origin: Origin) -> Bool { origin.position == position }

}
