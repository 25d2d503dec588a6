import DiffModel

/// The first pass: uses a view as a user would, with events alone. Whatever it sees is proved already.
struct EventSearch {
  /// The rest of the budget is for the next pass.
  private static let share: Double = 0.55
  /// The most events, and operations in its first render, of a screen on which every pair is tried.
  private static let smallScreen: (events: Int, work: Int) = (8, 6_000)
  private static let longestWalk: Int = 40
  /// How many levels of children a binding is followed through.
  private static let deepestBinding: Int = 8

  let exploration: Exploration

  func run() {
    guard let first = exploration.settings.first,
      let run = try? exploration.start(AppRoute(setting: first))
    else { return }
    let loans = run.lentRevisions(equalities: exploration.app.equalities)
    let misses = run.recorder.misses.count
    let events = run.events
    let features = run.features
    let handsBindingOutOfReach = run.viewsOutOfReach.contains { view in
      view.fields.contains { $0.wrapper == .binding && $0.type == .string }
    }
    let isSmall =
      events.count <= Self.smallScreen.events && run.simulation.work <= Self.smallScreen.work
    exploration.giveBack(run, of: first)
    for setting in exploration.settings {
      try? walk(from: setting, laps: setting == first ? 2 : 1)
    }
    try? start(with: loans, after: first, misses: misses, times: 3)
    if handsBindingOutOfReach { try? typeFurtherDown(from: first) }
    guard isSmall, exploration.isAtRisk else { return }
    try? tryEveryPair(beginning: events, from: first)
    for setting in exploration.settings.dropFirst() {
      try? tryEveryEvent(from: setting, unlessItShows: features)
    }
  }

  private var hasBudget: Bool { exploration.hasBudget(share: Self.share) }

  /// Goes forward in one run, so that most events cost one update and not a fresh start. The first
  /// lap takes each event that no walk has. A second takes them all again, since much shows only then.
  private func walk(from setting: AppRun.Setting, laps: Int) throws {
    var route = AppRoute(setting: setting)
    var run = try exploration.start(route)
    defer { exploration.giveBack(run, of: setting) }
    exploration.examineFirstRender(run, in: setting)
    exploration.noteScreen(of: run)
    for lap in 1...(exploration.isAtRisk ? laps : 1) {
      var hasRestarted = lap > 1
      while true {
        let waiting = run.events.filter { $0 != .dismiss && exploration.uses[$0, default: 0] < lap }
        let canGoBack = run.stage.front != nil && route.steps.count < Self.longestWalk
        guard let event = exploration.choose(from: waiting) ?? (canGoBack ? .dismiss : nil) else {
          // An event can hide what others needed, so those are tried from the start.
          guard !hasRestarted, route.steps.count > 1 else { break }
          hasRestarted = true
          route.steps = []
          run = try exploration.start(route)
          continue
        }
        guard hasBudget else { return }
        if !press(event, in: run, along: &route) {
          if event == .dismiss { return }
          run = try exploration.start(route)
        }
        exploration.noteScreen(of: run)
      }
    }
  }

  /// Takes an event, and then follows what its comparisons say: it takes it with a value that one
  /// has lent, or again for as long as that brings one closer to turning.
  ///
  /// - Returns: Whether the run is still of use.
  private func press(_ event: AppStep, in run: AppRun, along route: inout AppRoute) -> Bool {
    var gaps = Gaps(of: run)
    var next: AppStep? = event
    for turn in 0..<Gaps.mostRepeats {
      guard let step = next else { break }
      switch exploration.take(step, in: run, after: route) {
      case .notPossible: return event != .dismiss
      case .spoilt:
        // What is typed may show only in its field, where clearing that would disable a button too.
        if case .set(let place, .other) = step, !run.hasFailed {
          _ = exploration.take(.set(place, .empty), in: run, after: route.adding([step]))
        }
        return false
      case .fresh: route.steps.append(step)
      }
      let loan = turn == 0 ? run.newValue.flatMap { run.recorder.loans(for: $0).first } : nil
      next = loan.flatMap(event.with) ?? (gaps.areClosing(in: run) ? event : nil)
    }
    return true
  }

