/// One word, number or symbol of the source, or one part of a string.
struct Token {
  enum Kind: Equatable {
    /// An identifier or a keyword.
    case word
    /// An identifier in backticks, which is never a keyword.
    case escapedWord
    case integer
    case decimal
    case symbol
    case regex
    /// What the lexer could not read, in an app. Its text says why.
    case invalid
    case stringStart
    case stringText
    case interpolationStart
    case interpolationEnd
    case stringEnd
    case end
  }

  let kind: Kind
  let text: String
  let origin: Origin
  var startsLine: Bool = false
  var followsSpace: Bool = false

  var isName: Bool { kind == .escapedWord || (kind == .word && !Keywords.all.contains(text)) }

  var isWord: Bool { kind == .word || kind == .escapedWord }
  var isOperator: Bool { kind == .symbol && text.isOperator && text != "." }

  /// How an error refers to this token.
  var spelling: String {
    switch kind {
    case .end: "the end"
    case .stringStart: "a string"
    case .interpolationEnd: "')'"
    default: "'\(text.prefix(40))'"
    }
  }

  func matches(_ spelling: String) -> Bool {
    (kind == .symbol || kind == .word) && text == spelling
  }

}

/// A comment, kept since it may be a directive.
package struct SourceComment {
  /// What follows the `//` or `/*`.
  package let text: String
  /// Where `text` starts.
  package let origin: Origin
  let isBlock: Bool
  let isInsideDeclaration: Bool
}
