/// A type as it is written.
package indirect enum TypeSyntax: Hashable, Sendable {
  package struct Element: Hashable, Sendable {
    package var label: String?
    package var type: TypeSyntax
  }

  /// A qualified name keeps its dots, as in `Outer.Inner` or `Item.Type`.
  case named(String)
  case array(TypeSyntax)
  case dictionary(TypeSyntax, TypeSyntax)
  case optional(TypeSyntax)
  /// `Type!`
  case implicitlyUnwrapped(TypeSyntax)
  case tuple([Element])
  /// `effects` is `async`, `throws`, both or neither.
  case function([TypeSyntax], TypeSyntax, effects: String)
  /// `Range<Int>` or `Result<Int, Failure>`.
  case generic(String, [TypeSyntax])
  /// A type after `some`, `any`, `inout` or the like.
  case marked(String, TypeSyntax)
  /// `A & B`
  case composition([TypeSyntax])
  case someView

  /// The name at its head, without any generic arguments.
  package var name: String? {
    switch self {
    case .named(let name), .generic(let name, _): name
    case .marked(_, let type): type.name
    case .array: "Array"
    case .dictionary: "Dictionary"
    case .optional, .implicitlyUnwrapped: "Optional"
    case .someView: "View"
    case .tuple, .function, .composition: nil
    }
  }

  /// The same type, with each plain name in it replaced.
  package func replacingNames(_ replace: (String) -> TypeSyntax) -> TypeSyntax {
    func inner(_ type: TypeSyntax) -> TypeSyntax { type.replacingNames(replace) }
    switch self {
    case .named(let name): return replace(name)
    case .array(let element): return .array(inner(element))
    case .dictionary(let key, let value): return .dictionary(inner(key), inner(value))
    case .optional(let wrapped): return .optional(inner(wrapped))
    case .implicitlyUnwrapped(let wrapped): return .implicitlyUnwrapped(inner(wrapped))
    case .tuple(let elements):
      return .tuple(elements.map { Element(label: $0.label, type: inner($0.type)) })
    case .function(let inputs, let output, let effects):
      return .function(inputs.map(inner), inner(output), effects: effects)
    case .generic(let name, let arguments):
      return .generic(replace(name).name ?? name, arguments.map(inner))
    case .marked(let word, let type): return .marked(word, inner(type))
    case .composition(let parts): return .composition(parts.map(inner))
    case .someView: return self
    }
  }
}

/// The generic parameters of a declaration, and what is required of them.
package struct Generics: Equatable, Sendable {
  package struct Requirement: Equatable, Sendable {
    package var subject: TypeSyntax
    /// True for `==`, and false for `:`.
    package var isSameType: Bool
    package var constraint: TypeSyntax
  }

  /// `<Name: Constraint>`
  package static func one(_ name: String, _ constraint: String) -> Generics {
    Generics(
      parameters: [name],
      requirements: [
        Requirement(subject: .named(name), isSameType: false, constraint: .named(constraint))
      ])
  }

  package var parameters: [String] = []
  /// `<T: P>` is kept as `<T> … where T: P`.
  package var requirements: [Requirement] = []
}
