// The hazards that cost work, and leave the screen right.
extension Simulation {
  /// A body with this many primitives of its own is worth splitting.
  package static let monolithicPrimitives: Int = 10

  func wasteSightings() throws -> [Sighting] {
    var found: [Sighting] = []
    func note(_ hazard: Hazard, _ visit: Visit, _ input: FieldInfo?, at place: Origin? = nil) {
      let type = program.types[visit.type]
      let body = type.body.map { program.functions[$0].origin }
      found.append(
        Sighting(
          hazard: hazard, view: type, origin: place ?? input?.origin ?? body ?? type.origin,
          evidence: .waste(visit, input: input)))
    }
    for visit in try wastedRuns() {
      if let cost = visit.cost { note(.costlyBody, visit, nil, at: cost.origin) }
      if visit.triggers.isEmpty {
        guard let input = unequalInputs(of: visit).first, let hazard = hazard(of: input) else {
          continue
        }
        note(hazard, visit, input.field)
      } else if visit.comparison?.isEqual != false {
        let unread = visit.triggers.compactMap { objectNotRead(by: visit, thatSent: $0) }
        guard unread.count == visit.triggers.count else { continue }
        note(.wholeObjectWaste, visit, observer(of: unread[0], in: visit))
      }
    }
    for visit in update.visits where visit.didRun && !visit.isNew && visit.commits.count == 1 {
      let primitives = visit.placements.count { $0.primitive != nil }
      if primitives >= Self.monolithicPrimitives { note(.monolithicBody, visit, nil) }
    }
    return found
  }

  private func hazard(of input: UnequalInput) -> Hazard? {
    switch input.kind {
    case .closure: interpreter.areSame(input.old, input.new) ? .closureWaste : nil
    case .rebuilt: .referenceWaste
    case .fresh: .freshValueWaste
    case .changed: nil
    }
  }
}
