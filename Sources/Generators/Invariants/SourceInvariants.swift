import DiffModel

// What the engine and the oracle both take from the interpreter, stated again from the syntax.
extension Invariant {
  static let bodiesFollowTheSource: Invariant = Invariant(
    name: "bodies-follow-the-source",
    claim:
      "A body gives the views, keys and captures that its source spells out, and reads just what that mentions.",
    aim: Aim(without: [.updateLoops, .frameworks, .transactions]).mixing(
      [.forwarding, .observableObjects], [.bindings, .lists]), period: 4
  ) { exam in
    exam.readingSource { simulation in
      var earlier: [Identity: Agreement] = [:]
      for frame in exam.transcript.frames {
        for live in frame.live where live.didRun && exam.isPlainRun(live, in: frame) {
          let last = live.before == nil ? nil : earlier[live.view.identity]
          earlier[live.view.identity] = try exam.checkBody(
            of: live, after: last, in: frame, simulation)
        }
      }
    }
  }

  static let writesFollowTheSource: Invariant = Invariant(
    name: "writes-follow-the-source",
    claim:
      "A step, and then each round of its effects and tasks, writes and prints just what its source spells out.",
    aim: Aim(with: [.buttons, .bindings], without: [.updateLoops, .frameworks, .transactions])
      .mixing(
        [.forwarding, .observableObjects], [.tasks, .effects]
      ), period: 4
  ) { exam in
    exam.readingSource { simulation in
      for step in exam.transcript.steps { try exam.checkWrites(of: step, simulation) }
    }
  }
}

extension Examination {
  /// Checks claims with a ``SourceReader``. If that declines any part, the premise is not met at all.
  func readingSource(_ check: (Simulation) throws -> Void) {
    guard let simulation = transcript.simulation, trial.suitsSourceReader else { return }
    do {
      try check(simulation)
    } catch let declined as SourceReader.Declined {
      decline(
        declined.isExpected ? nil : "the second evaluator does not know \(declined.construct)")
    } catch {
      expect(
        false, in: transcript.frames[transcript.frames.count - 1],
        "the source fails, and the run does not")
    }
  }

  /// A kept range, kept rows and an effect on no rows have invariants of their own, and a representable has no body.
  fileprivate func isPlainRun(_ live: LiveView, in frame: UpdateFacts) -> Bool {
    let (view, type) = (live.view, live.type)
    return !frame.update.skippedRows.contains { $0.view == view.identity }
      && !view.value.fields.contains(where: \.holdsDeferredRows) && type.isWritten
      && type.role != .representable && view.outgrownRanges.isEmpty && view.dormantEffects.isEmpty
  }

  fileprivate func checkBody(
    of live: LiveView, after earlier: Agreement?, in frame: UpdateFacts,
    _ simulation: Simulation
  ) throws -> Agreement {
    let (view, name) = (live.view, live.type.name)
    let reader = SourceReader(simulation, at: frame.heap)
    let expected = try reader.body(of: view, stack: live.placement?.view?.stack ?? .other)
    guard expected.count <= 500 else {
      throw SourceReader.Declined(construct: "so long a body", isExpected: true)
    }
    let reads = reader.reads
    var agreement = Agreement(reader, heap: frame.heap, firstNewCell: frame.update.firstNewCell)
    let agrees = try agreement.holds(expected, reader.pieces(of: view))
    expect(agrees, in: frame, "\(name)'s body does not give what its source says")
    guard agrees else { return agreement }

    // What a body reads of the objects that it makes itself subscribes it to nothing new.
    let wanted = Set(reads.map(\.address))
    let made = view.reads.filter {
      wanted.contains($0.address) || $0.address < frame.update.firstNewCell
    }
    expect(
      Self.ways(of: reads) == Self.ways(of: made.map { ($0.address, $0.way) }), in: frame,
      "\(name)'s body does not read what its source says")

    // An id whose hash disagrees with its `==` may or may not be found again.
    guard !program.types.contains(where: { $0.hashFunction != nil && $0.mayHashEqualValuesApart })
    else { return agreement }
    for first in earlier?.pairs ?? [] {
      for second in agreement.pairs where first.made.isEffect == second.made.isEffect {
        guard let isSame = try reader.haveSameKeys(first.expected, second.expected) else {
          continue
        }
        let wasSame = try reader.haveSameKeys(first.made, second.made)
        expect(
          isSame == wasSame, in: frame,
          "\(name) gives \(isSame ? "two keys to one place" : "one key to two places")")
      }
    }
    return agreement
  }

