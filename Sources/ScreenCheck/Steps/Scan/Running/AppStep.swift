import DiffModel

/// Something that happens to an app. Most are *events*: what the user or the world does, and to which
/// the app's own code answers. The last four are made up, and can give no error.
///
/// It names things by their places in the source, so it can be taken again in another process, in
/// a slice of the app, or after a fix.
package enum AppStep: Hashable, Codable {
  /// Runs a closure that is on the screen: a button's action, a gesture or a handler.
  case use(Place)
  /// Works a control.
  case set(Place, Variation)
  /// Closes the sheet, the alert or the page that is in front.
  case dismiss
  /// From now on, the world gives another answer at one place.
  case reply(Revision)
  case deliver(Delivery)
  /// Something that is kept outside the app changes: a stored object, a default, the size class.
  case store(CellName, Edit)

  /// Stores a value on behalf of a line that is not run. With no site, it is the parent's input.
  case write(CellName, Edit, site: SourcePosition?)
  /// The screen appears again with its state, as it would in a tab or under a page.
  case reappear
  /// The made-up parent runs again, with nothing changed.
  case runParent
  /// From now on, something that could not be worked out is as a lead needs it.
  case suppose(Supposition)

  var isMadeUp: Bool {
    switch self {
    case .write, .reappear, .runParent, .suppose: true
    case .use, .set, .dismiss, .reply, .deliver, .store: false
    }
  }

  /// Whether it is the made-up parent that takes it.
  var isParents: Bool {
    switch self {
    case .write(_, _, nil), .runParent: true
    default: false
    }
  }

  /// Where in the source it happens.
  var site: SourcePosition? {
    switch self {
    case .use(let place), .set(let place, _): place.position
    case .deliver(.callback(let site)), .deliver(.method(let site)), .deliver(.firstWork(let site)),
      .deliver(.frame(let site)), .deliver(.row(let site)):
      site
    case .write(_, _, let site): site
    case .dismiss, .reply, .deliver, .store, .reappear, .runParent, .suppose: nil
    }
  }

  /// The same step with another value.
  func with(_ variation: Variation) -> AppStep? {
    switch self {
    case .set(let place, _): .set(place, variation)
    case .write(let cell, let edit, let site): .write(cell, edit.with(variation), site: site)
    default: nil
    }
  }
}

extension AppStep {
  /// A closure or a control. Each row of a list has its own from the same position.
  package struct Place: Hashable, Codable {
    let position: SourcePosition
    let occurrence: Int
  }

  /// A stored property that the screen depends on.
  package struct CellName: Hashable, Codable {
    let position: SourcePosition
    let name: String
    /// Which of the cells of that property it is, in screen order.
    let occurrence: Int
  }

  package enum Delivery: Hashable, Codable {
    /// A tick of every timer, or the notification of this name.
    case system(String)
    /// A closure that undeclared code holds, or the next turn of a loop that waits.
    case callback(SourcePosition)
    /// A method of a delegate or a coordinator.
    case method(SourcePosition)
    /// A task or a completion that the `init` of a shared or a given object has started.
    case firstWork(SourcePosition)
    /// Midnight, with its notifications.
    case nextDay
    /// The next frame of every `TimelineView`. It is told by the first.
    case frame(SourcePosition)
    /// A row scrolls into view, and runs the `.onAppear` that is at this place.
    case row(SourcePosition)
  }

  package enum Supposition: Hashable, Codable {
    /// An `if` or a `guard` goes one way, or a loop has an element.
    case gate(SourcePosition, passes: Bool)
    /// A line stores what is there now, but for one change.
    case stored(CellName, Edit, at: SourcePosition)
  }
}

/// A change to one part of a value.
package struct Edit: Hashable, Codable {
  enum Part: Hashable, Codable {
    case member(String)
    case element(Int)
  }

  /// The way down to the part. It goes through optionals without naming them.
  var path: [Part] = []
  var variation: Variation
  var isInPlace: Bool = false

  func with(_ other: Variation) -> Edit { Edit(path: path, variation: other, isInPlace: isInPlace) }

  /// The innermost property on the way.
  var member: String? {
    for case .member(let name) in path.reversed() { return name }
    return nil
  }
}

/// A change to what the world answers at one place.
package struct Revision: Hashable, Codable {
  /// One line may fetch for the whole app, so its answers are told apart by their type.
  struct Question: Hashable, Codable {
    let site: SourcePosition
    let key: Int?
    let type: String
  }

  let question: Question
  let edit: Edit
}
