import DiffModel

/// What the events of one view cost.
package struct ViewCosts: Codable {
  package var events: [EventCost] = []
  /// Why the view could not be run, if it could not.
  package var failure: String?
  /// Whether a limit left some of its events or its children out.
  package var isCutShort: Bool = false

  package init(failure: String? = nil) { self.failure = failure }
}

// `cost` in three steps: ``CostSearch`` counts the events of each view, ``EventCost/ranked(_:)`` puts
// them in order, and those that are shown are then completed.
extension App {
  /// - Parameter property: As `Type.property`, to count only a change to that.
  package func costs(of view: TypeInfo, writing property: String? = nil) -> ViewCosts {
    let search: CostSearch
    do { search = try CostSearch(of: view, in: self) } catch {
      return ViewCosts(failure: (error as? Diagnostic)?.message ?? "it could not be built")
    }
    let finished: Void? =
      if let property {
        try? search.countWrite { self.names(of: $0).contains(property) }
      } else {
        try? search.countEveryEvent()
      }
    var costs = ViewCosts()
    costs.events = EventCost.ranked(search.events)
    costs.isCutShort = finished == nil || search.isCutShort
    return costs
  }

  /// Every property that a change can be counted for, by each of its names.
  package var namesOfState: [String] {
    program.types.filter(\.isWritten).flatMap(\.fields).filter {
      $0.wrapper == .state || (program.types[$0.reference.type].isClass && $0.isMutable)
    }.flatMap(names)
  }

  private func names(of field: FieldInfo) -> [String] {
    let owner = program.types[field.reference.type]
    return [owner.name, owner.simpleName].uniqued.map { "\($0).\(field.writtenName)" }
  }

  /// The event with its fewest steps, what its count rests on, and what can be done about it.
  package func completing(_ event: EventCost, withFixes: Bool) -> EventCost {
    var event = event
    let all = event.route.steps
    // Typing and a made-up write may each take two steps.
    let shorter = [1, 2].map { event.route.with(all.prefix(event.fills) + all.dropFirst(event.fills).suffix($0)) }
    event.route =
      shorter.first { route in
        guard route.steps.count < all.count, let run = try? run(route) else { return false }
        let tally = Tally(run.simulation, index: index)
        return (tally.runs, tally.needless) == (event.runs, event.needless)
      } ?? event.route
    event.steps = (try? titles(of: event.route)) ?? []
    event.assumptions += disputedRules(behind: event)
    if withFixes { event.savings = savings(in: event) }
    return event
  }

  private func disputedRules(behind event: EventCost) -> [String] {
    let rivals = isProfileChosen ? [] : [Profile.equatableFirst, profile.onTheOtherCompiler]
    return rivals.compactMap { other in
      guard let runs = try? run(event.route, under: other).simulation.bodyRuns().count, runs != event.runs
      else { return nil }
      return other.name == profile.name
        ? "the app is built with Swift 6.3 or later; with 6.0 it is \(runs.counting("run"))"
        : "SwiftUI follows '\(profile.name)'; under '\(other.name)' it is \(runs.counting("run"))"
    }
  }
}