  /// Starts again with an input or a first reply that passes a comparison which the last start failed.
  ///
  /// - Parameter misses: How many comparisons that one failed.
  private func start(with loans: [Revision], after setting: AppRun.Setting, misses: Int, times: Int)
    throws
  {
    for revision in loans.prefix(2) where times > 0 && hasBudget {
      var lent = setting
      lent.start.append(revision)
      let run = try exploration.start(AppRoute(setting: lent))
      let (next, count) = (
        run.lentRevisions(equalities: exploration.app.equalities), run.recorder.misses.count
      )
      let isNew = !run.features.isSubset(of: exploration.features)
      if isNew {
        exploration.settings.append(lent)
        exploration.giveBack(run, of: lent)
        try walk(from: lent, laps: 1)
      }
      // `a > 1000 && b == 5` shows nothing new until both have been lent a value.
      if isNew || count > misses {
        return try start(with: next, after: lent, misses: count, times: times - 1)
      }
    }
  }

  /// An event that is harmless on one screen may not be on another, such as that of a first launch.
  /// One that has the same parts as the first, and has read no default, is taken to do the same.
  private func tryEveryEvent(from setting: AppRun.Setting, unlessItShows features: Set<Int>) throws
  {
    let start = AppRoute(setting: setting)
    var run = try exploration.start(start)
    defer { exploration.giveBack(run, of: setting) }
    guard run.features != features || !run.interpreter.defaults.cellsByKey.isEmpty else { return }
    for event in run.events.prefix(Self.smallScreen.events) where hasBudget {
      if run.hasTakenStep { run = try exploration.start(start) }
      _ = exploration.take(event, in: run, after: start)
    }
  }

  /// A text field may be more views down than a search runs, and each letter still runs them all.
  private func typeFurtherDown(from setting: AppRun.Setting) throws {
    guard hasBudget else { return }
    var route = AppRoute(setting: setting)
    route.setting.depth = Self.deepestBinding
    let run = try exploration.start(route)
    for event in run.events
    where exploration.uses[event] == nil && run.declaredPace(of: event) == .typing {
      guard hasBudget, press(event, in: run, along: &route) else { return }
    }
  }

  /// What two events do to each other may show only from the start, and in one order.
  private func tryEveryPair(beginning events: [AppStep], from setting: AppRun.Setting) throws {
    let start = AppRoute(setting: setting)
    for first in events where hasBudget {
      let between = try exploration.start(start)
      // After an event that changes nothing, the next does what it would have done alone.
      guard exploration.take(first, in: between, after: start) == .fresh,
        !between.simulation.update.writes.isEmpty
      else { continue }
      let route = start.adding([first])
      var run: AppRun? = between
      for second in between.events.prefix(Self.smallScreen.events) where hasBudget {
        let current = try run ?? exploration.start(route)
        let outcome = exploration.take(second, in: current, after: route)
        exploration.noteScreen(of: current)
        let isUnchanged =
          outcome == .notPossible || (outcome == .fresh && current.simulation.update.writes.isEmpty)
        run = isUnchanged ? current : nil
      }
    }
  }
}

/// Watches the comparisons of numbers while one event is repeated.
struct Gaps {
  static let mostRepeats: Int = 32

  private var latest: [SourcePosition: Double]

  init(of run: AppRun) { latest = run.recorder.gaps }

  /// Whether the latest step has brought one closer, and fast enough to turn it in time.
  mutating func areClosing(in run: AppRun) -> Bool {
    let gaps = run.recorder.gaps
    defer { latest = gaps }
    return gaps.contains { site, gap in
      latest[site].map { $0 > gap && gap / ($0 - gap) < Double(Self.mostRepeats) } == true
    }
  }
}

extension Exploration {
  /// In the first round the first of them, and in any other one that the round picks.
  func choose(from steps: [AppStep]) -> AppStep? {
    guard round > 0, !steps.isEmpty else { return steps.first }
    return steps[
      Int(StableHash.mix(UInt64(round) &+ UInt64(rig.steps) << 20) % UInt64(steps.count))]
  }
}

extension AppRun {
  /// The changes to the latest step's replies that would turn one of its comparisons.
  func lentRevisions(equalities: WrittenEqualities) -> [Revision] {
    guard !recorder.misses.isEmpty else { return [] }
    let finder = LeafFinder(interpreter: interpreter, equalities: equalities)
    return recorder.replies.flatMap { reply in
      finder.leaves(of: reply.value, depth: 3).flatMap { leaf in
        recorder.loans(for: leaf.value).map {
          Revision(question: reply.question, edit: leaf.edit($0))
        }
      }
    }
  }
}
