// Faults in running bodies, in committing what they give, in evaluation and in printing.
extension Fault {
  static let bodyFaults: [Fault] = [
    Fault(
      "no-descent-under-skip", .body, NoDescentUnderSkip.self,
      "Invalidated views under a skipped view are not reached."),
    Fault(
      "equality-blocks-sources", .body, EqualityBlocksSources.self,
      "A view whose == says equal is skipped even when invalidated."),
    Fault(
      "children-always-run", .body, ChildrenAlwaysRun.self,
      "A child that is not Equatable runs with its parent, equal or not."),
    Fault(
      "sheet-sees-new-state", .body, SheetSeesNewState.self,
      "State that a sheet is the first to read is current there."),
  ]

  static let commitFaults: [Fault] = [
    Fault(
      "miss-removal", .commit, MissRemoval.self,
      "The primitives of a destroyed child view are not removed."),
    Fault("miss-move", .commit, MissMove.self, "A primitive that only moves is not committed."),
    Fault(
      "modifier-stops-at-child", .commit, ModifierStopsAtChild.self,
      "A changed modifier does not reach the primitives of a child view."),
    Fault(
      "commit-new-action", .commit, CommitNewAction.self, "A replaced action counts as a change."),
    Fault(
      "keep-old-action", .commit, KeepOldAction.self,
      "A button that looks the same keeps its old action."),
    Fault(
      "commit-only-text", .commit, CommitOnlyText.self,
      "A primitive's other arguments are not compared."),
    Fault(
      "erased-views-are-diffed", .commit, ErasedViewsAreDiffed.self,
      "Under eager, an AnyView's content is not committed again."),
  ]

  static let evaluationFaults: [Fault] = {
    var fault = Fault(
      "add-is-not-in-place", .evaluation, Gates.self,
      "A step's += is taken for an assignment of the whole value.")
    fault.misread = { step in
      guard case .statements(let statements) = step.action else { return step }
      let misread = statements.map { statement in
        guard case .assign(let target, .add?, let value) = statement.kind,
          !target.startsOptionalChain
        else { return statement }
        return .assign(target, .binary(target, .add, value))
      }
      return Step(.statements(misread), at: step.origin)
    }
    return [fault]
  }()

  static let verdictFaults: [Fault] = {
    var fault = Fault(
      "overlook-stale-actions", .verdict, Gates.self,
      "A view that only has a stale action is not called stale.")
    fault.overlooked = .action
    return [
      fault,
      overlooking(.duplicateIDs, "Rows that share an id are not reported."),
      overlooking(.seededState, "State that is left behind is not reported."),
    ]
  }()

  private static func overlooking(_ hazard: Hazard, _ summary: String) -> Fault {
    var fault = Fault("overlook-\(hazard.rawValue)", .verdict, Gates.self, summary)
    fault.overlookedHazard = hazard
    return fault
  }

  static let printerFaults: [Fault] = {
    var fault = Fault(
      "drop-capture-list", .printer, Gates.self, "The printer leaves out capture lists.")
    fault.print = { scenario in
      Rewriter(expressions: { expr in
        guard case .closure(var closure) = expr.kind else { return }
        closure.captures = []
        expr.kind = .closure(closure)
      }).rewrite(scenario).source
    }
    return [fault]
  }()
}

private final class NoDescentUnderSkip: Gates {
  override func descends(after comparison: Comparison?) -> Bool { comparison == nil }
}

private final class EqualityBlocksSources: Gates {
  override func runs(after comparison: Comparison?, isInvalidated: Bool) -> Bool {
    super.runs(after: comparison, isInvalidated: isInvalidated && comparison?.rule != .equatable)
  }
}

private final class ChildrenAlwaysRun: Gates {
  override func runs(after comparison: Comparison?, isInvalidated: Bool) -> Bool {
    comparison?.rule == .members || super.runs(after: comparison, isInvalidated: isInvalidated)
  }
}

private final class SheetSeesNewState: Gates {
  override func seesUnreadStateLate(_ node: Node) -> Bool { false }
}

private final class MissRemoval: Gates {
  override func commits(_ kind: Commit.Kind, isInChild: Bool) -> Bool {
    kind != .removed || !isInChild
  }
}

private final class MissMove: Gates {
  override func commits(_ kind: Commit.Kind, isInChild: Bool) -> Bool { kind != .moved }
}

private final class ModifierStopsAtChild: Gates {
  override func commits(_ kind: Commit.Kind, isInChild: Bool) -> Bool {
    kind != .changed || !isInChild
  }
}

private final class CommitNewAction: Gates {
  override func changes(_ old: Primitive, into new: Primitive) -> Bool {
    old.action !== new.action || super.changes(old, into: new)
  }
}

private final class KeepOldAction: Gates {
  override func primitive(replacing old: Primitive, with new: Primitive) -> Primitive {
    old.drawsTheSame(as: new) ? old : new
  }
}

private final class CommitOnlyText: Gates {
  override func changes(_ old: Primitive, into new: Primitive) -> Bool { old.text != new.text }
}

private final class ErasedViewsAreDiffed: Gates {
  override func changesAll(under old: Placement, _ new: Placement) -> Bool {
    !Style.drawTheSame(old.context.style, new.context.style)
  }
}
