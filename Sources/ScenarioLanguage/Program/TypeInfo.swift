/// A struct, class, enum or protocol, with its extensions folded in. The extensions of a type that
/// the source does not declare are gathered in one of these too.
package final class TypeInfo {
  /// How a class tells views of a change.
  package enum Tracking {
    case unobserved
    case observableObject
    case observable
  }

  /// What keeps the objects of a class, and so runs the views that fetch them.
  package enum Store: Sendable {
    case coreData, swiftData
  }

  package enum Equality {
    case synthesized
    /// `@Equatable`
    case macro
    /// A hand-written `==`, by its index in ``Program/functions``.
    case written(FunctionIndex)
  }

  /// The part that a type plays on the screen.
  package enum Role: Sendable {
    case view, modifier, representable
    /// An `App`, a `Scene`, toolbar content or the like, which only builds views.
    case container
  }

  /// What a name can mean after a dot.
  struct Member {
    enum Kind {
      case field(FieldInfo)
      case computed(Accessor)
      case method(FunctionIndex)
      /// A subscript's parameters are its getter's.
      case indexed(Accessor)
      case constant(Int)
      /// A global or static `var`, which is the one property of a hidden object.
      case variable(global: Int, FieldInfo)
      case enumCase(Int)
    }

    let kind: Kind
    let origin: Origin
    var isPrivate: Bool = false
  }

  typealias Members = [String: [Member]]

  package let index: TypeIndex
  /// With the names of the types around it, as in `Settings.Row`.
  package let name: String
  package let kind: TypeDeclaration.Kind
  package let origin: Origin
  /// The type that it is declared inside.
  package internal(set) unowned var parent: TypeInfo?
  package internal(set) unowned var superclass: TypeInfo?
  /// Every protocol by name, with those that it inherits.
  package internal(set) var conformances: [String] = []
  package internal(set) var cases: [String] = []
  /// For an enum with payloads, the fields that each case fills. Its values are records whose
  /// first field is the case.
  package internal(set) var payloads: [Range<Int>] = []
  /// Inherited ones first.
  @exclusivity(unchecked) package internal(set) var fields: [FieldInfo] = []
  package internal(set) var tracking: Tracking = .unobserved
  package internal(set) var store: Store?
  /// Whether a macro tracks the properties that it declares itself. A subclass does not inherit that.
  package internal(set) var hasTrackingMacro: Bool = false
  /// A struct may declare `==` without being Equatable; the comparison rules then never call it.
  package internal(set) var equality: Equality = .synthesized
  @exclusivity(unchecked) package internal(set) var role: Role?
  @exclusivity(unchecked) package internal(set) var isEquatable: Bool = false
  package internal(set) var isHashable: Bool = false
  package internal(set) var isPlainData: Bool = false
  @exclusivity(unchecked) package internal(set) var hasWrappers: Bool = false
  /// False for a tuple, a type of the library, and whatever else the checker adds.
  @exclusivity(unchecked) package internal(set) var isWritten: Bool = true
  /// Which of the preludes' types it is, if any.
  package internal(set) var standard: StandardType?
  package internal(set) var isTuple: Bool = false
  /// Whether it is the view that SwiftUI supplies to show a sheet, an alert or the like.
  package internal(set) var isPresenter: Bool = false
  /// The superclass or the macro that is not declared, and that may track its properties.
  package internal(set) var unknownTracker: String?
  /// The indices of its `@State` and `@StateObject` properties.
  @exclusivity(unchecked) package internal(set) var stateFields: [Int] = []
  package internal(set) var body: FunctionIndex?
  /// For a modifier, and for the view that stands for its `content`: the environment key by which that content is passed.
  package internal(set) var contentKey: Int?
  /// For a representable, the class of its coordinator.
  package internal(set) unowned var coordinator: TypeInfo?
  /// The parameters of the memberwise initialiser, or else of the first `init`.
  package internal(set) var constructor: [FunctionInfo.Parameter] = []
  package internal(set) var methods: [FunctionInfo] = []
  package internal(set) var hashFunction: FunctionIndex?
  /// Its hand-written `<`, and any of `>`, `<=` and `>=`.
  package internal(set) var orderFunctions: [Operator: FunctionIndex] = [:]
  package internal(set) var initializers: [FunctionIndex] = []
  /// False once the type itself declares an `init`.
  package internal(set) var hasImplicitInitializer: Bool = true
  /// The declaration, then its extensions.
  package internal(set) var declarations: [TypeDeclaration] = []
  /// The type of `self` inside it.
  package internal(set) var selfType: ValueType
  package internal(set) var genericNames: [String] = []
  /// The declared protocols that it conforms to, by index.
  var protocols: [TypeIndex] = []
  var subclasses: [TypeIndex] = []
  var caseDeclarations: [EnumCase] = []
  var rawType: ValueType?
  var isPrivate: Bool = false
  @exclusivity(unchecked) var members: Members = [:]
  var staticMembers: Members = [:]
  var nested: [String: [NamedType]] = [:]
  var generics: [String: ValueType] = [:]

  init(_ kind: TypeDeclaration.Kind, name: String, index: TypeIndex, at origin: Origin) {
    self.index = index
    self.name = name
    self.kind = kind
    self.origin = origin
    selfType = .declared(index)
  }

  package var isView: Bool { role != nil }
  package var mayBeTracked: Bool { unknownTracker != nil }
  /// Whether SwiftUI connects the wrappers in it.
  var holdsSources: Bool { isView || conformances.contains("DynamicProperty") }
  package var isClass: Bool { kind == .reference || kind == .actor }
  package var ownsState: Bool { !stateFields.isEmpty || role == .representable }
  /// Whether it only stands for a modifier's `content`, and so has no body that anyone wrote.
  package var isPlaceholder: Bool { contentKey != nil && role != .modifier }
  package var simpleName: String { String(name.split(separator: ".").last ?? "") }
  /// Itself, then each superclass.
  package var lineage: [TypeInfo] { Array(sequence(first: self, next: \.superclass)) }

  /// Whether an Equatable value type's `==` looks at this field, when it is not hand-written.
  package func equalityCovers(_ field: FieldInfo) -> Bool {
    (field.wrapper == .plain || field.isComparedByMacro) && !field.isSkipped
  }

  /// Whether a value of this type is also one of `other`, a class or a protocol.
  package func isKind(of other: TypeInfo) -> Bool {
    self === other || protocols.contains(other.index) || superclass?.isKind(of: other) == true
  }
}

