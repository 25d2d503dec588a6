import DiffModel

// What the frameworks around SwiftUI do, said again without the interpreter's code for them.
extension Invariant {
  static let handTrackingEqualsTheMacro: Invariant = Invariant(
    name: "hand-tracking-equals-the-macro",
    claim:
      "A property that calls access and withMutation runs the same bodies as one that the macro tracks.",
    // Only there does the macro notify of an equal value, as `withMutation` does.
    profiles: [.measuredOnSwift60],
    aim: Aim(
      with: .observables, allowing: [.structs, .buttons, .branches, .lists, .childState, .closures]
    ),
    period: 16, depth: .engine
  ) { exam in
    exam.withTwin(exam.trial.twins.withHandTracking) {
      exam.expectSameRuns(in: $0, "with tracking by hand")
    }
  }

  static let dynamicPropertyEqualsItsState: Invariant = Invariant(
    name: "dynamic-property-equals-its-state",
    claim: "A @State inside a DynamicProperty runs the same bodies as one that the view declares.",
    aim: Aim(with: .childState, without: [.presentations, .freshValues]),
    period: 128, depth: .engine
  ) { exam in
    exam.withTwin(exam.trial.twins.withWrappedState) {
      exam.expectSameRuns(in: $0, "with its state in a wrapper")
    }
  }

  static let transactionsEndWhereWritten: Invariant = Invariant(
    name: "transactions-end-where-written",
    claim:
      "Writes on the two sides of an await, or to @State on the two sides of a withAnimation, update as two steps do.",
    aim: Aim(
      with: .transactions, allowing: [.structs, .branches, .lists, .bindings, .observables]),
    period: 32, depth: .engine
  ) { exam in
    // An effect comes after both updates of one action, and between those of two. So does a timeline's tick.
    guard exam.transcript.isComplete, !exam.program.scenario.source.contains("TimelineView"),
      exam.transcript.frames.allSatisfy(\.update.effects.isEmpty)
    else { return }
    exam.withTwin(exam.trial.twins.withStepsSplit) { twin in
      let other = exam.trial.transcript(ofTwin: twin, under: exam.profile, depth: .engine)
      let isAnimated = exam.program.scenario.steps.contains { $0.action.mentions("withAnimation") }
      let writesOnlyState = other.frames.allSatisfy { frame in
        frame.update.writes.allSatisfy { frame.heap[$0.address].kind == .state }
      }
      guard other.isComplete, writesOnlyState || !isAnimated, let last = exam.transcript.frames.last
      else { return }
      exam.expect(
        exam.transcript.runsByUpdate == other.runsByUpdate, in: last,
        "other bodies run than if the step were several")
      guard !exam.transcript.showsFreshness, !other.showsFreshness else { return }
      exam.expect(
        exam.transcript.screensByUpdate == other.screensByUpdate, in: last,
        "an update shows another screen than if the step were several")
    }
  }

  static let pipelinesFollowTheirSources: Invariant = Invariant(
    name: "pipelines-follow-their-sources",
    claim:
      "A property that a pipeline writes holds what its operators make of all that was sent while it was kept.",
    aim: Aim(with: .pipelines, allowing: [.buttons, .multipleWrites]), period: 4,
    depth: .engine
  ) { exam in
    var pipelines: [Address: PipelineReading] = [:]
    for step in exam.transcript.steps {
      let heap = step.last.heap
      for case .object(let object) in step.last.shown.allViews.flatMap(\.installed.fields)
      where pipelines[object] == nil {
        pipelines[object] = PipelineReading(of: exam.program.types[heap[object].type], at: object)
      }
      for (object, pipeline) in pipelines.sorted(by: { $0.key < $1.key }) {
        guard let expected = pipeline.output(after: step.update.writes) else { continue }
        exam.expect(
          heap[pipeline.outputCell].value.asInt == expected, in: step.last,
          "\(exam.program.types[heap[object].type].name)'s pipeline has not given \(expected)")
      }
    }
  }

  static let fetchesFollowTheStore: Invariant = Invariant(
    name: "fetches-follow-the-store",
    claim:
      "A view runs when an object that it has fetched changes, and with a @Query when any model does.",
    aim: Aim(with: .stores, allowing: .buttons), period: 4, depth: .engine
  ) { exam in
    for frame in exam.updates {
      let changed = frame.update.writes.filter { frame.heap[$0.address].kind != .state }.map {
        frame.heap[$0.address].kind == .header ? $0.address : frame.heap.object(holding: $0.address)
      }
      let savesModel = changed.contains {
        exam.program.types[frame.heap[$0].type].store == .swiftData
      }
      exam.checkFetchesAgree(in: frame)
      for live in frame.live where live.before != nil {
        for (field, value) in zip(live.type.fields, live.view.installed.fields)
        where field.isFetched {
          guard case .cell(let cell) = value, case .array(let fetched) = frame.heap[cell].value
          else { continue }
          let isQuery = field.type.element.flatMap(exam.program.info)?.store == .swiftData
          let holdsChanged = fetched.elements.contains { object in
            changed.contains { exam.transcript.areSame(object, .object($0)) }
          }
          guard holdsChanged || (isQuery && savesModel) else { continue }
          exam.expect(
            live.didRun, in: frame, "\(live.type.name) did not run, though its store changed")
        }
      }
    }
  }
}

extension Examination {
  /// A fetch that has just begun lists what one that was there all along does.
  fileprivate func checkFetchesAgree(in frame: UpdateFacts) {
    var lists: [ValueType: Value] = [:]
    for live in frame.live {
      for case (let field, .cell(let cell)) in zip(live.type.fields, live.view.installed.fields)
      where field.isFetched {
        let listed = frame.heap[cell].value
        refute(
          unless: transcript.areSame(lists[field.type] ?? listed, listed), in: frame,
          "\(live.type.name) has fetched other objects than another view has")
        lists[field.type] = listed
      }
    }
  }

  fileprivate func expectSameRuns(in twin: Program, _ how: String) {
    guard transcript.isComplete, !transcript.showsFreshness else { return }
    for (frame, other) in frames(beside: twin, how) {
      expect(frame.drawsTheSame(as: other), in: frame, "the screen differs \(how)")
      expect(
        frame.update.runs.map { program.types[$0.type].name }
          == other.update.runs.map { twin.types[$0.type].name },
        in: frame, "other bodies run \(how)")
    }
  }
}

extension Transcript {
  /// For each update that follows a write, the types of the bodies that ran.
  fileprivate var runsByUpdate: [[TypeIndex]] {
    frames.filter { !$0.update.writes.isEmpty }.map { $0.update.runs.map(\.type) }
  }

  /// For the same updates, the screens.
  fileprivate var screensByUpdate: [[String]] {
    frames.filter { !$0.update.writes.isEmpty }.map(\.screen)
  }
}

extension Step.Action {
  fileprivate func mentions(_ name: String) -> Bool {
    guard case .statements(let statements) = self else { return false }
    return statements.expressions.contains { $0.identifier == name }
  }
}
