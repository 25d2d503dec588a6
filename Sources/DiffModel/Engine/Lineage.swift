/// The way down to a view that began or ended, from the nearest ancestor that survived.
package final class Lineage {
  package let identity: Identity
  package let type: TypeIndex
  package let context: Placement.Context
  /// Nil if its parent survived.
  package let parent: Lineage?
  package let survivor: Identity
  /// Nil for a text field or a scroll view.
  let value: Record?
  /// Set if it is a text field or a scroll view. Its identity and type are then its parent's.
  package let builtIn: Effect?
  /// For a view with state that has ended, how it was at the end.
  var lastSeen: RenderedView?

  init(_ node: Node, context: Placement.Context, parent: Lineage?, survivor: Identity) {
    identity = node.identity
    type = node.type.index
    value = node.value
    builtIn = nil
    self.context = context
    self.parent = parent
    self.survivor = survivor
  }

  init(_ placed: PlacedEffect, in node: Node, parent: Lineage?) {
    identity = node.identity
    type = node.type.index
    value = nil
    builtIn = placed.effect
    context = placed.context
    self.parent = parent
    survivor = parent?.survivor ?? node.identity
  }

  /// Outermost first, and ending with itself.
  var chain: [Lineage] { sequence(first: self, next: \.parent).reversed() }
}
