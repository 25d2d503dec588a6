import DiffModel

/// What a view's real callers say of a problem that was seen under its made-up parent.
enum Confirmation {
  /// One search answers for all the properties and views that one cause touches.
  struct Question: Hashable {
    let group: Problem
    let caller: SourcePosition
    let depth: Int
  }

  struct Answer {
    /// By each problem's defect.
    let routes: [Problem: AppRoute]
    /// The views for which the search would have found it.
    let tested: Set<TypeIndex>
  }

  /// It shows from a caller, with nothing made up.
  case shown(AppRoute)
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
    let (callers, hasOthers, _) = index.parents(of: view)
    guard level < Self.reach.levels, !callers.isEmpty else { return .open }
    var isOpen = hasOthers || callers.count > Self.reach.callers
    var assumed: AppRoute?
    for caller in callers.prefix(Self.reach.callers) {
      switch ask(caller, about: problem, in: view, level: level) {
      case .shown(let route) where route.assumption == nil: return .shown(route)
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
    let question = Confirmation.Question(
      group: problem.group, caller: caller.origin.position, depth: max(3, level + 2))
    let answer = confirmations[question] ?? search(caller, for: question)
    confirmations[question] = answer
    guard let route = answer.routes[problem.defect] else {
      return answer.tested.contains(view.index) ? .ruledOut : .open
    }
    return route.isLatent ? confirm(problem, in: caller, level: level + 1) : .shown(route)
  }

  private func search(_ caller: TypeInfo, for question: Confirmation.Question)
    -> Confirmation.Answer
  {
    let search = Search.run(caller, in: self, focus: question.group, depth: question.depth)
    // With no write to try, a caller has shown nothing about one that is not tracked.
    let tested = question.group.rule.family == .tracking ? search.probedViews : search.seenViews
    return Confirmation.Answer(
      routes: Dictionary(search.found.map { ($0.problem.defect, $0.route) }) { $1 },
      tested: search.leftProbes ? [] : tested)
  }
}
