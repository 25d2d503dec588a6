/// A change to the text of one of an app's files.
package struct TextEdit: Codable, Hashable {
  package let file: Int
  /// In the bytes of the file with its line endings made uniform.
  package let range: Range<Int>
  package let text: String

  /// Two edits that meet would have to be made in some order, and neither was proved after the other.
  package func meets(_ other: TextEdit) -> Bool {
    file == other.file && range.lowerBound <= other.range.upperBound
      && other.range.lowerBound <= range.upperBound
  }
}

extension SourceFile {
  /// The file after some edits, none of which may overlap another.
  package func applying(_ edits: [TextEdit]) -> SourceFile {
    var result = bytes
    for edit in edits.sorted(by: { $0.range.lowerBound < $1.range.lowerBound }).reversed() {
      result.replaceSubrange(edit.range, with: edit.text.utf8)
    }
    return SourceFile(name: name, text: String(decoding: result, as: UTF8.self))
  }
}
