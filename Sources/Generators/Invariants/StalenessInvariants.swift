import DiffModel

// When the screen can and cannot fall behind the oracle's.
extension Invariant {
  static let lawfulNeverStale: Invariant = Invariant(
    name: "lawful-never-stale",
    claim: "A lawful, tracked program always shows what the oracle does.",
    aim: Aim(without: [.partialEquality, .untracked, .constantRanges])
  ) { exam in
    exam.expectFresh()
  }

  static let soundSourceIsNeverStale: Invariant = Invariant(
    name: "sound-source-is-never-stale",
    claim:
      "A program whose every == is complete, and whose state is all tracked and declared, is never stale.",
    aim: Aim(without: [
      .partialEquality, .untracked, .constantRanges, .presentations, .doubles, .forwarding,
    ]),
    period: 32
  ) { exam in
    guard exam.program.hasSoundSource else { return }
    for frame in exam.updates where !frame.update.writes.isEmpty {
      exam.expect(
        frame.staleness.isEmpty, in: frame,
        "\(frame.staleness[0].blamed.name) is stale, though the source is sound"
      )
    }
  }

  static let macroKeepsViewsFresh: Invariant = Invariant(
    name: "macro-keeps-views-fresh",
    claim:
      "An @Equatable view is never stale, until something untracked or left out of a == changes.",
    aim: Aim(with: .macro, without: [.partialEquality, .untracked, .equality])
  ) { exam in
    // What the macro leaves out counts as hidden, so being lawful covers the rest of the premise.
    exam.expectFresh { frame in
      frame.views.contains {
        if case .macro = $0.type.equality { $0.input?.usesOwnEquality == true } else { false }
      }
    }
  }

  static let violatingEqualityHidesStructure: Invariant = Invariant(
    name: "violating-equality-hides-structure",
    claim: "A == that leaves out a branch condition keeps the old branch and its state.",
    aim: Aim(with: [.partialEquality, .branches], allowing: [.structs, .enums, .childState])
  ) { exam in
    exam.expectHidden(.structure)
  }

  static let violatingEqualityHidesContent: Invariant = Invariant(
    name: "violating-equality-hides-content",
    claim: "A == that leaves out a drawn property keeps the old content.",
    aim: Aim(with: [.partialEquality, .structs], without: [.untracked, .freshValues, .closures])
  ) { exam in
    exam.expectHidden(.content)
  }

  static let stalenessHeals: Invariant = Invariant(
    name: "staleness-heals",
    claim: "A stale view becomes current when it is passed a value that compares unequal.",
    aim: Aim(with: .partialEquality, allowing: [.equality, .childState, .buttons])
  ) { exam in
    exam.forEachView { view, frame in
      // No new value cures a `ForEach` that has kept its first range.
      guard view.trustBefore == .suspect, view.isCertainlyReplaced, !view.hadInexactContext,
        view.firstRanges.isEmpty
      else {
        return
      }
      let isStale = frame.staleness.contains { $0.expected === view.after }
      exam.expect(
        view.didRun && !isStale, in: frame,
        "\(view.type.name) is still stale after an unequal value"
      )
    }
  }
}

extension Examination {
  fileprivate func expectFresh(where applies: (UpdateFacts) -> Bool = { _ in true }) {
    for frame in transcript.frames where frame.isLawful {
      // A wrong first render is a violation, but a right one does not show that the premise was met.
      guard frame.previous != nil || !frame.staleness.isEmpty, applies(frame) else { continue }
      let first = frame.staleness.first
      expect(
        first == nil, in: frame,
        first.map {
          "\($0.blamed.name) has stale \($0.mismatch.kind), though nothing hides a change"
        } ?? ""
      )
    }
  }

  fileprivate func expectHidden(_ kind: Mismatch.Kind) {
    guard let interpreter = transcript.simulation?.interpreter else { return }
    forEachView { view, frame in
      guard view.hasOnlyNewValue, let change = view.input, change.differs == .no,
        change.hidesUsedChange, view.shouldChange(kind)
      else { return }
      let name = view.name
      expectSkip(of: view, in: frame, since: "its == says equal")
      guard let shown = view.shown else { return expect(false, in: frame, "\(name) is gone") }
      let isUnchanged = !view.didChange(.structure) && !view.didChange(.content)
      let keepsState =
        shown.children.map { $0?.state } == view.shownBefore?.children.map { $0?.state }
      expect(isUnchanged && keepsState, in: frame, "\(name) did not keep its old \(kind)")
      let keepsValue = view.shownBefore.map {
        interpreter.areSame(.record($0.value), .record(shown.value))
      }
      expect(keepsValue == true, in: frame, "\(name) was skipped but did not keep its old value")
      expect(view.blame.contains(kind), in: frame, "\(name) is not blamed for its stale \(kind)")
    }
  }
}
