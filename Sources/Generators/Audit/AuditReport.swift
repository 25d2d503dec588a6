import DiffModel

/// What an audit found, field by field.
public struct AuditReport: Sendable, CustomStringConvertible {
  /// Later releases may add more, so it is not an enum.
  public struct Verdict: Hashable, Sendable, CustomStringConvertible {
    /// Its text, for a person to read.
    public let description: String

    /// Every change to it made the value compare unequal.
    public static let compared: Verdict = Verdict(description: "compared")
    /// A change to it compared equal. With no `render`, whether that shows is not known.
    public static let ignored: Verdict = Verdict(description: "ignored")
    /// A change to it compared equal, and no such change altered the output.
    public static let notDrawn: Verdict = Verdict(description: "not drawn")
    /// A change to it compared equal, and altered the output.
    public static let stale: Verdict = Verdict(description: "stale")
    /// No other value could be made for it.
    public static let notVaried: Verdict = Verdict(description: "not varied")
    /// It compares unequal when nothing has changed.
    public static let unstable: Verdict = Verdict(description: "unstable")
  }

  /// Why a field need not be compared. It also covers what is inside the field.
  public struct Excuse: Equatable, Sendable {
    enum Reason: Equatable {
      case notDrawn, constant
      case versioned(String)
    }

    let reason: Reason

    /// False if it is proved stale.
    public static let notDrawn: Excuse = Excuse(reason: .notDrawn)
    /// It never changes for one identity. False if it is a `var`.
    public static let constant: Excuse = Excuse(reason: .constant)

    /// It changes only when the field at `path` does. False if that is not compared.
    public static func versioned(by path: String) -> Excuse { Excuse(reason: .versioned(path)) }
  }

  /// What ``verify()`` throws.
  public struct Failure: Error, CustomStringConvertible {
    /// Its text, for a person to read.
    public let description: String
  }

  let heading: String
  var verdicts: [String: Verdict] = [:]
  /// Each is a paragraph.
  var problems: [String] = []
  var gaps: [String] = []

  /// The paths of the fields with this verdict, sorted, whether or not they are excused.
  public func paths(_ verdict: Verdict) -> [String] {
    verdicts.filter { $1 == verdict }.keys.sorted()
  }

  /// Nothing is stale, ignored or unstable without an excuse, every excuse holds, and `==` keeps its laws.
  public var isSound: Bool { problems.isEmpty }

  /// Throws the report unless it is sound, and every field was varied or is excused.
  public func verify() throws {
    if !isSound || !gaps.isEmpty { throw Failure(description: description) }
  }

  /// The heading, and a paragraph for each problem.
  public var description: String {
    let summary =
      problems.isEmpty && gaps.isEmpty ? "sound" : (problems.count + gaps.count).counting("problem")
    return (["\(heading): \(summary)"] + problems + gaps).joined(separator: "\n\n")
  }
}
