// What can be told of a file without parsing it.
extension SourceFile {
  /// Every name and keyword in its code, on any branch of an `#if`.
  package var words: Set<String> { Set(tokens.filter(\.isWord).map(\.text)) }

  /// The modules that it imports, on any branch of an `#if`.
  package var importedModules: [String] { words(after: "import") }

  /// The names of the types that it declares, on any branch of an `#if`.
  package var declaredTypes: Set<String> {
    Set(words(after: "struct", "class", "enum", "actor"))
  }

  /// Text that only looks like a comment, inside a string, is not one.
  package var comments: [SourceComment] {
    (try? Lexer(bytes, recovers: true, keepsLayout: true).comments) ?? []
  }

  private func words(after keywords: String...) -> [String] {
    let tokens = tokens
    return zip(tokens, tokens.dropFirst()).filter { keywords.contains(where: $0.0.matches) }
      .map(\.1.text)
  }

  var tokens: [Token] { (try? Lexer(bytes, recovers: true).tokens) ?? [] }
}
