/// One run of a body: what it is doing, and afterwards what it did.
final class BodyEvaluation {
  let identity: Identity
  /// Its view, with the wrappers connected.
  var view: Record?
  /// The first of its view's state cells.
  let state: Address?
  /// What the engine's latest run made, if this is the oracle's.
  var reusable: FreshValues?
  /// Whether it is the oracle's, which leaves no fresh values behind.
  var isReplay: Bool = false
  /// Cells from here on were allocated by this run.
  let firstOwnCell: Address
  /// What the nearest stack does with rows.
  @exclusivity(unchecked) var stack: StackKind = .other
  var isInInitialState: Bool = false
  var openInitializers: Int = 0
  var openStateMakers: Int = 0
  @exclusivity(unchecked) var childCount: Int = 0
  /// A view that is stored and used twice is made once and placed twice.
  @exclusivity(unchecked) var partsMade: Int = 0
  @exclusivity(unchecked) var partsPlaced: Int = 0
  /// The state that the content of a sheet sees as it was, and not as it is.
  var lag: [Address: Value] = [:]
  var isInPresentation: Bool = false

  @exclusivity(unchecked) var content: Content = .group([])
  @exclusivity(unchecked) var reads: [Read] = []
  var controls: [Control] = []
  var fresh: FreshValues = FreshValues()
  /// Whether running it again could show, because it drew a value or made a mutable object.
  var showsFreshness: Bool = false
  /// Whether it changed an object after making it, which reuse would then do twice.
  var changedOwnObject: Bool = false
  /// Whether it wrote to something that was there before it, and that nothing tracks.
  var hasSideEffects: Bool = false
  /// Its writes to tracked state, none of which was stored.
  var refusedWrites: [(write: Write, origin: Origin)] = []
  var duplicateIDs: [RowSource] = []
  var drawnUUIDs: Set<UInt64> = []
  /// Whether it drew a `UUID()` for something other than initial state, as placeholder data does.
  var madeUpData: Bool = false
  /// Where an id was drawn afresh by this very run.
  var unstableIDs: [Origin] = []
  /// The types of the ids that are equal to an earlier one, and hash differently.
  var inconsistentIDs: [TypeInfo] = []
  var cost: Cost?
  /// Each `ForEach` that is directly in a `List`, with the code of its rows.
  var listedRows: [(source: RowSource, code: Code)] = []
  /// The cells of its fetches that it has not read.
  var unreadFetches: [Address] = []
  /// Its calls of undeclared code that are there only for what they do, or whose reply was made up.
  var outsideCalls: [Term] = []
  /// What it has come to, once the engine has made it its view's own.
  var placements: [Placement] = []
  var effects: [PlacedEffect] = []
  /// For a representable, what has been given to its platform view.
  var drawing: [Term.Argument]?
  /// Whether it started a task, gave a closure away or met a hole, any of which may yet draw.
  var leavesWorkForLater: Bool = false

  init(identity: Identity, state: Address?, firstOwnCell: Address) {
    self.identity = identity
    self.state = state
    self.firstOwnCell = firstOwnCell
  }

  /// Only one is kept: the first sort, or else the first of any kind.
  ///
  /// - Parameter caller: The function that it is in.
  func note(_ kind: Cost.Kind, giving result: Value, at origin: Origin, in caller: Origin) {
    guard cost == nil || (kind == .sorting && cost?.kind != .sorting), origin.file >= 0 else {
      return
    }
    cost = Cost(kind: kind, origin: origin, caller: caller, result: result)
  }

  func draw(_ value: Value, as label: String) {
    if let index = drawing?.firstIndex(where: { $0.label == label }) {
      drawing?[index].value = value
    } else {
      drawing?.append((label, value))
    }
  }
}

/// Something in a body that is dear, or that gets dearer as the data grows.
package struct Cost {
  package enum Kind { case sorting, filtering, eagerRows, formatter }

  package let kind: Kind
  package let origin: Origin
  /// The function that it is in.
  package let caller: Origin
  /// What it came to.
  let result: Value
}

extension Cost.Kind {
  init?(of builtin: Builtin, _ arguments: [Code]) {
    guard builtin == .sorted || builtin == .sortedBy || builtin == .filter,
      !arguments[0].hasFixedCount
    else { return nil }
    self = builtin == .filter ? .filtering : .sorting
  }
}
