import DiffModel

/// An app's source as one program, and the means to run any of its views.
package final class App {
  package let source: AppSource
  package let program: Program
  let profile: Profile
  let seed: UInt64
  /// What the app's project files say; nil if they say nothing.
  package var oldestSystem: SystemRelease?
  /// How many declarations have been checked again, in all the proofs of fixes.
  package internal(set) var declarationsRechecked: Int = 0
  let detector: Detector
  var index: SourceIndex { detector.index }
  private(set) lazy var changeability: Changeability = Changeability(
    index, analysis: detector.influence)
  private(set) lazy var constancy: Constancy = Constancy(index)
  private(set) lazy var vetting: Vetting = Vetting(index)
  private(set) lazy var dependencies: DeclarationGraph = DeclarationGraph(source)
  private(set) lazy var shownSystem: SystemRelease? = SystemRelease(shownBy: source)
  /// What the search from each caller has shown of each problem.
  var confirmations: [Confirmation.Question: Confirmation.Answer] = [:]
  private let viewsByPosition: [SourcePosition: TypeInfo]
  private var parents: [AppRun.Setting: MadeUpParent] = [:]
  private var costlyCalls: [Profile: [AppRun.Setting: CostlyCalls]] = [:]

  /// Call it, like all that follows, on a deep stack.
  package init(_ source: AppSource, profile: Profile, seed: UInt64, notesConcessions: Bool = false)
    throws
  {
    self.source = source
    self.profile = profile
    self.seed = seed
    program = try Program(source, notesConcessions: notesConcessions)
    detector = Detector(program)
    viewsByPosition = Dictionary(
      program.types.filter { $0.isView && $0.isWritten }.map { ($0.origin.position, $0) }
    ) {
      first, _ in first
    }
  }

  /// The same app with other declarations, as after a fix.
  func replacing(_ declarations: [Declaration], notesConcessions: Bool = false) throws -> App {
    var changed = source
    changed.declarations = declarations
    return try App(changed, profile: profile, seed: seed, notesConcessions: notesConcessions)
  }

  /// Everything that has a body, in the order of the source.
  package var views: [TypeInfo] { viewsByPosition.sorted { $0.key < $1.key }.map(\.value) }

  /// The views that are declared inside a function, which cannot be run.
  package var localViews: [SourcePosition] {
    program.writtenBodies.flatMap(\.statements.statements).compactMap { statement in
      guard case .local(.type(let type)) = statement.kind,
        type.conformances.contains(where: { Frameworks.role(of: $0) != nil })
      else { return nil }
      return type.origin.position
    }
  }

  package func view(at position: SourcePosition) -> TypeInfo? { viewsByPosition[position] }

  func start(_ setting: AppRun.Setting, under other: Profile? = nil, footprint: Footprint? = nil)
    throws -> AppRun
  {
    guard let view = view(at: setting.view) else { throw AppRun.NotPossible() }
    let key = AppRun.Setting(view: setting.view, generatesView: setting.generatesView)
    let parent =
      try parents[key]
      ?? program.makeParent(
        of: view, keeping: index.objectsLeftToDefault(in: view), generatingIt: key.generatesView)
    parents[key] = parent
    let profile = other ?? profile
    let calls = costlyCalls[profile]?[setting] ?? CostlyCalls()
    costlyCalls[profile, default: [:]][setting] = calls
    return try AppRun(
      parent, in: program, profile: profile, setting: setting, seed: seed,
      costlyCalls: calls, footprint: footprint)
  }

  /// What shows after some steps. Nil if they cannot all be taken.
  func replay(_ route: Route, under other: Profile? = nil, footprint: Footprint? = nil) -> Route
    .Outcome?
  {
    guard let run = try? start(route.setting, under: other, footprint: footprint) else {
      return nil
    }
    var (titles, metHole): ([String], Bool) = ([], false)
    for step in route.steps {
      let before = run.interpreter.outside.actionHoleCount
      guard let title = try? run.take(step) else { return nil }
      titles.append(title)
      metHole = run.interpreter.outside.actionHoleCount > before
    }
    return (try? detector.examine(run.simulation)).map {
      Route.Outcome(run: run, shown: $0, titles: titles, endsInHole: metHole)
    }
  }
}

/// A view, and steps to take on it.
package struct Route: Hashable, Codable {
  struct Outcome {
    let run: AppRun
    let shown: Detector.Outcome
    /// Each step as a report words it.
    let titles: [String]
    /// Whether the last step's action reached a hole.
    let endsInHole: Bool

    /// How a problem shows, if nothing else could account for it.
    func symptom(of problem: Problem) -> Symptom? {
      shown.symptoms.first {
        $0.problem.cause == problem.cause && $0.rivals.allSatisfy { $0.cause == problem.cause }
      }
    }
  }

  var setting: AppRun.Setting
  var steps: [AppStep]

  /// Whether it needs the made-up parent to change an input.
  var isLatent: Bool { steps.contains(where: \.isMadeUp) }

  /// What its last step rests on. The others only bring about a state that the app can be in.
  var assumption: String? { steps.last?.assumption }
}
