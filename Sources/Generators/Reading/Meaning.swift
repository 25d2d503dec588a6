import DiffModel

/// What a piece of source means to a ``SourceReader``.
indirect enum Meaning {
  /// `nil`, or what a statement gives.
  case nothing
  case int(Int)
  case double(Double)
  case bool(Bool)
  case text(String)
  case enumCase(String)
  /// An optional that holds something.
  case wrapped(Meaning)
  /// A value that the run already has. Passing it on must pass on that very value.
  case kept(Value)
  case list([Meaning])
  /// The type is nil for a view that SwiftUI supplies, such as a link.
  case structure(TypeInfo?, [Meaning])
  case object(NewObject)
  case function(Function)
  case binding(ReadBinding)
  /// `$model`, each of whose members is a binding.
  case bindable(Meaning)
  case publisher(Address)
  case views([Piece])
  /// A `UUID()` or a `Date()`, which is equal only to itself.
  case fresh(NewObject)
  /// A whole number that is drawn at random.
  case drawn(from: Range<Int>)
  /// Something about which the rules say nothing, so that any value agrees with it.
  case unspecified

  init(_ value: Value, in program: Program) {
    switch value {
    case .void, .absent: self = .nothing
    case .int(let number): self = .int(number)
    case .double(let number): self = .double(number)
    case .bool(let flag): self = .bool(flag)
    case .string(let text): self = .text(text)
    case .enumeration(let type, let index): self = .enumCase(program.types[type].cases[index])
    case .present(let inner): self = .wrapped(Meaning(inner, in: program))
    case .uuid, .date, .array, .range, .record, .object, .closure, .binding, .cell, .content, .term:
      self = .kept(value)
    }
  }

  var unwrapped: Meaning { if case .wrapped(let inner) = self { inner.unwrapped } else { self } }
  var isNothing: Bool { if case .nothing = self { true } else { false } }

  /// The same, as a property of some type would hold it.
  func stored(as type: ValueType) -> Meaning {
    converted(to: type) ?? self
  }

  /// Nil if there is nothing to convert, so that a list keeps its storage.
  private func converted(to type: ValueType) -> Meaning? {
    switch (self, type) {
    case (.nothing, _), (.wrapped, _), (.unspecified, _): nil
    case (_, .optional(let inner)): .wrapped(stored(as: inner))
    case (.int(let number), .double): .double(Double(number))
    case (.list(let elements), .array(let inner))
    where elements.contains(where: { $0.converted(to: inner) != nil }):
      .list(elements.map { $0.stored(as: inner) })
    default: nil
    }
  }

  /// Whether both are lists with one storage. The reader's own share theirs just when the program's do.
  func sharesStorage(with other: Meaning) -> Bool {
    switch (unwrapped, other.unwrapped) {
    case (.kept(.array(let a)), .kept(.array(let b))): a === b
    case (.list(let a), .list(let b)):
      a.withUnsafeBufferPointer { a in b.withUnsafeBufferPointer { a.baseAddress == $0.baseAddress }
      }
    default: false
    }
  }
}

/// An object that the reader has made, and that so has no address.
final class NewObject {
  let type: TypeInfo?
  var properties: [Meaning]

  init(_ type: TypeInfo?, _ properties: [Meaning] = []) {
    self.type = type
    self.properties = properties
  }
}

/// A closure, or a method used as one.
struct Function {
  enum Source {
    case closure(ClosureSyntax)
    case method(FunctionDeclaration)
  }

  let source: Source
  let captures: [String: Meaning]
}

/// A binding.
struct ReadBinding {
  enum Root {
    case cell(Address)
    case constant(Meaning)
    case accessors(get: Meaning, set: Meaning)
    /// A property that has to go through its `willSet` or `didSet`.
    case observed(String, of: Meaning)
  }

  let root: Root
  var path: [Projection] = []
  var snapshot: Meaning?
}

/// One primitive, child view or effect, with all that is around it.
struct Piece {
  enum Kind {
    case primitive(Call, text: Meaning)
    case child(Meaning, isUnderEquatable: Bool, stack: StackKind)
    /// The call's one argument is what it watches.
    case effect(EffectKind, Call)
    /// A `ForEach` over a range, with no id. The body that places it builds its rows.
    case constantRows([Meaning], row: Function, stack: StackKind)
    /// Any other `ForEach`, where rows are built apart. `build` is nil for one that the run made.
    case deferredRows(count: Int, stack: StackKind, build: (() throws -> [Piece])?)
  }

  /// A primitive or a modifier, as it is written.
  struct Call {
    let name: String
    var arguments: [Meaning] = []
    var action: Meaning = .nothing
  }

  /// One part of what makes a piece the same one from run to run.
  enum Key {
    case position(Int)
    case id(Meaning)
    /// Nil if the reader cannot tell which type it is.
    case erasedType(String?)
    /// A number that the run itself gave to a key.
    case given(Int)
  }

  let kind: Kind
  /// Each of these is innermost first.
  var keys: [Key] = []
  var modifiers: [Call] = []
  var environment: [(name: String, value: Meaning)] = []

  var isEffect: Bool { if case .effect = kind { true } else { false } }
}

extension [Piece] {
  func changing(_ change: (inout Piece) -> Void) -> [Piece] {
    var pieces = self
    for index in indices { change(&pieces[index]) }
    return pieces
  }

  func under(_ key: Piece.Key) -> [Piece] { changing { $0.keys.append(key) } }
}
