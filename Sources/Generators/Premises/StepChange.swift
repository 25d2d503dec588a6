import DiffModel

/// The screen after a step, beside the one before it.
struct StepChange {
  let before: UpdateFacts
  let step: StepFacts

  /// Each step of a run, but for the first render.
  static func all(in transcript: Transcript) -> [StepChange] {
    zip(transcript.steps, transcript.steps.dropFirst()).map {
      StepChange(before: $0.last, step: $1)
    }
  }

  /// The views that were there all along, as they were and as they are.
  var survivors: [(old: LiveView, new: LiveView)] {
    let born = Set(step.update.visits.filter(\.isNew).map(\.identity))
    return step.last.live.filter { !born.contains($0.view.identity) }.compactMap { new in
      before.live.first { $0.view.identity == new.view.identity }.map { ($0, new) }
    }
  }

  func wrote(_ address: Address) -> Bool { step.update.writes.contains { $0.address == address } }
}
