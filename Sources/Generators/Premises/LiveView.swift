import DiffModel

/// One of the engine's views after an update, beside what it was before.
///
/// A claim about these holds one decision to the rules, given what the engine really held. So it
/// applies however stale the screen is.
final class LiveView {
  let type: TypeInfo
  let view: RenderedView
  /// Nil if it is new.
  let before: RenderedView?
  let parent: LiveView?
  /// Where its parent's body puts it. Nil for the root.
  let placement: Placement?
  fileprivate(set) var visit: Visit?
  fileprivate var builtRows: Set<RowPlace> = []

  private init(
    _ view: RenderedView, before: RenderedView?, parent: LiveView?, placement: Placement?,
    of program: Program
  ) {
    type = program.types[view.type]
    self.view = view
    self.before = before
    self.parent = parent
    self.placement = placement
  }

  var didRun: Bool { visit?.didRun == true }

  /// Whether the update has built one of its rows, or for nil, run its body.
  func didRun(_ row: BodyPath?) -> Bool {
    row.map { builtRows.contains(RowPlace(view: view.identity, path: $0)) } ?? didRun
  }

  /// Parents first.
  static func all(in frame: UpdateFacts, of program: Program) -> [LiveView] {
    var found: [LiveView] = []
    var byIdentity: DenseMap<LiveView> = DenseMap()
    func add(
      _ view: RenderedView, before: RenderedView?, under parent: LiveView?, at placement: Placement?
    ) {
      let live = LiveView(view, before: before, parent: parent, placement: placement, of: program)
      live.builtRows = frame.update.builtRows
      found.append(live)
      byIdentity[view.identity.index] = live
      for index in view.children.indices {
        guard let child = view.children[index] else { continue }
        let old = before?.index(of: view.placements[index].path, near: index).flatMap {
          before?.children[$0]
        }
        add(
          child, before: old?.type == child.type ? old : nil, under: live,
          at: view.placements[index])
      }
    }
    add(frame.shown, before: frame.previous?.shown, under: nil, at: nil)
    for visit in frame.update.visits { byIdentity[visit.identity.index]?.visit = visit }
    return found
  }
}

extension RenderedView {
  /// The placement that has a path. It is most often where it was, so that is tried first.
  func index(of path: BodyPath, near guess: Int) -> Int? {
    guess < placements.count && placements[guess].path == path
      ? guess : placements.firstIndex { $0.path == path }
  }
}
