import DiffModel

/// A screen as its user meets it: what is in front, and so what can be touched.
struct Stage {
  /// A sheet, an alert or a page that is open.
  struct Layer {
    enum Kind { case page, sheet, dialog }

    /// The presenter or the link that shows it.
    let view: RenderedView
    let kind: Kind
    /// How many modals it is in, itself among them, and how many layers of any kind.
    let depth: (modal: Int, all: Int)
  }

  /// A primitive or a child, with what is around it in all the views above.
  struct Spot {
    let view: RenderedView
    let placement: Placement
    let child: RenderedView?
    /// Those of its own view, innermost first.
    let modifiers: [Modifier]
    let layer: Layer?
    let isDisabled: Bool
    /// Whether it is in a tab that is not selected, or in a layer that has been closed.
    let isHidden: Bool
  }

  let spots: [Spot]
  let front: Layer?

  init(_ screen: RenderedView, in program: Program, closed: Set<Identity>) {
    var spots: [Spot] = []
    func visit(_ view: RenderedView, inside outer: Spot?) {
      let type = program.types[view.type]
      for (placement, child) in zip(view.placements, view.children) {
        let modifiers = Style.modifiers(of: placement.context.style)
        let layer = Layer.Kind(of: type, under: modifiers).map { kind in
          let below = outer?.layer?.depth ?? (modal: 0, all: 0)
          return Layer(
            view: view, kind: kind, depth: (below.modal + (kind == .page ? 0 : 1), below.all + 1))
        }
        let spot = Spot(
          view: view, placement: placement, child: child, modifiers: modifiers,
          layer: layer ?? outer?.layer,
          isDisabled: outer?.isDisabled == true || modifiers.contains(where: \.isDisabling),
          isHidden: outer?.isHidden == true || placement.context.isHidden
            || (layer != nil && closed.contains(view.identity)))
        spots.append(spot)
        if let child { visit(child, inside: spot) }
      }
    }
    visit(screen, inside: nil)
    self.spots = spots
    front = spots.filter { !$0.isHidden }.compactMap(\.layer).reversed().max { $0.depth < $1.depth }
  }

  /// What the user can see, with nothing over it.
  var spotsInFront: [Spot] { spots.filter(isInFront) }

  private func isInFront(_ spot: Spot) -> Bool {
    !spot.isHidden && spot.layer?.view === front?.view
  }

  /// Whether any view of a type is in front. The parent of a layer is not.
  func isInFront(_ type: TypeIndex) -> Bool { spotsInFront.contains { $0.child?.type == type } }

  func isInFront(_ view: Identity) -> Bool {
    spotsInFront.contains { $0.view.identity == view || $0.child?.identity == view }
  }

  /// Whether the label of a link is stale, and that link's own page is over it.
  func coversLabel(in staleness: Staleness) -> Bool {
    guard let front, front.kind == .page, front.view.identity == staleness.shown.identity else {
      return false
    }
    return ScreenItem.align(staleness.shown.items, with: staleness.expected.items).filter(\.differs)
      .compactMap(\.shown).contains { $0.modifiers.last?.name == Frameworks.link }
  }

  func isHidden(_ view: Identity) -> Bool {
    spots.contains { $0.child?.identity == view && $0.isHidden }
  }

  /// The views that have something in front, outermost first.
  var viewsInFront: [RenderedView] {
    var seen: Set<Identity> = []
    return spotsInFront.map(\.view).filter { seen.insert($0.identity).inserted }
  }
}

extension Stage.Layer.Kind {
  /// Nil unless a view that SwiftUI supplies shows this part of itself over the rest.
  fileprivate init?(of type: TypeInfo, under modifiers: [Modifier]) {
    guard !type.isWritten else { return nil }
    switch Frameworks.modifiers[type.name] {
    case .presentation(.sheet): self = .sheet
    case .presentation(.dialog): self = .dialog
    case .presentation(.page) where !Frameworks.sidePanes.contains(type.name): self = .page
    // All of a link but its label is its destination.
    case nil where type.name == Frameworks.link && modifiers.last?.name != type.name: self = .page
    default: return nil
    }
  }
}
