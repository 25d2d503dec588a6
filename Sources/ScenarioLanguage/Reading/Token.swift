struct Token {
  enum Kind: Equatable {
    /// An identifier or a keyword.
    case word
    /// An identifier in backticks, which is never a keyword.
    case escapedWord
    case integer
    case decimal
    case symbol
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

  var isName: Bool { kind == .escapedWord || (kind == .word && !Self.keywords.contains(text)) }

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

  static let keywords: Set<String> = [
    "as", "associatedtype", "break", "case", "catch", "class", "continue", "default", "defer",
    "deinit", "do", "else", "enum", "extension", "fallthrough", "false", "fileprivate", "for",
    "func", "guard", "if", "import", "in", "init", "inout", "internal", "is", "let", "nil",
    "operator", "private", "protocol", "public", "repeat", "rethrows", "return", "static", "struct",
    "subscript", "super", "switch", "throw", "throws", "true", "try", "typealias", "var", "where",
    "while",
  ]
}

/// A comment, kept since it may be a directive.
struct SourceComment {
  /// What follows the `//` or `/*`.
  let text: String
  /// Where `text` starts.
  let origin: Origin
  let isBlock: Bool
  let isInsideDeclaration: Bool
}
