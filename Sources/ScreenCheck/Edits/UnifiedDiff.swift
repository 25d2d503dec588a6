import DiffModel
import Foundation

/// The changes to one file, as `git apply` takes them.
package enum UnifiedDiff {
  private static let context: Int = 3

  /// - Parameter saved: The file's bytes, whose line endings and byte order mark are kept.
  /// - Returns: Nil if the file is not UTF-8 with a line feed in each line ending, which a diff needs.
  package static func text(of edits: [TextEdit], to file: SourceFile, saved: Data, path: String)
    -> String?
  {
    let (old, new) = (file.lines, file.applying(edits).lines)
    let parts = saved.split(separator: 0x0A, omittingEmptySubsequences: false).map {
      String(decoding: $0, as: UTF8.self)
    }
    guard parts.count == old.count, !saved.contains(0) else { return nil }
    let ending = parts[0].utf8.last == 0x0D ? "\r" : ""
    let mark = parts[0].unicodeScalars.first == "\u{FEFF}" ? "\u{FEFF}" : ""
    func line(_ sign: String, _ text: String, isLast: Bool) -> String {
      guard isLast else { return "\(sign)\(text)\n" }
      return text.isEmpty ? "" : "\(sign)\(text)\n\\ No newline at end of file\n"
    }
    func kept(_ sign: String, _ range: Range<Int>) -> [String] {
      range.map { line(sign, parts[$0], isLast: $0 == old.count - 1) }.filter { !$0.isEmpty }
    }
    func added(_ range: Range<Int>) -> [String] {
      range.map { index in
        let isLast = index == new.count - 1
        return line(
          "+", (index == 0 ? mark : "") + new[index] + (isLast ? "" : ending), isLast: isLast)
      }.filter { !$0.isEmpty }
    }

    // Changes whose contexts would touch share a hunk.
    var groups: [[(old: Range<Int>, new: Range<Int>)]] = []
    for change in old.hunks(to: new) {
      let isNear =
        groups.last?.last.map { change.old.lowerBound - $0.old.upperBound <= 2 * context } == true
      if isNear { groups[groups.count - 1].append(change) } else { groups.append([change]) }
    }
    let hunks = groups.map { changes in
      let start = max(0, changes[0].old.lowerBound - context)
      var (lines, next): ([String], Int) = ([], start)
      for change in changes {
        lines += kept(" ", next..<change.old.lowerBound)
        lines += kept("-", change.old) + added(change.new)
        next = change.old.upperBound
      }
      lines += kept(" ", next..<min(old.count, next + context))
      let counts = [UInt8(ascii: "+"), UInt8(ascii: "-")].map { other in
        lines.count { $0.utf8.first != other }
      }
      let newStart = start + changes[0].new.lowerBound - changes[0].old.lowerBound
      return "@@ -\(start + 1),\(counts[0]) +\(newStart + 1),\(counts[1]) @@\n" + lines.joined()
    }
    let (before, after) = (quoted("a/" + path), quoted("b/" + path))
    // Git reads a name with a space up to a tab.
    let tab = before.hasPrefix("a/") && path.contains(" ") ? "\t" : ""
    // The first line tells git that the paths are from the top, whichever folder it is run in.
    return "diff --git \(before) \(after)\n--- \(before)\(tab)\n+++ \(after)\(tab)\n"
      + hunks.joined()
  }

  /// Git reads a name with odd characters as a C string.
  private static func quoted(_ path: String) -> String {
    let isOdd = { (byte: UInt8) in byte < 0x20 || byte == 0x22 || byte == 0x5C }
    guard path.utf8.contains(where: isOdd) else { return path }
    return "\""
      + path.utf8.map {
        isOdd($0) || $0 > 0x7E ? String(format: "\\%03o", $0) : String(UnicodeScalar($0))
      }.joined() + "\""
  }
}
