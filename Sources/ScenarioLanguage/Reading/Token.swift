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
  var startsLiteral: Bool {
    !startsLine
      && ([.integer, .decimal, .stringStart].contains(kind)
        || ["true", "false", "nil"].contains(where: matches))
  }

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

extension [Token] {
  /// `SwiftUI::Text` becomes `SwiftUI.Text`, so that it is not taken for the app's own `Text`. Any
  /// other selector goes, since all of an app's modules are read as one.
  var withoutModuleSelectors: [Token] {
    func isSelector(at index: Int) -> Bool {
      index + 3 < count && self[index + 1].matches(":") && self[index + 2].matches(":")
        && self[index].isWord && self[index + 3].isWord
    }
    guard indices.contains(where: isSelector) else { return self }
    var kept: [Token] = []
    var index = 0
    while index < count {
      let token = self[index]
      guard isSelector(at: index) else {
        kept.append(token)
        index += 1
        continue
      }
      let name = self[index + 3]
      let isMember = kept.last?.matches(".") == true
      if !isMember, name.text.startsUppercase, Import.known.contains(token.text) {
        kept += [token, Token(kind: .symbol, text: ".", origin: token.origin), name]
      } else {
        kept.append(
          Token(
            kind: name.kind, text: name.text, origin: name.origin, startsLine: token.startsLine,
            followsSpace: token.followsSpace))
      }
      index += 4
    }
    return kept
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
