/// A way for the engine to work as specified and the programmer to get hurt.
///
/// Later releases may add cases, so give a `switch` over them a `default`.
public enum Hazard: String, CaseIterable, Sendable, Codable {
  case staleContent = "stale-content"
  case staleStructure = "stale-structure"
  case staleAction = "stale-action"
  case partialModelEquality = "partial-model-equality"
  case swallowedWrite = "swallowed-write"
  case untrackedState = "untracked-state"
  case nestedObject = "nested-object"
  case unstableID = "unstable-id"
  case duplicateIDs = "duplicate-ids"
  case stateOnWrongRow = "state-on-wrong-row"
  case recreatedModel = "recreated-model"
  case closureWaste = "closure-waste"
  case referenceWaste = "reference-waste"
  case freshValueWaste = "fresh-value-waste"
  case wholeObjectWaste = "whole-object-waste"
  case monolithicBody = "monolithic-body"
  case seededState = "seeded-state"
  case staleRepresentable = "stale-representable"
  case constantRange = "constant-range"
  case stalePresentation = "stale-presentation"
  case lostState = "lost-state"
  case inconsistentHash = "inconsistent-hash"
  case updateLoop = "update-loop"
  case costlyBody = "costly-body"
  case earlyRead = "early-read"
  case droppedSubscription = "dropped-subscription"
  case unstartedEffect = "unstarted-effect"
  case lostWrite = "lost-write"

  package var lesson: String {
    switch self {
    case .staleContent: "A == that leaves out a drawn property keeps the old value on the screen"
    case .staleStructure:
      "A == that leaves out a condition or an id keeps the old views on the screen"
    case .staleAction: "A == that leaves out what an action uses keeps the old action"
    case .partialModelEquality: "A model's partial == leaves a view stale that has no == of its own"
    case .swallowedWrite: "A write that == calls no change notifies nobody"
    case .untrackedState:
      "A write to a property that the view is not subscribed to changes nothing on the screen"
    case .nestedObject: "An object inside an observed object is not observed"
    case .unstableID: "An id that is made afresh destroys its view, and its state, each time"
    case .duplicateIDs: "Rows that share an id can be told apart only by their order"
    case .stateOnWrongRow: "Rows keyed by index keep their state while their data moves"
    case .recreatedModel:
      "A model that a body makes inline is made again whenever that body runs"
    case .closureWaste: "A closure that captures state runs its holder for nothing"
    case .referenceWaste: "A rebuilt object, box or array is unequal whatever it holds"
    case .freshValueWaste: "A fresh UUID or Date makes its view unequal every time"
    case .wholeObjectWaste: "An ObservableObject runs views that never read what changed"
    case .monolithicBody: "A large body is rebuilt whole to change one primitive"
    case .seededState: "State that is copied from an input is left behind when the input changes"
    case .staleRepresentable:
      "What a representable sets up only when it is made is left behind when an input changes"
    case .constantRange: "A ForEach over a range, with no id, keeps its first range"
    case .stalePresentation: "State that is first read inside a sheet shows its old value there"
    case .lostState: "A view that only changes its branch or its key loses its state"
    case .inconsistentHash: "Ids that are equal and hash differently may or may not be found again"
    case .updateLoop:
      "A body that writes tracked state, or an effect that undoes itself, never lets the screen settle"
    case .costlyBody:
      "A body that sorts, filters or builds every row does so even when it runs for nothing"
    case .earlyRead: "A handler that reads the property being published sees its old value"
    case .droppedSubscription: "A subscription that nothing keeps is cancelled before it delivers"
    case .unstartedEffect: "An effect on a ForEach with no rows never starts, so it cannot fill it"
    case .lostWrite: "A write to @State outside a live view is lost"
    }
  }
}

/// One occurrence of a hazard.
package struct Sighting {
  package let hazard: Hazard
  /// The view that suffers.
  package let view: TypeInfo
  /// The `==`, property or id at fault.
  package let origin: Origin
  package let evidence: Evidence
  /// For an object that is not observed, the property that holds it.
  package var holder: FieldInfo?

  package enum Evidence {
    case stale(Staleness, Cause)
    /// `input` is the property that compared unequal, or that observes the object.
    case waste(Visit, input: FieldInfo?)
    case identity(input: FieldInfo?)
    case leftBehind(LeftBehind)
    case lost(LostState)
    case missed(Shortfall)
    case hash(TypeInfo)
    /// The property that a body writes; nil if it is effects that never settle.
    case loop(FieldInfo?)
  }
}
