import DiffModel

/// Something that the app can do.
///
/// It names things by their places in the source, so it can be taken again in another process, in
/// a slice of the app, or after a fix.
package struct AppStep: Hashable, Codable {
  /// A stored property that a body on the screen has read.
  struct CellName: Hashable, Codable {
    let position: SourcePosition
    let name: String
    /// Which of the cells of that property it is, in screen order.
    let occurrence: Int
  }

  enum PathPart: Hashable, Codable {
    case member(String)
    case element(Int)
  }

  struct Change: Hashable, Codable {
    let cell: CellName
    /// The way down to the part that changes. It goes through optionals without naming them.
    var path: [PathPart] = []
    let variation: Variation
    var isInPlace: Bool = false
  }

  /// Another write of the same transaction.
  enum Companion: Hashable, Codable {
    /// Notifies those who depend on a property, at this place and of this name.
    case touch(SourcePosition, String)
    /// The same, and gives the property another value if a body has read it.
    case change(SourcePosition, String, Variation)
    /// `objectWillChange.send()` on the objects of the type at this place.
    case announce(SourcePosition)

    var property: (position: SourcePosition, name: String)? {
      switch self {
      case .touch(let position, let name), .change(let position, let name, _): (position, name)
      case .announce: nil
      }
    }
  }

  enum Action: Hashable, Codable {
    /// Runs a closure that is on the screen: a button's action or a handler; or a coordinator's method.
    case run(SourcePosition)
    /// Works a control, which is named by the view that has it and its order there.
    case set(view: SourcePosition, control: Int, Variation)
    case write(Change, with: [Companion])
    /// The made-up parent runs again, with nothing changed.
    case runParent
  }

  let action: Action
  /// Where the app does it; nil if it is the made-up parent that does.
  let site: SourcePosition?
  var assumption: String?
  /// Whether it is a write that only an effect that runs once can make.
  var happensOnce: Bool = false

  var isMadeUp: Bool { site == nil }

  var change: Change? {
    if case .write(let change, _) = action { change } else { nil }
  }

  /// Whether any of its companions notifies without changing anything.
  var onlyTouches: Bool {
    guard case .write(_, let companions) = action else { return false }
    return companions.contains { if case .touch = $0 { true } else { false } }
  }
}
