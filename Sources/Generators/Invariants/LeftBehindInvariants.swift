import DiffModel

// The second oracle's verdicts, stated again from the source for the ways in which people copy an input.
extension Invariant {
  static let keptUpStateIsNeverLeftBehind: Invariant = Invariant(
    name: "kept-up-state-is-never-left-behind",
    claim:
      "State that is keyed by its input, or kept up by .onChange or .task(id:), is never left behind.",
    aim: Aim(with: .seededState, allowing: [.structs, .branches, .buttons, .childState]),
    period: 4, depth: .rebuilds
  ) { exam in
    guard let interpreter = exam.transcript.simulation?.interpreter else { return }
    var before: [RenderedView] = []
    for step in exam.transcript.steps where step.last.isLawful {
      let (frame, leftBehind) = (step.last, step.leftBehind)
      let offered = frame.views.map(\.after)
      defer { before = offered }
      guard frame.step > 0 else { continue }
      // An id and a seed that differ in one update of the step may have met again by its end.
      let meanwhile = step.updates.flatMap(\.views).map(\.after)
      for type in Set(offered.map(\.type)).sorted().map({ exam.program.types[$0] })
      where type.ownsState {
        let old = before.filter { $0.type == type.index }
        let new = offered.filter { $0.type == type.index }
        guard !old.isEmpty,
          !old.elementsEqual(new, by: { interpreter.areSame(.record($0.value), .record($1.value)) })
        else { continue }
        for state in type.stateFields.map({ type.fields[$0] })
        where exam.program.isKeptUp(state, in: old + new)
          || interpreter.isKeyed(state, under: before + meanwhile)
        {
          exam.expect(
            !leftBehind.contains { $0.holder === state }, in: frame,
            "\(type.name) left '\(state.name)' behind, though it should follow its input")
        }
      }
    }
  }

  static let leftBehindStateIsReported: Invariant = Invariant(
    name: "left-behind-state-is-reported",
    claim:
      "A drawn copy of an input or of the environment, which does not follow when that changes, is reported.",
    aim: Aim(
      with: [.seededState, .effects, .environment, .representables, .chains],
      without: [.partialEquality, .untracked, .freshValues, .frameworks, .transactions]),
    period: 4, depth: .rebuilds
  ) { exam in
    guard !exam.transcript.showsFreshness, let simulation = exam.transcript.simulation else {
      return
    }
    for change in StepChange.all(in: exam.transcript) where change.step.last.isLawful {
      let finder = CopyFinder(change, in: simulation)
      for (old, new) in change.survivors where new.type.isWritten && new.type.ownsState {
        let reported = change.step.leftBehind.filter { $0.view.identity == new.view.identity }
        for copy in finder.copiesLeftBehind(from: old, in: new) {
          exam.expect(
            reported.contains { $0.holder === copy }, in: change.step.last,
            "\(new.type.name) left \(copy.map { "'\($0.name)'" } ?? "its platform view") behind, and that is not reported"
          )
        }
      }
    }
  }
}

extension Program {
  /// Whether each of some views has an effect that does nothing but copy an input to this state
  /// whenever that input changes, and has no other that could write it.
  fileprivate func isKeptUp(_ state: FieldInfo, in views: [RenderedView]) -> Bool {
    views.allSatisfy { view in
      let effects = view.allViews.flatMap(\.effects).map(\.effect).filter { $0.action != nil }
      guard effects.count == 1, let watched = effects[0].watched, let action = effects[0].action,
        action.maker == view.identity,
        case .block(let statements) = functions[action.function].code, statements.count == 1,
        case .assign(.wrapped(_, state.reference, _), .field(_, let input), _) = statements[0],
        input.type == view.type
      else { return false }
      return [.int, .bool, .string].contains(state.type)
        && watched.isScalar(equalTo: view.value.fields[input.index])
    }
  }
}

extension Interpreter {
  /// Whether every view that has this state is directly under an `.id` of its initial value, and has no effect.
  fileprivate func isKeyed(_ state: FieldInfo, under parents: [RenderedView]) -> Bool {
    parents.allSatisfy { parent in
      zip(parent.placements, parent.children).allSatisfy { placement, child in
        guard let child, child.type == state.reference.type else { return true }
        guard [.int, .bool, .string].contains(state.type), let id = placement.context.key?.id else {
          return false
        }
        return child.allViews.allSatisfy(\.effects.isEmpty)
          && (try? key(for: child.value.fields[state.reference.index], at: state.origin)) == id
      }
    }
  }
}
