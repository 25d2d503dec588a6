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
  package let isAsked: Bool
  /// Whether the nearest stack around it is lazy.
  let isLazy: Bool
}

package final class ErasedView {
  let type: Int
  let content: Content

  init(type: Int, content: Content) {
    self.type = type
    self.content = content
  }
}

package struct RowContent {
  let key: Int
  /// How many earlier rows have the same id.
  let occurrence: Int
  let element: Value
  let source: RowSource
  let content: Content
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
}
