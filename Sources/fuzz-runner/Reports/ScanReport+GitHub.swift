import Foundation

extension ScanReport {
  /// Workflow commands, which GitHub Actions shows beside the code.
  ///
  /// - Parameter path: Gives a file's path from the top of the repository.
  func annotations(path: (String) -> String) -> String {
    func escape(_ text: String, also extra: String = "") -> String {
      text.unicodeScalars.map {
        ("%\r\n" + extra).unicodeScalars.contains($0)
          ? String(format: "%%%02X", $0.value) : String($0)
      }.joined()
    }
    func command(
      _ level: String, _ file: String, _ line: Int, _ column: Int, title: String, _ text: String
    ) -> String {
      "::\(level) file=\(escape(path(file), also: ":,")),line=\(line),col=\(column),title=\(title)::\(escape(text))"
    }
    var lines = findings.map {
      command($0.severity, $0.path, $0.line, $0.column, title: $0.hazard, $0.paragraph)
    }
    lines += obsoleteNotes.map { "::notice title=baseline::\(escape($0))" }
    return (lines + [summary(showingAll: true)]).joined(separator: "\n")
  }
}
