/// A type as it is written.
package indirect enum TypeSyntax: Hashable, Sendable {
  case named(String)
  case array(TypeSyntax)
  case optional(TypeSyntax)
  case function([TypeSyntax], TypeSyntax)
  /// `Range<Int>` or `Binding<Bool>`.
  case generic(String, TypeSyntax)
  case someView
}

package struct AttributeSyntax: Equatable, Sendable {
  package var name: String
  package var argument: Expr?
  package var origin: Origin = .generated

  package init(_ name: String, _ argument: Expr? = nil) {
    self.name = name
    self.argument = argument
  }
}

/// What is written before `struct`, `var` or `func`.
package struct Prelude: Equatable, Sendable {
  package var attributes: [AttributeSyntax]
  package var modifiers: [String]

  package init(attributes: [String] = [], modifiers: [String] = []) {
    self.attributes = attributes.map { AttributeSyntax($0) }
    self.modifiers = modifiers
  }

  package var isStatic: Bool { modifiers.contains("static") }

  package func has(_ attribute: String) -> Bool { attributes.contains { $0.name == attribute } }
}

package enum Declaration: Equatable, Sendable {
  case type(TypeDeclaration)
  case property(PropertyDeclaration)
  case function(FunctionDeclaration)

  package var name: String {
    switch self {
    case .type(let type): type.name
    case .property(let property): property.name
    case .function(let function): function.name
    }
  }

  package var type: TypeDeclaration? {
    if case .type(let type) = self { type } else { nil }
  }

  package var property: PropertyDeclaration? {
    if case .property(let property) = self { property } else { nil }
  }

  package var function: FunctionDeclaration? {
    if case .function(let function) = self { function } else { nil }
  }
}

package struct TypeDeclaration: Equatable, Sendable {
  package enum Kind: String, Sendable {
    case structure = "struct"
    case reference = "class"
    case enumeration = "enum"
    case addition = "extension"
  }

  package var prelude: Prelude = Prelude()
  package var kind: Kind
  package var name: String
  package var conformances: [String]
  package var cases: [String] = []
  package var members: [Declaration]
  package var origin: Origin = .generated

  package init(
    _ kind: Kind, _ name: String, conformances: [String] = [], members: [Declaration] = []
  ) {
    self.kind = kind
    self.name = name
    self.conformances = conformances
    self.members = members
  }

  package var isView: Bool { conformances.contains("View") }
}

package struct PropertyDeclaration: Equatable, Sendable {
  package var prelude: Prelude
  package var isMutable: Bool
  package var name: String
  package var type: TypeSyntax?
  package var initial: Expr?
  /// The body of a computed property.
  package var getter: [Stmt]?
  /// Only an entry of `EnvironmentValues` may have one.
  package var setter: [Stmt]?
  package var origin: Origin = .generated

  package init(
    _ name: String, prelude: Prelude = Prelude(), isMutable: Bool, type: TypeSyntax? = nil,
    initial: Expr? = nil, getter: [Stmt]? = nil
  ) {
    self.prelude = prelude
    self.isMutable = isMutable
    self.name = name
    self.type = type
    self.initial = initial
    self.getter = getter
  }
}

/// A function, a method, an `init` or a `==`.
package struct FunctionDeclaration: Equatable, Sendable {
  package struct Parameter: Equatable, Sendable {
    package var label: String?
    package var name: String
    /// `@escaping`, `inout` and the like.
    package var specifiers: [String] = []
    package var type: TypeSyntax
    package var initial: Expr?

    package init(label: String?, name: String, type: TypeSyntax) {
      self.label = label
      self.name = name
      self.type = type
    }
  }

  package var prelude: Prelude
  package var name: String
  package var parameters: [Parameter]
  package var result: TypeSyntax?
  package var body: [Stmt]
  package var origin: Origin = .generated

  package init(
    _ name: String, prelude: Prelude = Prelude(), parameters: [Parameter] = [],
    result: TypeSyntax? = nil, body: [Stmt]
  ) {
    self.prelude = prelude
    self.name = name
    self.parameters = parameters
    self.result = result
    self.body = body
  }

  /// `static func == (lhs: Type, rhs: Type) -> Bool { test }`
  package static func equality(of type: String, _ test: Expr) -> FunctionDeclaration {
    FunctionDeclaration(
      "==", prelude: Prelude(modifiers: ["static"]),
      parameters: ["lhs", "rhs"].map { Parameter(label: $0, name: $0, type: .named(type)) },
      result: .named("Bool"), body: [test.statement])
  }
}