  /// How each cell was first read. A read through a binding counts whenever it comes, and one through
  /// `UserDefaults` only if there is no other.
  private static func ways(of reads: [(address: Address, way: Read.Way)]) -> [Address: Read.Way] {
    Dictionary(reads) { first, next in
      next == .throughBinding || first == .throughDefaults ? next : first
    }
  }

  fileprivate func checkWrites(of step: StepFacts, _ simulation: Simulation) throws {
    var (printed, tasks): ([Meaning], [Meaning]) = ([], [])
    func reader(after frame: UpdateFacts) -> SourceReader {
      SourceReader(simulation, at: frame.heap, screen: frame.shown)
    }
    if step.number > 0, let before = step.updates[0].previous {
      let reader = reader(after: before)
      if try reader.take(program.scenario.steps[step.number - 1].action) {
        try expectWrites(of: reader, in: step.updates[0], "the step")
      }
      (printed, tasks) = (reader.printed, reader.tasks)
    }
    for (index, frame) in step.updates.enumerated() {
      let reader = reader(after: frame)
      for run in frame.update.effects {
        try reader.call(.kept(.closure(run.action)), run.values.map(reader.meaning))
      }
      // A task waits until the effects have settled.
      reader.tasks = tasks + reader.tasks
      while reader.written.isEmpty, reader.writes.isEmpty, !reader.tasks.isEmpty {
        try reader.call(reader.tasks.removeFirst(), [])
      }
      (printed, tasks) = (printed + reader.printed, reader.tasks)
      if let next = step.updates.dropFirst(index + 1).first {
        try expectWrites(of: reader, in: next, "an effect")
      } else {
        expect(reader.writes.isEmpty, in: frame, "an effect's write brought no update")
      }
    }
    let last = step.updates[step.updates.count - 1]
    var agreement = Agreement(reader(after: last), heap: last.heap, firstNewCell: .min)
    refute(
      unless: try agreement.holds(
        printed.map(agreement.reader.spell), step.update.printed.map(Meaning.text)), in: last,
      "the step does not print what its source says")
  }

  private func expectWrites(of reader: SourceReader, in frame: UpdateFacts, _ writer: String)
    throws
  {
    let made = frame.update.writes.filter { $0.address < reader.heap.end }
    func isAnnouncement(_ address: Address) -> Bool { reader.heap[address].kind == .header }
    func dropsEqualWrites(to address: Address) -> Bool {
      profile.stateWrites == .droppedIfEqual && reader.heap[address].kind == .state
    }
    var agreement = Agreement(reader, heap: frame.heap, firstNewCell: reader.heap.end)
    let agrees = try reader.writes.filter { !isAnnouncement($0.address) }.elementsEqual(
      made.filter { !isAnnouncement($0.address) }
    ) {
      try $0.address == $1.address && $0.isInPlace == $1.isInPlace
        && $0.leavesEqual == $1.leavesEqual
        && $1.isDropped == ($0.leavesEqual == true && dropsEqualWrites(to: $0.address))
        && agreement.holds($0.value, reader.meaning($1.new))
    }
    expect(agrees, in: frame, "\(writer) does not write what its source says")
    // The heap also has the objects that the oracle made, so only those that a view observes count.
    var observed: Set<Address> = []
    for live in frame.previous?.live ?? [] {
      for case .object(let object) in live.view.installed.fields { observed.insert(object) }
    }
    expect(
      observed.intersection(reader.writes.map(\.address))
        == observed.intersection(made.map(\.address)),
      in: frame, "\(writer) does not announce what its source says")
  }
}

extension Value {
  /// Whether it is stored content with a `ForEach` whose closure is part of another view's source.
  fileprivate var holdsDeferredRows: Bool {
    switch self {
    case .content(.deferredRows(let rows)): !rows.source.isConstant || rows.isInPresentation
    case .content(let content): content.values.contains(where: \.holdsDeferredRows)
    case .closure(let closure): closure.captures.contains(where: \.holdsDeferredRows)
    case .record(let record): record.fields.contains(where: \.holdsDeferredRows)
    default: false
    }
  }
}
