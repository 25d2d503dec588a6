import DiffModel
import Foundation

/// What an engine, or the model, did in one step: all that can be seen from outside.
struct StepOutcome: Equatable, Sendable {
  /// Only the views that ran.
  let runs: [String: Int]
  let screen: [String]
  /// Why the step could not be taken.
  var error: String?

  /// Fresh values differ from run to run, so only their places count.
  init(runs: [String: Int], screen: [String], error: String? = nil) {
    self.runs = runs.filter { $0.value != 0 }
    self.screen = screen.map { text in
      guard text.utf8.count >= 25, text.utf8.contains(UInt8(ascii: "-")) else { return text }
      return text.replacingOccurrences(
        of: "[0-9A-F]{8}(-[0-9A-F]{4}){3}-[0-9A-F]{12}", with: "<UUID>", options: .regularExpression
      )
      .replacingOccurrences(
        of: #"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d \+0000"#, with: "<Date>", options: .regularExpression)
    }
    self.error = error
  }

  init(_ simulation: Simulation) {
    let types = simulation.program.types
    let runs = simulation.update.runs.map { types[$0.type] }.filter(\.isWritten).map {
      ($0.name, 1)
    }
    // No preference comes out of a platform view, so a harness cannot see its text.
    let hidden = Set(
      simulation.screen.allViews.filter { types[$0.type].role == .representable }.map(\.identity))
    self.init(
      runs: Dictionary(runs, uniquingKeysWith: +),
      screen: simulation.screen.items.filter { !hidden.contains($0.view) }.compactMap(\.label))
  }

  /// As claims would put it, with just the parts in which it differs from another.
  func contrast(with other: StepOutcome?) -> String {
    if let error { return "cannot take the step: \(Printer.quote(error))" }
    let views = Set(runs.keys).union(other?.runs.keys.map { $0 } ?? []).sorted()
    let claims = [
      runs == other?.runs
        ? nil : Claim.evaluated(views.map { Claim.Count(view: $0, runs: runs[$0] ?? 0) }),
      screen == other?.screen ? nil : Claim.screen(screen),
    ]
    return claims.compactMap { $0.map(Printer.print) }.joined(separator: "; ")
  }
}

/// The first step in which an engine departs from the model.
struct Disagreement {
  /// Few programs have more than a handful of uncertain places.
  private static let mostAttempts: Int = 128

  let frame: Int
  let model: StepOutcome
  let engine: StepOutcome

  /// Nil if the model gives `observed`, for some way of settling its uncertain comparisons.
  init?(between program: Program, under profile: Profile, and observed: [StepOutcome]) {
    var pending: [Set<Optimizer.Site>] = [[]]
    var (seen, next): (Set<Set<Optimizer.Site>>, Int) = ([[]], 0)
    var furthest: (frame: Int, model: StepOutcome)?
    while next < min(pending.count, Self.mostAttempts) {
      let stable = pending[next]
      next += 1
      let optimizer = Optimizer(profile: profile, stable: stable)
      guard let difference = Self.firstDifference(program, optimizer, observed) else { return nil }
      if difference.frame > furthest?.frame ?? -1 { furthest = difference }
      let more = optimizer.uncertain.map { stable.union([$0]) }.filter { seen.insert($0).inserted }
      // One that got less far has settled some place wrongly.
      if difference.frame == furthest?.frame { pending += more }
    }
    guard let furthest else { return nil }
    (frame, model, engine) = (furthest.frame, furthest.model, observed[furthest.frame])
  }

  private static func firstDifference(
    _ program: Program, _ optimizer: Optimizer, _ observed: [StepOutcome]
  ) -> (frame: Int, model: StepOutcome)? {
    var simulation: Simulation?
    for (frame, engine) in observed.prefix(program.steps.count + 1).enumerated() {
      var model: StepOutcome
      do {
        if frame == 0 {
          simulation = try Simulation(program, optimizer: optimizer)
        } else {
          try simulation?.take(program.steps[frame - 1])
        }
        guard let simulation else { return nil }
        model = StepOutcome(simulation)
      } catch {
        // If neither can take the step, there is nothing after it to compare.
        if engine.error != nil { return nil }
        model = StepOutcome(
          runs: [:], screen: [], error: (error as? Diagnostic)?.message ?? "\(error)")
      }
      if model != engine { return (frame, model) }
    }
    return nil
  }
}
