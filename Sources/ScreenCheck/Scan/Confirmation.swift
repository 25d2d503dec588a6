import DiffModel

/// What a view's real callers say of a problem that was seen under its made-up parent.
enum Confirmation {
  struct Question: Hashable {
    let problem: Problem
    let child: SourcePosition
    let caller: SourcePosition
    let depth: Int
  }

  /// It shows from a caller, with nothing made up.
  case shown(Route)
  /// Every caller ran with the view on its screen, and none brought it about.
  case ruledOut
  /// The source has no caller, or one could not be run that far.
  case open
}

extension App {
  /// How many callers of a view are searched, and how far up they are followed.
  private static let reach: (callers: Int, levels: Int) = (6, 5)

  /// - Parameter level: How many callers are already between `view` and the one that suffers.
  func confirm(_ problem: Problem, in view: TypeInfo, level: Int = 0) -> Confirmation {
    let (callers, hasOthers) = index.parents(of: view)
    guard level < Self.reach.levels, !callers.isEmpty else { return .open }
    var isOpen = hasOthers || callers.count > Self.reach.callers
    var assumed: Route?
    for caller in callers.prefix(Self.reach.callers) {
      let question = Confirmation.Question(
        problem: problem, child: view.origin.position, caller: caller.origin.position, depth: level)
      let answer = confirmations[question] ?? ask(caller, about: problem, in: view, level: level)
      confirmations[question] = answer
      switch answer {
      case .shown(let route) where route.assumption == nil: return answer
      case .shown(let route): assumed = assumed ?? route
      case .open: isOpen = true
      case .ruledOut: break
      }
    }
    return assumed.map(Confirmation.shown) ?? (isOpen ? .open : .ruledOut)
  }

  private func ask(_ caller: TypeInfo, about problem: Problem, in view: TypeInfo, level: Int)
    -> Confirmation
  {
    let search = Search(caller, in: self, focus: problem, depth: 3 + level)
    guard let route = search.found.first?.route else {
      // With no write to try, a caller has shown nothing about one that is not tracked.
      return (problem.isAboutEquality ? search.seenViews : search.probedViews).contains(view.index)
        ? .ruledOut : .open
    }
    return route.isLatent ? confirm(problem, in: caller, level: level + 1) : .shown(route)
  }
}
