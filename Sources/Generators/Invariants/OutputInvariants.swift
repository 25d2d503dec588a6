import DiffModel

// Gates 2 and 5, and the file format: what lasts from one step, or one program, to the next.
extension Invariant {
  static let identityOwnsState: Invariant = Invariant(
    name: "identity-owns-state",
    claim:
      "State survives exactly while identity does: through moves, but not a new id, branch or erased type.",
    aim: Aim(with: [.childState, .branches, .lists], without: [.partialEquality, .untracked])
  ) { exam in
    exam.forEachView { view, step in
      let frame = exam.transcript.frames[step]
      guard view.type.ownsState, view.parent != nil, view.contextTrust != .suspect,
        !frame.sawDuplicateIDs
      else { return }
      let name = view.type.name
      guard let state = view.shown?.state else {
        return exam.expect(false, in: step, "\(name) has the state of another identity")
      }
      if view.before == nil {
        exam.expect(
          state >= frame.update.firstNewCell, in: step, "\(name) is new but has old state")
      } else {
        exam.expect(
          state == view.shownBefore?.state, in: step, "\(name) kept its identity but lost its state"
        )
      }
      exam.expect(view.isLedgerKept, in: step, "\(name)'s state is not what was last put there")
    }
  }

  static let identicalOutputCommitsNothing: Invariant = Invariant(
    name: "identical-output-commits-nothing",
    claim: "Commits are zero exactly when the primitives, with their identities, are unchanged.",
    profiles: .allButEager, aim: Aim(with: [.modifiers, .buttons])
  ) { exam in
    for (step, frame) in exam.steps {
      let before = exam.transcript.frames[step - 1]
      let isUnchanged =
        frame.drawsTheSame(as: before)
        && frame.items.elementsEqual(before.items) { $0.view == $1.view && $0.path == $1.path }
      let commits = frame.update.commits.count
      exam.expect(
        isUnchanged == (commits == 0), in: step,
        "the primitives \(isUnchanged ? "are the same" : "changed"), with \(commits.counting("commit"))"
      )
    }
  }

  static let printingRoundTrips: Invariant = Invariant(
    name: "printing-round-trips",
    claim: "Printing and reading back gives the same scenario and the same trace.", aim: Aim()
  ) { exam in
    switch exam.trial.reread {
    case .failure(let error):
      exam.expect(
        false, in: 0, "the printed scenario is refused: \((error as? ScenarioError)?.message ?? "")"
      )
    case .success(let reread):
      exam.expect(
        reread.scenario == exam.program.scenario, in: 0,
        "the printed scenario reads back as another")
      exam.expectSameTrace(from: reread, "after printing")
    }
  }
}
