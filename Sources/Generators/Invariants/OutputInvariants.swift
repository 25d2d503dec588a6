import DiffModel

// Gates 2 and 5, and the file format: what lasts from one step, or one program, to the next.
extension Invariant {
  static let identityOwnsState: Invariant = Invariant(
    name: "identity-owns-state",
    claim:
      "State survives exactly while identity does: through moves, but not a new id, branch or erased type.",
    aim: Aim(with: [.childState, .branches, .lists], without: [.partialEquality, .untracked])
  ) { exam in
    for frame in exam.updates {
      guard let ended = frame.endedWithState else { continue }
      exam.expect(
        false, in: frame, "\(exam.program.types[ended.type].name) has ended, and its state has not")
    }
    exam.forEachView { view, frame in
      exam.refute(
        unless: view.readsWhatWasWritten, in: frame,
        "\(view.type.name) is judged by state that is not what was last written")
      guard view.type.ownsState, view.parent != nil, view.contextTrust != .suspect,
        !frame.sawDuplicateIDs
      else { return }
      let name = view.type.name
      guard let state = view.shown?.state else {
        return exam.expect(false, in: frame, "\(name) has the state of another identity")
      }
      if view.before == nil {
        exam.expect(
          state >= frame.update.firstNewCell, in: frame, "\(name) is new but has old state")
      } else {
        exam.expect(
          state == view.shownBefore?.state, in: frame,
          "\(name) kept its identity but lost its state"
        )
      }
      exam.expect(view.isLedgerKept, in: frame, "\(name)'s state is not what was last put there")
    }
  }

  static let rebirthStartsAfresh: Invariant = Invariant(
    name: "rebirth-starts-afresh",
    claim: "A view that comes back with the same inputs looks as it did when it first began.",
    aim: Aim(with: [.chains, .branches, .childState, .navigation], without: .freshValues), period: 2
  ) { exam in
    guard !exam.transcript.showsFreshness else { return }
    var births: [Identity: RenderedView] = [:]
    for frame in exam.transcript.frames {
      for live in frame.live where live.before == nil && !live.type.showsGivenContent {
        guard let first = births[live.view.identity] else {
          births[live.view.identity] = live.view
          continue
        }
        let hasSameInputs = live.type.fields.enumerated().allSatisfy { index, field in
          field.isPrivatelySet && live.type.initializers.isEmpty
            || first.value.fields[index].isScalar(equalTo: live.view.value.fields[index])
        }
        // A stored view comes back with the very objects that it was made with, which may have changed.
        let mayKeepObjects =
          first.value === live.view.value
          && exam.program.types.contains { $0.isClass && $0.isWritten }
        guard hasSameInputs, !mayKeepObjects, exam.isSelfContained(first) else { continue }
        exam.expect(
          first.items.elementsEqual(live.view.items) { $0.drawsTheSame(as: $1) }, in: frame,
          "\(live.type.name) has come back, and remembers something")
      }
    }
  }

  static let identicalOutputCommitsNothing: Invariant = Invariant(
    name: "identical-output-commits-nothing",
    claim: "Commits are zero exactly when the primitives, with their identities, are unchanged.",
    profiles: .allButEager, aim: Aim(with: [.modifiers, .buttons]), period: 32
  ) { exam in
    for frame in exam.updates {
      guard let before = frame.previous else { continue }
      let isUnchanged =
        frame.drawsTheSame(as: before)
        && frame.items.elementsEqual(before.items) { $0.view == $1.view && $0.path == $1.path }
      let commits = frame.update.commits.count
      exam.expect(
        isUnchanged == (commits == 0), in: frame,
        "the primitives \(isUnchanged ? "are the same" : "changed"), with \(commits.counting("commit"))"
      )
    }
  }

  static let printingRoundTrips: Invariant = Invariant(
    name: "printing-round-trips",
    claim: "Printing and reading back gives the same scenario and the same trace.", aim: Aim(),
    period: 128
  ) { exam in
    guard let first = exam.transcript.frames.first else { return }
    switch exam.trial.reread {
    case .failure(let error):
      exam.expect(
        false, in: first,
        "the printed scenario is refused: \((error as? ScenarioError)?.message ?? "")")
    case .success(let reread):
      exam.expect(
        reread.scenario == exam.program.scenario, in: first,
        "the printed scenario reads back as another")
      exam.expectSameTrace(from: reread, "after printing")
    }
  }

  static let commitsAreTheScreenDiff: Invariant = Invariant(
    name: "commits-are-the-screen-diff",
    claim:
      "The commits are exactly the difference between the whole old screen and the new, each once.",
    aim: Aim(with: [.modifiers, .lists, .erasedViews])
  ) { exam in
    guard let simulation = exam.transcript.simulation else { return }
    var old: [ScreenDiff.Drawn] = []
    for frame in exam.transcript.frames {
      let new = ScreenDiff.primitives(in: frame, of: simulation)
      let problem = ScreenDiff(from: old, to: new).problem(with: frame.update.commits)
      if frame.step > 0, !frame.update.commits.isEmpty {
        exam.expect(problem == nil, in: frame, problem ?? "")
      } else {
        exam.refute(unless: problem == nil, in: frame, problem ?? "")
      }
      old = new
    }
    for step in exam.transcript.steps {
      exam.refute(
        unless: step.update.commits.count
          == step.updates.reduce(0) { $0 + $1.update.commits.count },
        in: step.last, "a step's commits are not those of its updates")
    }
  }
}

extension Examination {
  /// Whether nothing but its inputs can reach a view, or any under it, from outside.
  fileprivate func isSelfContained(_ view: RenderedView) -> Bool {
    program.namedGlobals.isEmpty
      && view.allViews.allSatisfy { inner in
        let type = program.types[inner.type]
        return inner.reads.allSatisfy { $0.way != .throughDefaults }
          && (!type.isWritten
            || type.fields.allSatisfy {
              $0.wrapper != .environment && $0.storage == nil && !$0.isFetched
            })
      }
  }
}
