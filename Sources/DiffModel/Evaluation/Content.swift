/// What a body evaluates to.
package indirect enum Content {
  case primitive(Primitive)
  case child(ChildView)
  case group([Content])
  case keyed(PathComponent, Content)
  /// Boxed, since an `AnyView` in a property is compared by the identity of its storage.
  case erased(ErasedView)
  case rows([RowContent])
  case styled(Modifier, Content)
  case environment(key: Int, Value, Content)
  case effect(Effect, Content)
  case deferredRows(DeferredRows)
}

extension Content {
  /// The values and the content directly inside it, closures aside.
  package var values: [Value] {
    switch self {
    case .primitive(let primitive): [primitive.text, primitive.detail].map { .string($0 ?? "") }
    case .child(let view): [.record(view.value)]
    case .group(let items): items.map(Value.content)
    case .keyed(let key, let inner): [.int(key.value), .content(inner)]
    case .erased(let erased): [.content(erased.content)]
    case .rows(let rows): rows.map { .content($0.content) }
    case .styled(let modifier, let inner): [.string(modifier.detail ?? ""), .content(inner)]
    case .environment(_, let value, let inner): [value, .content(inner)]
    case .effect(let effect, let inner): [effect.watched ?? .void, .content(inner)]
    case .deferredRows(let rows): [rows.data]
    }
  }

  var isEmpty: Bool {
    if case .group(let items) = self { items.allSatisfy(\.isEmpty) } else { false }
  }

  /// Whether it is only `ForEach`s that have no row.
  var lacksRows: Bool {
    switch self {
    case .rows(let rows): rows.isEmpty
    case .deferredRows(let rows): rows.isEmpty
    case .group(let items): !items.isEmpty && items.allSatisfy(\.lacksRows)
    case .keyed(_, let inner), .styled(_, let inner), .environment(_, _, let inner),
      .effect(_, let inner):
      inner.lacksRows
    case .primitive, .child, .erased: false
    }
  }
}

/// A leaf of the screen.
package final class Primitive {
  package let name: String
  /// The string of a `Text`, or the title of a `Button`.
  package let text: String?
  /// Any other arguments, as they would be written. In an app it is only a digest of them.
  package let detail: String?
  /// The same, as they were given.
  package let term: Term?
  package let action: Closure?
  package let origin: Origin

  init(
    name: String, text: String?, detail: String?, term: Term?, action: Closure?, at origin: Origin
  ) {
    self.name = name
    self.text = text
    self.detail = detail
    self.term = term
    self.action = action
    self.origin = origin
  }

  package func drawsTheSame(as other: Primitive) -> Bool {
    text == other.text && detail == other.detail && name == other.name
  }
}

/// A value of one of the scenario's view structs, as a parent hands it over.
package struct ChildView {
  package let value: Record
  /// Whether it is under `.equatable()`.
  package let isUnderEquatable: Bool
  /// What the nearest stack around it does with rows, if that stack is lazy.
  package let stack: StackKind

  init(value: Record, isUnderEquatable: Bool = false, in stack: StackKind?) {
    self.value = value
    self.isUnderEquatable = isUnderEquatable
    self.stack = stack.flatMap { $0.isLazy ? $0 : nil } ?? .other
  }
}

/// The storage of an `AnyView`.
package final class ErasedView {
  package let type: Int
  package let content: Content

  init(type: Int, content: Content) {
    self.type = type
    self.content = content
  }
}

/// One row of a `ForEach`.
package struct RowContent {
  package let key: Int
  /// How many earlier rows have the same id.
  package let occurrence: Int
  let element: Value
  let source: RowSource
  /// Empty until the row is built.
  package internal(set) var content: Content = .group([])
}

/// A modifier, or the arguments of a container.
package struct Modifier {
  package let name: String
  /// Its arguments as they are drawn; nil for one that draws nothing.
  package let detail: String?
  package let term: Term?
  package let action: Closure?

  /// Whether it is `.disabled(true)`.
  package var isDisabling: Bool {
    name == "disabled" && term?.arguments?.first?.value.asBool == true
  }

  /// Whether it is `.transition(.identity)`.
  package var isIdentityTransition: Bool {
    name == "transition" && term?.arguments?.first?.value.asTerm?.name == ".identity"
  }

  /// Whether it marks a tab that is not selected.
  package var hides: Bool { name == ScreenMark.hiddenTab.rawValue }

  /// Whether it marks the content of a sheet, an alert or the like.
  package var isModal: Bool { name == ScreenMark.modal.rawValue }
}
