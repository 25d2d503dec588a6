/// One primitive or child view in a body's output, with everything around it in that body.
///
/// It is a class since it is copied far more often than it is made.
package final class Placement {
  package enum Item {
    case primitive(Primitive)
    case view(ChildView)
  }

  /// What is around a piece of content.
  package struct Context {
    package internal(set) var path: BodyPath = .top
    package internal(set) var style: Style?
    package internal(set) var environment: EnvironmentWrite?
    package internal(set) var row: EnclosingRow?
    package internal(set) var key: EnclosingKey?
    /// The innermost row, if that is built apart from the body.
    package internal(set) var builder: BodyPath?
    package internal(set) var isErased: Bool = false
    /// Whether it is in a tab of this body that is not selected.
    package internal(set) var isHidden: Bool = false
  }

  package let context: Context
  package let item: Item

  init(context: Context, item: Item) {
    self.context = context
    self.item = item
  }

  package var path: BodyPath { context.path }
  package var primitive: Primitive? {
    if case .primitive(let primitive) = item { primitive } else { nil }
  }
  package var view: ChildView? { if case .view(let view) = item { view } else { nil } }
}

/// The modifiers around something, innermost first.
package final class Style {
  package let modifier: Modifier
  package let outer: Style?

  init(_ modifier: Modifier, outer: Style?) {
    self.modifier = modifier
    self.outer = outer
  }

  package static func modifiers(of style: Style?) -> [Modifier] {
    style.map { sequence(first: $0, next: \.outer).map(\.modifier) } ?? []
  }

  static func actions(of style: Style?) -> [Closure] {
    guard let style else { return [] }
    return style.modifier.action.map { [$0] + actions(of: style.outer) } ?? actions(of: style.outer)
  }

  package static func drawTheSame(_ first: Style?, _ second: Style?) -> Bool {
    var (first, second) = (first, second)
    while let a = first, let b = second, a.modifier.name == b.modifier.name,
      a.modifier.detail == b.modifier.detail
    {
      (first, second) = (a.outer, b.outer)
    }
    return first == nil && second == nil
  }
}

/// The environment values set around something, innermost first.
package final class EnvironmentWrite {
  package let key: Int
  package let value: Value
  package let outer: EnvironmentWrite?
  /// The row that sets it, if that is built apart from the body.
  package let builder: BodyPath?

  init(key: Int, value: Value, outer: EnvironmentWrite?, builder: BodyPath? = nil) {
    self.builder = builder
    self.key = key
    self.value = value
    self.outer = outer
  }

  package static func list(_ innermost: EnvironmentWrite?) -> [EnvironmentWrite] {
    innermost.map { Array(sequence(first: $0, next: \.outer)) } ?? []
  }

  /// These writes, made inside `base`.
  func stacked(on base: EnvironmentWrite?) -> EnvironmentWrite {
    base == nil
      ? self : EnvironmentWrite(key: key, value: value, outer: outer?.stacked(on: base) ?? base)
  }

  func value(for key: Int) -> Value? {
    sequence(first: self, next: \.outer).first { $0.key == key }?.value
  }
}

/// The branches and the `.id`s around something, innermost first.
package final class EnclosingKey {
  let component: PathComponent
  /// The path that ends with it.
  let path: BodyPath
  package let outer: EnclosingKey?

  init(_ component: PathComponent, at path: BodyPath, outer: EnclosingKey?) {
    self.component = component
    self.path = path
    self.outer = outer
  }

  /// If it is an `.id`, the number that ``Interpreter/key(for:at:)`` gives for that id.
  package var id: Int? { component.kind == .id ? component.value : nil }
}

