import DiffModel

/// The findings that a team has accepted. An entry names no line, so that it survives edits around it.
package struct Baseline: Codable {
  package struct Entry: Codable, Equatable {
    /// From the folder that was scanned.
    package let file: String
    package let hazard: String
    /// The type at fault.
    package let type: String
    package let properties: [String]
    package let severity: String
    /// It is there for whoever reads the file, and is not matched.
    package let message: String

    package init(_ finding: AppFinding, in file: String) {
      self.file = file
      hazard = finding.problem.kind.name
      type = finding.problem.owner.isEmpty ? finding.problem.view : finding.problem.owner
      properties = finding.properties.sorted()
      severity = finding.witness.isError ? "error" : "warning"
      message = finding.message
    }

    /// A finding that has spread to another property, or has become an error, is news.
    fileprivate func accepts(_ other: Entry) -> Bool {
      Hazard.family(of: hazard) == Hazard.family(of: other.hazard) && type == other.type
        && Set(properties).isSuperset(of: other.properties)
        && (severity == "error" || other.severity == severity)
    }

    fileprivate var sortKey: [String] { [file, type, hazard] + properties + [severity, message] }
  }

  package static let currentFormat: Int = 1

  private let format: Int
  package let findings: [Entry]

  package init(_ entries: [Entry]) {
    format = Self.currentFormat
    findings = entries.sorted { $0.sortKey.lexicographicallyPrecedes($1.sortKey) }
  }

  /// Pairs each entry with at most one finding.
  ///
  /// - Returns: The indices of the findings that are accepted, and the entries that are left over.
  package func match(_ found: [Entry]) -> (accepted: Set<Int>, obsolete: [Entry]) {
    func name(_ entry: Entry) -> Substring? { entry.file.split(separator: "/").last }
    // The closest pairs are made first. The last test lets a file move, or the scan start from another folder.
    let tests: [(Entry, Entry) -> Bool] = [
      { $0.file == $1.file && $0.properties == $1.properties && $0.severity == $1.severity },
      { $0.file == $1.file }, { name($0) == name($1) },
    ]
    var (accepted, left): (Set<Int>, [Entry]) = ([], findings)
    for isClose in tests {
      for (index, finding) in found.enumerated() where !accepted.contains(index) {
        guard let match = left.firstIndex(where: { isClose($0, finding) && $0.accepts(finding) })
        else { continue }
        left.remove(at: match)
        accepted.insert(index)
      }
    }
    return (accepted, left)
  }
}
