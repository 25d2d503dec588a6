import DiffModel

// The views that are not plain structs with a body, and the two that are stale by design.
extension Invariant {
  static let modifierIsACheckpoint: Invariant = Invariant(
    name: "modifier-is-a-checkpoint",
    claim:
      "A modifier runs for its own properties and sources; its content does not run it, nor the other way round.",
    profiles: .allButEager,
    aim: Aim(with: [.customModifiers, .childState], without: [.partialEquality, .untracked])
  ) { exam in
    exam.forEachView { view, frame in
      guard view.isKnown, view.type.contentKey != nil else { return }
      let isContent = view.type.isPlaceholder
      if view.runs == .yes {
        exam.expectRun(
          of: view, in: frame, since: isContent ? "its modifier's caller did" : "it had cause to")
      }
      if view.runs == .no, view.isOffered == .yes {
        exam.expectSkip(
          of: view, in: frame,
          since: isContent ? "only its modifier had cause to" : "at most its content changed")
      }
    }
  }

  static let constantRangeKeepsItsRows: Invariant = Invariant(
    name: "constant-range-keeps-its-rows",
    claim: "A ForEach over a range, with no id, never gains a row.",
    aim: Aim(with: [.constantRanges, .lists], allowing: [.structs, .buttons, .childState])
  ) { exam in
    exam.forEachView { view, frame in
      guard view.isKnown, view.runs == .yes, view.input?.hidesChange != true,
        frame.update.skippedRows.isEmpty, view.firstRanges.count == 1, let shown = view.shown,
        case .range(let low, let high, _)? = view.outgrownRanges.first?.first
      else { return }
      // The engine never sees a range that comes of a dropped write.
      let seesEveryWrite = view.after.reads.allSatisfy {
        exam.transcript.areSame(
          frame.heap[$0.address].value, frame.heap.value(writtenTo: $0.address))
      }
      guard seesEveryWrite else { return }
      let rows = shown.placements.compactMap(\.context.row).filter { $0.source.isConstant }
      exam.expect(
        !shown.outgrownRanges.isEmpty
          && rows.allSatisfy { (low..<high).contains($0.element.asInt) }, in: frame,
        "\(view.type.name) did not keep its first range")
    }
  }

  static let presentationSeesUnreadStateLate: Invariant = Invariant(
    name: "presentation-sees-unread-state-late",
    claim:
      "State that only a sheet reads shows there, the first time, as it was when its owner last ran.",
    aim: Aim(with: [.presentations, .multipleWrites], allowing: [.structs, .buttons])
  ) { exam in
    guard let interpreter = exam.transcript.simulation?.interpreter else { return }
    exam.forEachView { view, frame in
      exam.refute(
        unless: !exam.hasRowThatForgetsItsSheet(view, in: frame), in: frame,
        "a row of \(view.title) reads state as if it were outside the sheet")
      for (address, old) in view.lateReads {
        let seen = view.shown?.reads.first { $0.address == address }?.value
        exam.expect(
          seen.map { interpreter.areSame($0, old) } == true, in: frame,
          "\(view.title) did not see the old value")
      }
    }
  }
}

extension Examination {
  /// The rule goes by how each read was made, so that must be right even in a row that is built apart.
  fileprivate func hasRowThatForgetsItsSheet(_ view: ViewFacts, in frame: UpdateFacts) -> Bool {
    guard view.type.isPresenter, ["sheet", "popover"].contains(view.name) else { return false }
    let hasPlainRead = view.after.reads.contains {
      $0.row != nil && $0.way == .direct && frame.heap[$0.address].kind == .state
    }
    // The content of `sheet(item:)` sees state as it is, and so does content that a caller has built.
    return hasPlainRead && !scenario.source.contains("(item:")
      && !program.types.contains { $0.isWritten && $0.showsGivenContent }
  }
}
