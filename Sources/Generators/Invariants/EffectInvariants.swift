import DiffModel

// What happens after an update.
extension Invariant {
  static let effectsRunOncePerCause: Invariant = Invariant(
    name: "effects-run-once-per-cause",
    claim:
      "An effect runs exactly once when its place begins or ends, its value becomes unequal, or its publisher sends.",
    aim: Aim(
      with: [.effects, .branches, .structs], without: [.untracked, .constantRanges, .presentations]
    ).mixing(
      [.forwarding, .observableObjects], [.partialEquality, .observableObjects],
      [.partialEquality, .observables], .lists, .navigation
    )
  ) { exam in
    guard let simulation = exam.transcript.simulation else { return }
    let interpreter = simulation.interpreter
    for frame in exam.transcript.frames where frame.isLawful {
      var due = DueEffect.all(in: frame, of: simulation)
      for run in frame.update.effects where run.isForeseen {
        var place: String { "the .\(run.effect.name) in \(exam.program.types[run.type].name)" }
        guard
          let index = due.firstIndex(where: {
            $0.key == ScreenItem.Key(view: run.view, path: run.path) && $0.cause == run.cause
          })
        else {
          return exam.expect(false, in: frame, "\(place) ran with no cause")
        }
        let expected = due.remove(at: index)
        exam.expect(
          interpreter.areSame(
            .closure(expected.closure), .closure(run.action), ignoringUnused: true), in: frame,
          "\(place) ran another closure than it should")
        exam.expect(
          expected.values.map {
            interpreter.areSame(.list($0), .list(run.values), ignoringUnused: true)
          } ?? true,
          in: frame, "\(place) was given other values than it should be")
      }
      if let missed = due.first {
        exam.expect(false, in: frame, "the .\(missed.name) had cause to run, and did not")
      }
    }
    for step in exam.transcript.steps {
      exam.refute(
        unless: step.update.effects.count
          == step.updates.reduce(0) { $0 + $1.update.effects.count },
        in: step.last, "a step's effects are not those of its updates")
      let isEndless = step.updates.count > Limits.updates || step.last.update.effects.count > 1_000
      exam.refute(
        unless: step.update.unsettled == nil || isEndless, in: step.last,
        "effects were given up before their limit")
    }
  }

  static let effectsRunInOrder: Invariant = Invariant(
    name: "effects-run-in-order",
    claim:
      "Changes run before appearances, and those before disappearances; in each, inner effects and later siblings first.",
    aim: Aim(
      with: [.effects, .branches, .ids], without: [.untracked, .partialEquality, .forwarding]
    )
    .mixing(.transactions, .lists),
    period: 4
  ) { exam in
    guard let simulation = exam.transcript.simulation else { return }
    // Rows that share an id may end as one part or as several.
    for frame in exam.transcript.frames
    where frame.isLawful && !frame.sawDuplicateIDs && frame.update.effects.count > 1 {
      let due = DueEffect.all(in: frame, of: simulation).filter { $0.cause != .received }.map(\.key)
      let ran = frame.update.effects.filter { $0.isForeseen && $0.cause != .received }.map {
        ScreenItem.Key(view: $0.view, path: $0.path)
      }
      // Which effects run is another invariant's business.
      guard ran.count > 1, Set(ran) == Set(due) else { continue }
      exam.expect(ran == due, in: frame, "the effects ran in another order than the rules say")
    }
  }
}
