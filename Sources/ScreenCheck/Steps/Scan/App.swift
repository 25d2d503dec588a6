import DiffModel

/// An app's source as one program, and the means to run any of its views. Its steps are those of
/// `scan`: what the app's own code can do.
package final class App: StepSource {
  package let source: AppSource
  package let program: Program
  let profile: Profile
  var profiles: [Profile] { [profile] }
  let seed: UInt64
  /// A planted one, for the invariants of the scanner to catch.
  private let fault: Fault?
  /// What the app's project files say; nil if they say nothing.
  package var oldestSystem: SystemRelease?
  /// How many declarations have been checked again, in all the proofs of fixes.
  package internal(set) var declarationsRechecked: Int = 0
  let detector: Detector
  var index: SourceIndex { detector.index }
  private(set) lazy var changeability: Changeability = Changeability(
    index, analysis: detector.influence)
  private(set) lazy var constancy: Constancy = Constancy(index)
  private(set) lazy var dependencies: DeclarationGraph = DeclarationGraph(source)
  private(set) lazy var shownSystem: SystemRelease? = SystemRelease(shownBy: source)
  /// What the search from each caller has shown of each problem.
  var confirmations: [Confirmation.Question: Confirmation.Answer] = [:]
  private let viewsByPosition: [SourcePosition: TypeInfo]
  private var parents: [AppRun.Setting: MadeUpParent] = [:]
  private var costlyCalls: [Profile: [AppRun.Setting: CostlyCalls]] = [:]

  /// Call it, like all that follows, on a deep stack.
  package init(
    _ source: AppSource, profile: Profile, seed: UInt64, fault: Fault? = nil,
    notesConcessions: Bool = false
  )
    throws
  {
    self.source = source
    self.profile = profile
    self.seed = seed
    self.fault = fault
    program = try Program(source, notesConcessions: notesConcessions)
    detector = Detector(program)
    viewsByPosition = Dictionary(
      program.types.filter { $0.isView && $0.isWritten }.map { ($0.origin.position, $0) }
    ) {
      first, _ in first
    }
  }

  /// The same app with other declarations, as after a fix.
  func with(_ declarations: [Declaration], notesConcessions: Bool = false) throws -> App {
    var changed = source
    changed.declarations = declarations
    return try App(
      changed, profile: profile, seed: seed, fault: fault, notesConcessions: notesConcessions)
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
      parent, in: program, profile: profile, fault: fault, setting: setting, seed: seed,
      costlyCalls: calls, footprint: footprint)
  }

  func replay(_ route: AppRoute, under profile: Profile, assumingUse: Bool) -> Aftermath? {
    var cautious = route
    cautious.setting.assumesUse = assumingUse
    return replay(cautious, under: profile, footprint: nil)
  }

  /// What shows after some steps. Nil if they cannot all be taken.
  func replay(_ route: AppRoute, footprint: Footprint? = nil) -> Aftermath? {
    replay(route, under: profile, footprint: footprint)
  }

  private func replay(_ route: AppRoute, under profile: Profile, footprint: Footprint?)
    -> Aftermath?
  {
    guard let run = try? start(route.setting, under: profile, footprint: footprint) else {
      return nil
    }
    var titles: [String] = []
    var endsInHole = false
    for step in route.steps {
      let holes = run.simulation.outside.actionHoleCount
      guard let title = try? run.take(step) else { return nil }
      let place = step.site.map {
        "\(source.paths[$0.file].split(separator: "/").last ?? ""):\($0.line)"
      }
      titles.append("\(title) (\(place ?? "from its parent"))")
      endsInHole = run.simulation.outside.actionHoleCount > holes
    }
    var aftermath = try? detector.examine(run.simulation)
    aftermath?.titles = titles
    aftermath?.endsInHole = endsInHole
    return aftermath
  }
}

/// A view, and steps to take on it.
package struct AppRoute: StepSeries, Hashable, Codable {
  var setting: AppRun.Setting
  package var steps: [AppStep]
  /// The build of the app that it is a route in.
  package internal(set) var platform: BuildConditions.Platform?

  /// A step is one thing that the app does, and none of it can be left out.
  package static func simplifications(of step: AppStep) -> [AppStep] { [] }

  /// Whether it needs the made-up parent to change an input.
  var isLatent: Bool { steps.contains(where: \.isMadeUp) }

  /// What its last step rests on. The others only bring about a state that the app can be in.
  var assumption: String? { steps.last?.assumption }
}
