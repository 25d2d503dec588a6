import DiffModel
import Generators

// What `cost` says of a generated program, held against a replay of it as a scenario.
extension Invariant {
  /// How many events of each view are replayed.
  private static let eventsReplayed: Int = 4

  static let costsReplay: Invariant = costly(
    "costs-replay",
    claim:
      "What cost counts for an event is what a replay of its steps runs, and each fix saves what it says.",
    aim: Aim(with: [.closures, .lists, .buttons, .childState], without: [.storage, .stores]),
    period: 5_000
  ) { exam in
    let file = exam.program.scenario.asOneFileWithItsRoot
    guard !exam.program.readsWhatIsStored,
      let source = try? AppSource([file], conditions: BuildConditions()),
      let app = try? App(source, profile: exam.profile, seed: 1, fault: exam.fault)
    else { return }
    // A parent that is written down would make its view's inputs otherwise than the made-up one does.
    for view in app.views where view.inputs.isEmpty {
      for event in app.costs(of: view).events.prefix(eventsReplayed) {
        guard let replayed = app.viewsRunByAReplay(of: event.route) else { continue }
        let counted = event.groups.flatMap { repeatElement($0.view, count: $0.runs) }.sorted()
        exam.expect(
          counted == replayed, "\(event.title) is said to run \(counted), and runs \(replayed)")
        for cure in app.remedies(for: event).compactMap(\.cure) {
          guard
            let runs = try? app.with(cure.declarations).viewsRunByAReplay(of: event.route)?.count
          else { continue }
          exam.expect(
            runs == cure.after.runs && runs < event.runs,
            "to \(cure.summary) is said to leave \(cure.after.runs) of \(event.runs) runs, and leaves \(runs)"
          )
        }
      }
    }
  }
}

extension App {
  /// The views that the last step runs once a route is written as a scenario, sorted. Nil if it cannot be.
  fileprivate func viewsRunByAReplay(of route: AppRoute) -> [String]? {
    // An app's run ends some subscriptions to keep within its bounds, and a scenario's ends none.
    guard (try? run(route))?.simulation.outside.droppedSinks == 0,
      var written = try? Transcriber.scenario(of: route, in: self, usingTaps: true),
      written.steps.count == route.steps.count
    else { return nil }
    // An action that no tap can name is written as its assignments, with no transaction between them.
    if case .statements? = written.steps.last?.action, written.source.contains("withAnimation") {
      return nil
    }
    written.header.viewport = nil
    guard let scenario = try? Program(written), scenario.runsAsAnAppDoes(program),
      let frame = try? Trace(scenario, profile: profile).frames.last
    else { return nil }
    let own = Set(views.map(\.name))
    return frame.events.filter { $0.didRun && own.contains($0.view) }.map(\.view).sorted()
  }
}

extension Program {
  /// A scenario's timeline moves on at each step, it draws other random numbers, and its readers may
  /// each make a default of their own.
  fileprivate func runsAsAnAppDoes(_ app: Program) -> Bool {
    keysMadeByEachReader == app.keysMadeByEachReader
      && !hasCode { code in
        switch code {
        case .tick, .fresh(.int, _, _, _), .fresh(.bool, _, _, _), .fresh(.double, _, _, _): true
        default: false
        }
      }
  }
}
