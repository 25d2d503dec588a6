import DiffModel

// What a refactoring may and may not change. Each compares a scenario with a twin derived from it.
extension Invariant {
  static let excludingUndrawnIsFree: Invariant = Invariant(
    name: "excluding-undrawn-is-free",
    claim: "Leaving an unread property out of a == changes no screen and adds no run.",
    aim: Aim(with: [.equality, .structs], without: [.partialEquality, .untracked, .freshValues])
  ) { exam in
    exam.trial.twins.excludingUndrawn.map {
      exam.expectNoWorse($0, "with an unread property left out of ==")
    }
  }

  static let observableRefinesPublished: Invariant = Invariant(
    name: "observable-refines-published",
    claim: "Moving from ObservableObject to @Observable changes no screen and adds no run.",
    aim: Aim(
      with: .observableObjects, without: [.partialEquality, .untracked, .freshValues, .bindings])
  ) { exam in
    // A `@State`'s initial object is made again with its view's value; a `@StateObject`'s is not.
    let root = exam.transcript.frames.first?.shown.type
    let isOwnedByChild = exam.program.types.contains {
      $0.index != root && $0.fields.contains { $0.wrapper == .stateObject }
    }
    let storesViews = exam.program.types.flatMap(\.fields).contains { field in
      switch field.type {
      case .view, .parameter: true
      default: false
      }
    }
    guard !(exam.profile.comparesInitialState || storesViews) || !isOwnedByChild else { return }
    exam.trial.twins.observable.map { exam.expectNoWorse($0, "with @Observable") }
  }

  static let onlyViewsAreCheckpoints: Invariant = Invariant(
    name: "only-views-are-checkpoints",
    claim:
      "Moving content into a helper changes nothing; moving it into a view puts one comparison in place of many.",
    profiles: .allButEager, aim: Aim(with: .containers, without: [.partialEquality, .untracked])
  ) { exam in
    exam.trial.twins.withHelpers.map {
      exam.expectSameTrace(from: $0, "with content moved into a helper")
    }
    guard let (twin, owner, primitives) = exam.trial.twins.withExtractedView else { return }
    let other = exam.trial.transcript(ofTwin: twin, under: exam.profile, asksOracle: false)
    for (step, (frame, moved)) in zip(exam.transcript.frames, other.frames).enumerated()
    where frame.isLawful {
      let ownerRuns = frame.update.visits.count { $0.didRun && !$0.isNew && $0.type == owner }
      let extraRuns = moved.update.visits.count {
        $0.didRun && !$0.isNew && twin.types[$0.type].name == Twins.extractedView
      }
      exam.expect(
        moved.drawsTheSame(as: frame), in: step, "the screen differs with content moved into a view"
      )
      exam.expect(
        extraRuns == 0
          && moved.update.compared == frame.update.compared - ownerRuns * (primitives - 1),
        in: step,
        "content moved into a view is not skipped after one comparison")
    }
  }
}

extension Examination {
  func expectSameTrace(from twin: Program, _ how: String) {
    let other = trial.transcript(ofTwin: twin, under: profile, asksOracle: false)
    expect(
      other.frames.count == transcript.frames.count, in: 0, "a different number of steps run \(how)"
    )
    for (step, (first, second)) in zip(transcript.frames, other.frames).enumerated() {
      let (a, b) = (first.update, second.update)
      let isSame =
        first.drawsTheSame(as: second) && a.compared == b.compared
        && a.commits.count == b.commits.count && a.printed == b.printed
        && a.visits.elementsEqual(b.visits) {
          program.types[$0.type].name == twin.types[$1.type].name && $0.didRun == $1.didRun
            && $0.comparison == $1.comparison
        }
      expect(isSame, in: step, "the trace differs \(how)")
    }
  }

  /// The same screens, and for each type of view no more runs so far. A run may come in a later
  /// step, so they are counted from the start.
  fileprivate func expectNoWorse(_ twin: Program, _ how: String) {
    guard transcript.frames.count > 1, transcript.frames[1].isLawful,
      transcript.frames[1].isTracked, !transcript.showsFreshness
    else { return }
    let other = trial.transcript(ofTwin: twin, under: profile, asksOracle: true)
    var spareRuns: [String: Int] = [:]
    for (step, (first, second)) in zip(transcript.frames, other.frames).enumerated()
    where first.isLawful && first.isTracked && second.isLawful {
      for visit in first.update.visits where visit.didRun {
        spareRuns[program.types[visit.type].name, default: 0] += 1
      }
      for visit in second.update.visits where visit.didRun {
        spareRuns[twin.types[visit.type].name, default: 0] -= 1
      }
      expect(first.drawsTheSame(as: second), in: step, "the screen differs \(how)")
      let worse = spareRuns.filter { $1 < 0 }.keys.min()
      expect(worse == nil, in: step, "\(worse ?? "") runs more often \(how)")
    }
  }
}
