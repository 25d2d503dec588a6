/// A case that a process did not survive.
package struct Breakdown: Error, Equatable {
  /// Each stands where an invariant's name would, in reports and in saved files.
  package enum Kind: String, Sendable {
    case trap = "never-traps"
    case hang = "never-hangs"
    case memory = "memory-is-bounded"
    /// The generator made a case that cannot be checked to its end.
    case refusal = "never-refused"
  }

  private static let lead: String = "Checking this scenario "

  package let kind: Kind
  /// As in "crashes: signal 11".
  package let cause: String
  /// Whether the process was ended or stopped from outside, which says nothing about the case.
  package let isFromOutside: Bool

  package init(kind: Kind, cause: String, isFromOutside: Bool = false) {
    self.kind = kind
    self.cause = cause
    self.isFromOutside = isFromOutside
  }

  package init(_ kind: Kind, detail: String) {
    self.init(kind: kind, cause: String(detail.dropFirst(Self.lead.count)))
  }

  package var detail: String { Self.lead + cause }
}
