/// A struct, class or enum, with its extensions folded in.
package final class TypeInfo {
  package enum Observation {
    case unobserved
    case observableObject
    case observable
  }

  package enum Equality {
    case synthesized
    /// `@Equatable`
    case macro
    /// A hand-written `==`, by its index in ``Program/functions``.
    case written(Int)
  }

  /// What a name means after a dot.
  enum Member {
    case field(Int)
    case computed(Int)
    /// Overloads, told apart by their labels.
    case methods([Int])
    case constant(Int)
    case enumCase(Int)
  }

  package let index: Int
  package let name: String
  package let kind: TypeDeclaration.Kind
  package let origin: Origin
  package internal(set) var conformances: [String] = []
  package internal(set) var cases: [String] = []
  package internal(set) var fields: [FieldInfo] = []
  package internal(set) var observation: Observation = .unobserved
  /// A struct may declare `==` without being Equatable; the comparison rules then never call it.
  package internal(set) var equality: Equality = .synthesized
  package internal(set) var isView: Bool = false
  package internal(set) var isEquatable: Bool = false
  package internal(set) var isHashable: Bool = false
  package internal(set) var isPlainData: Bool = false
  package internal(set) var hasWrappers: Bool = false
  /// The indices of its `@State` and `@StateObject` properties.
  package internal(set) var stateFields: [Int] = []
  package internal(set) var body: Int?
  /// The parameters of the memberwise initialiser, or else of the first `init`.
  package internal(set) var constructor: [FunctionInfo.Parameter] = []
  package internal(set) var methods: [FunctionInfo] = []
  package internal(set) var hashFunction: Int?
  var initializers: [Int] = []
  /// False once the type itself declares an `init`.
  var hasImplicitInitializer: Bool = true
  var members: [String: Member] = [:]
  var staticMembers: [String: Member] = [:]

  init(_ declaration: TypeDeclaration, index: Int) {
    self.index = index
    name = declaration.name
    kind = declaration.kind
    origin = declaration.origin
  }

  package var isClass: Bool { kind == .reference }
  package var ownsState: Bool { !stateFields.isEmpty }

  /// Whether an Equatable value type's `==` looks at this field, when it is not hand-written.
  package func equalityCovers(_ field: FieldInfo) -> Bool {
    field.wrapper == .plain && !field.isSkipped
  }
}

/// A stored property.
package final class FieldInfo {
  package enum Wrapper: Int {
    case plain
    case state
    case stateObject
    case observedObject
    case binding
    /// `@Environment` of either kind, or `@EnvironmentObject`.
    case environment
    case published
    /// A `var` of an `@Observable` class.
    case observable
  }

  package let name: String
  package let origin: Origin
  package let isMutable: Bool
  package internal(set) var wrapper: Wrapper = .plain
  /// The wrapped type, if it has a wrapper.
  package internal(set) var type: ValueType = .void
  /// `@SkipEquatable`
  package internal(set) var isSkipped: Bool = false
  /// An index in ``Program/environmentKeys``.
  package internal(set) var environmentKey: Int = 0
  /// Whether the view that declares it observes the whole object.
  package internal(set) var observesObject: Bool = false
  /// Places in the source, outside any `==`, that may look at it.
  package internal(set) var reads: Int = 0
  package internal(set) var isReadByEquality: Bool = false
  /// The function that gives its default value.
  package internal(set) var initial: Int?
  var isTypeKnown: Bool = false

  init(_ declaration: PropertyDeclaration) {
    name = declaration.name
    origin = declaration.origin
    isMutable = declaration.isMutable
  }

  /// False if no change to it could show anywhere.
  package var isUsed: Bool { reads > 0 || isReadByEquality }
}

/// A function, getter, initialiser, closure, default value or step.
package final class FunctionInfo {
  package struct Parameter {
    package let label: String?
    package let type: ValueType
    /// The function that gives its default value.
    var initial: Int?
    package var hasDefault: Bool = false
  }

  package struct Capture {
    package let name: String
    package let type: ValueType
    package let slot: Int
  }

  package let name: String
  package let origin: Origin
  package internal(set) var captures: [Capture] = []
  package internal(set) var parameters: [Parameter] = []
  /// Nil until it is inferred.
  package internal(set) var result: ValueType?
  package internal(set) var isMutating: Bool = false
  package internal(set) var frameSize: Int = 0
  package internal(set) var code: Code = .constant(.void)
  var builderClosures: Int = 0
  /// The functions that it calls for views.
  var helpers: [Int] = []

  init(name: String, at origin: Origin) {
    self.name = name
    self.origin = origin
  }
}

package struct EnvironmentKeyInfo {
  /// `currency`, or a class's name.
  package let name: String
  package let type: ValueType
  /// The global that holds its default. An object has none.
  package let fallback: Int?

  package var holdsObject: Bool { fallback == nil }
}