/// The `ForEach` rows around something, innermost first.
package final class EnclosingRow {
  package let element: Value
  package let source: RowSource
  package let outer: EnclosingRow?
  /// The element in the latest data, if that compared equal and was dropped.
  package let offered: Value?
  /// The closure that built it and the latest one, if that compared equal and was dropped.
  package let closures: (kept: Value, offered: Value)?

  init(
    _ row: RowContent, outer: EnclosingRow?, offered: Value? = nil,
    closures: (kept: Value, offered: Value)? = nil
  ) {
    self.offered = offered
    self.closures = closures
    element = row.element
    source = row.source
    self.outer = outer
  }
}

/// A view and all that is under it at one moment, as the engine has it or as the oracle would.
package final class RenderedView {
  package let identity: Identity
  /// The value that its body last ran with.
  package let value: Record
  /// That value with its wrappers connected.
  package let installed: Record
  /// The first of its state's cells.
  package let state: Address?
  @exclusivity(unchecked) package internal(set) var reads: [Read] = []
  package internal(set) var controls: [Control] = []
  @exclusivity(unchecked) package internal(set) var placements: [Placement] = []
  @exclusivity(unchecked) package internal(set) var effects: [PlacedEffect] = []
  /// The effects that are on a `ForEach` with no row.
  package internal(set) var dormantEffects: [Effect] = []
  /// The `ForEach`s that have kept a range other than the one that they were last given.
  package internal(set) var outgrownRanges: [RowSource] = []
  /// For the oracle, each `ForEach` whose rows are built apart, outermost first.
  package internal(set) var forEaches: [PlacedRows] = []
  /// For the oracle, the range that each `ForEach` with no id is given.
  package internal(set) var constantRanges: [(path: BodyPath, range: Value)] = []
  /// For each placement, the view that is there.
  @exclusivity(unchecked) package internal(set) var children: [RenderedView?] = []
  /// The error that the oracle met in this body.
  package internal(set) var failure: Diagnostic?

  init(identity: Identity, value: Record, installed: Record, state: Address?) {
    self.identity = identity
    self.value = value
    self.installed = installed
    self.state = state
  }

  package var type: TypeIndex { value.type }

  /// Whether a cell is one of its own `@State`s.
  package func owns(_ address: Address, in program: Program) -> Bool {
    state.map { ($0..<$0 + program.types[type].stateFields.count).contains(address) } ?? false
  }

  /// This view and all under it, in screen order.
  package var allViews: [RenderedView] {
    var views: [RenderedView] = []
    func visit(_ view: RenderedView) {
      views.append(view)
      for case let child? in view.children { visit(child) }
    }
    visit(self)
    return views
  }

  /// The same, without those in a tab that is not selected.
  package var shownViews: [RenderedView] {
    [self]
      + zip(placements, children).flatMap { $0.context.isHidden ? [] : $1?.shownViews ?? [] }
  }

  /// The effects of those views, in screen order. An outer one comes before those inside it.
  var shownEffects: [(view: RenderedView, effect: PlacedEffect)] {
    var waiting = effects.filter { !$0.context.isHidden }[...]
    var found: [(view: RenderedView, effect: PlacedEffect)] = []
    for position in 0...placements.count {
      while let next = waiting.first, next.position == position {
        found.append((self, waiting.removeFirst()))
      }
      guard position < children.count, !placements[position].context.isHidden else { continue }
      found += children[position]?.shownEffects ?? []
    }
    return found
  }

  package var items: [ScreenItem] {
    var items: [ScreenItem] = []
    func visit(_ view: RenderedView, inside outer: [Modifier]) {
      for (placement, child) in zip(view.placements, view.children) {
        let modifiers =
          placement.context.style == nil
          ? outer : Style.modifiers(of: placement.context.style) + outer
        if let child { visit(child, inside: modifiers) }
        guard let primitive = placement.primitive else { continue }
        items.append(
          ScreenItem(
            view: view.identity, path: placement.path, primitive: primitive, modifiers: modifiers))
      }
    }
    visit(self, inside: [])
    return items
  }

  /// The strings of all `Text`s and button labels, in order.
  package var strings: [String] { items.filter { !$0.isHidden }.compactMap(\.label) }
}
