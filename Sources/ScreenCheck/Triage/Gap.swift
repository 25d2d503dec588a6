/// A file or a view that a scan should have looked at, and could not. It is reported as a warning.
package struct Gap {
  /// Each is named where a finding names its hazard.
  package enum Kind: String, CaseIterable {
    case unreadFile = "unread-file"
    case skippedView = "skipped-view"

    package var lesson: String {
      switch self {
      case .unreadFile: "Some of a file was not read, so nothing is known of it"
      case .skippedView: "A view was not run, so nothing is known of it"
      }
    }
  }

  package let kind: Kind
  package let file: Int
  package let line: Int
  package let column: Int
  /// Empty for a file.
  package let view: String
  package let message: String

  package init(_ kind: Kind, file: Int, line: Int, column: Int, view: String = "", message: String)
  {
    self.kind = kind
    self.file = file
    self.line = line
    self.column = column
    self.view = view
    self.message = message
  }
}
