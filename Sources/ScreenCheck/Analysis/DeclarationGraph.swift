import DiffModel

/// Which of an app's top-level declarations need which, going by the names in their text.
///
/// A fix is proved on just the part of the app that its view needs. On the whole app, the time for
/// all the fixes would grow as the number of findings times the size of the source.
final class DeclarationGraph {
  private let source: AppSource
  /// The declarations that come with each name, by their indices.
  private var providers: [String: [Int]] = [:]
  /// Those that can be used without being named, as an operator can.
  private var unnamed: [Int] = []
  private var words: [Int: Set<String>] = [:]

  init(_ source: AppSource) {
    self.source = source
    let declared = Set(source.declarations.filter { $0.type?.kind != .extension }.map(\.name))
    for (index, declaration) in source.declarations.enumerated() {
      let names = Self.names(bringing: declaration, declared: declared)
      for name in names ?? [] { providers[name, default: []].append(index) }
      if names == nil { unnamed.append(index) }
    }
  }

  /// Nil if it is needed whatever is named.
  private static func names(bringing declaration: Declaration, declared: Set<String>) -> [String]? {
    func needsNoName(_ member: Declaration) -> Bool {
      member.name.isOperator || ["", "init", "subscript"].contains(member.name)
    }
    guard let type = declaration.type else {
      return needsNoName(declaration) ? nil : [declaration.name]
    }
    let outermost = String(type.name.prefix { $0 != "." })
    // A value of a protocol or a superclass may be one of this type.
    let supertypes = type.conformances.filter(declared.contains)
    if declared.contains(outermost) { return [outermost] + supertypes }
    return type.members.contains(where: needsNoName) ? nil : type.members.map(\.name) + supertypes
  }

  /// The indices of the declarations around some places, and of all that those need, in order.
  func declarations(neededAt places: [SourcePosition]) -> [Int] {
    var needed = Set(places.compactMap(declaration(around:)) + unnamed)
    var pending = Array(needed)
    var followed: Set<String> = []
    while let index = pending.popLast() {
      let own = words[index] ?? source.words(inDeclaration: index)
      words[index] = own
      for word in own where followed.insert(word).inserted {
        pending += (providers[word] ?? []).filter { needed.insert($0).inserted }
      }
    }
    return needed.sorted()
  }

  private func declaration(around place: SourcePosition) -> Int? {
    source.declarations.lastIndex { $0.origin.position <= place }
  }
}
