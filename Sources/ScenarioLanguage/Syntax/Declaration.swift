/// An attribute such as `@State`, with any arguments.
package struct AttributeSyntax: Equatable, Sendable {
  package var name: String
  package var arguments: [Argument]
  package var origin: Origin = .generated

  package init(_ name: String, _ argument: Expr? = nil) {
    self.name = name
    arguments = argument.map { [Argument(nil, $0)] } ?? []
  }

  package var argument: Expr? { arguments.first?.value }

  /// Whether it tells the `@Equatable` macro to leave a property out, in any of its spellings.
  package var skipsEquality: Bool {
    ["SkipEquatable", "EquatableIgnored", "EquatableIgnoredUnsafeClosure"].contains(name)
  }
}

/// What is written before `struct`, `var` or `func`.
package struct Heading: Equatable, Sendable {
  package var attributes: [AttributeSyntax]
  package var modifiers: [String]

  package init(attributes: [String] = [], modifiers: [String] = []) {
    self.attributes = attributes.map { AttributeSyntax($0) }
    self.modifiers = modifiers
  }

  package var isStatic: Bool { modifiers.contains("static") || modifiers.contains("class") }

  package func has(_ attribute: String) -> Bool { attributes.contains { $0.name == attribute } }
}

/// Something that is declared at the top of a file, or in a type.
package enum Declaration: Equatable, Sendable {
  case type(TypeDeclaration)
  case property(PropertyDeclaration)
  case function(FunctionDeclaration)
  case alias(AliasDeclaration)
  case skipped(SkippedDeclaration)

  package var name: String {
    switch self {
    case .type(let type): type.name
    case .property(let property): property.name
    case .function(let function): function.name
    case .alias(let alias): alias.name
    case .skipped: ""
    }
  }

  package var origin: Origin {
    switch self {
    case .type(let type): type.origin
    case .property(let property): property.origin
    case .function(let function): function.origin
    case .alias(let alias): alias.origin
    case .skipped(let skipped): skipped.origin
    }
  }

  package var heading: Heading {
    get {
      switch self {
      case .type(let type): type.heading
      case .property(let property): property.heading
      case .function(let function): function.heading
      case .alias(let alias): alias.heading
      case .skipped: Heading()
      }
    }
    set {
      switch self {
      case .type(var type):
        type.heading = newValue
        self = .type(type)
      case .property(var property):
        property.heading = newValue
        self = .property(property)
      case .function(var function):
        function.heading = newValue
        self = .function(function)
      case .alias(var alias):
        alias.heading = newValue
        self = .alias(alias)
      case .skipped: break
      }
    }
  }

  /// Whether it is the `body` of a view or a modifier, and not a model's property of that name.
  package var isBody: Bool { name == "body" && (function != nil || property?.getter != nil) }

  package var isStored: Bool { property.map { $0.getter == nil } ?? false }
  package var isInitializer: Bool { function?.isInitializer == true }
  package var isEquality: Bool { function?.isEquality == true }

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

/// A struct, class, enum, actor, protocol or extension, as it is written.
package struct TypeDeclaration: Equatable, Sendable {
  package enum Kind: String, Sendable {
    case structure = "struct"
    case reference = "class"
    case enumeration = "enum"
    case `extension`, `protocol`, actor
  }

  package var heading: Heading = Heading()
  package var kind: Kind
  package var name: String
  package var conformances: [String]
  package var generics: Generics = Generics()
  /// Whether it is `~Copyable`, which is noted only in an app.
  package var isNoncopyable: Bool = false
  package var cases: [EnumCase] = []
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

/// A `let` or a `var`, stored or computed, as it is written.
package struct PropertyDeclaration: Equatable, Sendable {
  package var heading: Heading
  package var isMutable: Bool
  package var name: String
  package var type: TypeSyntax?
  package var initial: Expr?
  /// The body of a computed property.
  package var getter: [Stmt]?
  package var setter: [Stmt]?
  package var hasNonmutatingSetter: Bool = false
  package var willSet: [Stmt]?
  package var didSet: [Stmt]?
  /// Whether it is one of several, as in `var a = 0, b = 0`. Only an app's is noted, since a
  /// scenario is printed with each on its own.
  package var sharesKeyword: Bool = false
  package var origin: Origin = .generated

  package init(
    _ name: String, heading: Heading = Heading(), isMutable: Bool, type: TypeSyntax? = nil,
    initial: Expr? = nil, getter: [Stmt]? = nil
  ) {
    self.heading = heading
    self.isMutable = isMutable
    self.name = name
    self.type = type
    self.initial = initial
    self.getter = getter
  }

  package var hasObservers: Bool { self.willSet != nil || self.didSet != nil }
}

/// A function, a method, an `init`, a subscript or an operator.
package struct FunctionDeclaration: Equatable, Sendable {
  package struct Parameter: Equatable, Sendable {
    package var label: String?
    package var name: String
    /// Such as `ViewBuilder`.
    package var attributes: [String] = []
    /// `@escaping`, `inout` and the like.
    package var specifiers: [String] = []
    package var type: TypeSyntax
    package var isVariadic: Bool = false
    package var initial: Expr?

    package init(label: String?, name: String, type: TypeSyntax) {
      self.label = label
      self.name = name
      self.type = type
    }
  }

  package var heading: Heading
  package var name: String
  package var parameters: [Parameter]
  package var generics: Generics = Generics()
  /// `async`, `throws`, both or neither.
  package var effects: String = ""
  package var result: TypeSyntax?
  package var isFailable: Bool = false
  /// For a `==` in an app, whose heading does not keep the word.
  package var isNonisolated: Bool = false
  /// False for a protocol's requirement.
  package var hasBody: Bool = true
  package var body: [Stmt]
  /// Only a subscript has one.
  package var setter: [Stmt]?
  package var origin: Origin = .generated

  package init(
    _ name: String, heading: Heading = Heading(), parameters: [Parameter] = [],
    result: TypeSyntax? = nil, body: [Stmt]
  ) {
    self.heading = heading
    self.name = name
    self.parameters = parameters
    self.result = result
    self.body = body
  }

  package var isInitializer: Bool { name == "init" }
  package var isEquality: Bool { name == "==" }
  package var isSubscript: Bool { name == "subscript" }
  package var isOperator: Bool { name.isOperator }

  /// `static func == (lhs: Type, rhs: Type) -> Bool { test }`
  package static func equality(of type: String, _ test: Expr) -> FunctionDeclaration {
    FunctionDeclaration(
      "==", heading: Heading(modifiers: ["static"]),
      parameters: ["lhs", "rhs"].map { Parameter(label: $0, name: $0, type: .named(type)) },
      result: .named("Bool"), body: [test.statement])
  }
}

/// One case of an enum, as it is written.
package struct EnumCase: Equatable, Sendable {
  package var name: String
  /// A part with no label is named `_`.
  package var payload: [FunctionDeclaration.Parameter] = []
  package var rawValue: Expr?

  package init(_ name: String) {
    self.name = name
  }
}

/// A `typealias`, or with no type an `associatedtype`.
package struct AliasDeclaration: Equatable, Sendable {
  package var heading: Heading
  package var name: String
  package var generics: Generics = Generics()
  package var type: TypeSyntax?
  package var origin: Origin
}

/// A declaration of which no structure is kept.
package struct SkippedDeclaration: Equatable, Sendable {
  /// What it is, such as an operator's declaration; nil if it could not be read.
  package var construct: String?
  /// The names in it, any of which it may use or declare.
  package var words: [String]
  package var origin: Origin
}

extension String {
  /// Whether this name is an operator's.
  package var isOperator: Bool {
    unicodeScalars.first.map { $0 == "." || $0.isOperator } ?? false
  }
}