/// What the name of a type stands for.
struct NamedType {
  enum Kind {
    case declared(TypeIndex)
    case alias(AliasDeclaration, owner: TypeIndex?)
  }

  let kind: Kind
  let origin: Origin
  let isPrivate: Bool
}

/// A stored property.
package final class FieldInfo {
  package enum Wrapper: Int, Sendable {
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
  /// The type that declares it, and its place there.
  package let reference: FieldReference
  @exclusivity(unchecked) package internal(set) var wrapper: Wrapper = .plain
  /// The wrapped type, if it has a wrapper.
  @exclusivity(unchecked) package internal(set) var type: ValueType = .void
  /// `@SkipEquatable`
  package internal(set) var isSkipped: Bool = false
  /// Whether it is a `@Binding` that the public `@Equatable` macro compares.
  package internal(set) var isComparedByMacro: Bool = false
  /// Whether only its own type's code can write it.
  package internal(set) var isPrivatelySet: Bool = false
  /// Whether it is a private `@State` with a default that is worked out, which Xcode 27 makes only once.
  package internal(set) var mayBeMadeOnce: Bool = false
  /// Whether a store, or a wrapper that is not declared, keeps its value and tells of any change.
  package internal(set) var isKeptOutside: Bool = false
  /// Why nothing can be said of when it changes. A view that depends on it has this as a hole.
  package internal(set) var gap: String?
  /// Whether it is a `@Query` or a `@FetchRequest`.
  package internal(set) var isFetched: Bool = false
  /// Whether it is a `@State` of a class, which stores nothing.
  package internal(set) var losesWrites: Bool = false
  /// Whether it is of a type that keeps subscriptions alive, as `Set<AnyCancellable>` is.
  package internal(set) var holdsCancellables: Bool = false
  /// For a view's copy of a wrapper that is inside one of its `DynamicProperty`s: the index of
  /// that property, and the wrapper as it is declared.
  package internal(set) var liftedFrom: (property: Int, field: FieldInfo)?
  /// Whether it holds a wrapper that the source declares.
  package internal(set) var isWrapperStorage: Bool = false
  /// If so, and an initialiser may give that a plain value, the property that it stands behind.
  var wrapped: WrappedProperty?
  /// Whether Core Data gives it its value.
  var isManaged: Bool = false
  /// An index in ``Program/environmentKeys``.
  package internal(set) var environmentKey: Int = 0
  /// Whether the view that declares it observes the whole object.
  package internal(set) var observesObject: Bool = false
  /// The function that gives its default value.
  package internal(set) var initial: FunctionIndex?
  /// For an `@AppStorage`, the function that gives its key, and the property that stands for what is stored.
  package internal(set) var storage: (key: FunctionIndex, field: FieldReference)?
  /// Whether it stands for a value in `UserDefaults`.
  package internal(set) var isStoredDefault: Bool = false
  /// For a `lazy` property, the method that gives its value.
  package internal(set) var lazyInitial: FunctionIndex?
  /// The functions that read it, and write it between its `willSet` and `didSet`.
  package internal(set) var observers: Accessor?
  /// Whether it is `weak` or `unowned`, and so keeps no object alive.
  package internal(set) var isWeak: Bool = false
  /// The result builder that its argument to the memberwise initialiser goes through.
  var builder: String?
  package internal(set) var isBuilt: Bool = false
  var isBindable: Bool = false
  var isTypeKnown: Bool = false

  init(_ name: String, isMutable: Bool, _ reference: FieldReference, at origin: Origin) {
    self.name = name
    self.origin = origin
    self.isMutable = isMutable
    self.reference = reference
  }

  /// Its name as it is written, which for a wrapper's storage has no underscore.
  package var writtenName: String { isWrapperStorage ? String(name.dropFirst()) : name }

  /// Itself, or for a copy of a wrapper, that wrapper as it is declared.
  package var original: FieldInfo { liftedFrom?.field.original ?? self }

  /// For a part of an enum's payload, its label if it has one.
  package var payloadLabel: String? {
    name.split(separator: ".").last.flatMap { Int($0) == nil ? String($0) : nil }
  }

  /// What `objectWillChange.send()` writes, which is no property.
  package static func announcement(of type: TypeIndex) -> FieldInfo {
    FieldInfo(
      "objectWillChange", isMutable: false, FieldReference(type: type, index: -1), at: .generated)
  }
}

/// What an initialiser needs to set up a declared wrapper from a plain value.
struct WrappedProperty {
  let name: String
  let getter: FunctionIndex
  /// The function that gives the value that is written after the property.
  let initial: FunctionIndex?
  /// The function that makes the wrapper from a value.
  let wrap: FunctionIndex
}

/// What the checker knows of one key of the environment.
package struct EnvironmentKeyInfo {
  /// `currency`, or a class's name.
  package let name: String
  package let type: ValueType
  /// The global that holds its default. An object has none.
  package let fallback: Int?

  /// Whether it passes a modifier its content.
  package var holdsContent: Bool = false

  /// Whether its default is evaluated again for each reader, and may give something else each time.
  package var isMadeByEachReader: Bool = false

  package var holdsObject: Bool { fallback == nil }
}
