import DiffModel

// Gates 1 and 4: which writes run which bodies, and how often.
extension Invariant {
  static let referenceModelIsolates: Invariant = Invariant(
    name: "reference-model-isolates",
    claim:
      "A write to an @Observable model runs its readers, never a view that only holds or passes it.",
    profiles: .allButEager,
    aim: Aim(with: .observables, without: [.observableObjects, .untracked, .partialEquality])
      .mixing(.boxes, [.boxes, .multipleWrites])
  ) { exam in
    for frame in exam.updates {
      guard frame.views.contains(where: { $0.input?.keepsObject == true }),
        case let writes = frame.writes, !writes.isEmpty,
        writes.allSatisfy({ $0.tracking == .observable })
      else { continue }
      for view in frame.views where view.isKnown {
        if view.runs == .yes {
          exam.expectRun(of: view, in: frame, since: "it depends on what was written")
        }
        if view.runs == .no {
          exam.expectSkip(of: view, in: frame, since: "it does not read what was written")
        }
      }
    }
  }

  static let ownSourcesPassEquality: Invariant = Invariant(
    name: "own-sources-pass-equality",
    claim:
      "State, observed objects and the environment update a view under any ==, its own or an ancestor's.",
    aim: Aim(with: [.equality, .partialEquality, .childState, .multipleWrites])
  ) { exam in
    exam.forEachView { view, frame in
      guard view.isKnown, view.isNotified == .yes, view.isUnderEquality else { return }
      exam.expectRun(of: view, in: frame, since: "one of its own sources changed")
    }
  }

  static let writesCoalesce: Invariant = Invariant(
    name: "writes-coalesce",
    claim: "However many writes a transaction has, no body runs twice in its update.",
    aim: Aim(with: [.multipleWrites, .buttons])
  ) { exam in
    for frame in exam.updates {
      var seen: DenseMap<Bool> = DenseMap()
      let repeated = frame.update.visits.first { visit in
        defer { if visit.didRun { seen[visit.identity.index] = true } }
        return visit.didRun && seen[visit.identity.index] != nil
      }
      let detail = { repeated.map { "\(exam.program.types[$0.type].name) ran twice" } ?? "" }
      if frame.update.writes.count > 1, frame.update.visits.contains(where: \.didRun) {
        exam.expect(repeated == nil, in: frame, detail())
      } else {
        exam.refute(unless: repeated == nil, in: frame, detail())
      }
    }
  }

  static let forEachIsACheckpoint: Invariant = Invariant(
    name: "foreach-is-a-checkpoint",
    claim:
      "A row is built again just when its ForEach compares unequal, or something that it read has changed.",
    profiles: Profile.named.filter { $0.rows == .apart },
    aim: Aim(with: [.lists, .observables]).mixing(.structs, .partialEquality, .childState)
  ) { exam in
    exam.forEachView { view, frame in
      guard view.isKnown, view.trust == .exact, let shown = view.shown
      else { return }
      for row in view.after.forEaches.flatMap(\.rows) where view.runs(row) != .maybe {
        let wasBuilt = frame.update.builtRows.contains(RowPlace(view: shown.identity, path: row))
        exam.expect(
          wasBuilt == (view.runs(row) == .yes), in: frame,
          "a row of \(view.type.name) was \(wasBuilt ? "built with no cause" : "not built, though it had cause")"
        )
      }
    }
  }

  static let everyRunHasACause: Invariant = Invariant(
    name: "every-run-has-a-cause",
    claim: "A body runs just when it has a new identity, an unequal value or a notification.",
    profiles: .allButEager,
    aim: Aim(with: .branches).mixing(
      .childState, .bindings, [.closures, .partialEquality],
      [.observableObjects, .partialEquality], .observables
    )
  ) { exam in
    exam.forEachView { view, frame in
      guard view.isKnown else { return }
      if view.runs == .yes { exam.expectRun(of: view, in: frame, since: "it had cause to") }
      guard let visit = view.visit, visit.didRun else { return }
      var name: String { view.title }
      let (isUnequal, isNotified) = (visit.comparison?.isEqual == false, !visit.triggers.isEmpty)
      exam.expect(
        !visit.isNew, in: frame, "\(name) was built again, though its identity is the same")
      exam.expect(isUnequal || isNotified || visit.isNew, in: frame, "\(name) ran for no reason")
      exam.expect(
        !isUnequal || view.input?.differs != .no, in: frame, "\(name) ran for a value that is equal"
      )
      exam.expect(
        !isNotified || view.isNotified != .no, in: frame,
        "\(name) ran for a change that it does not depend on")
    }
  }
}
