import DiffModel

// The views that wrap one of the platform's.
extension Invariant {
  static let representableUpdatesLikeABody: Invariant = Invariant(
    name: "representable-updates-like-a-body",
    claim: "A representable is updated exactly when a body would run, and is made once.",
    profiles: .allButEager,
    aim: Aim(with: .representables, without: [.partialEquality, .untracked])
  ) { exam in
    exam.forEachView { view, frame in
      guard view.isKnown, view.type.role == .representable,
        view.isOffered == .yes || view.runs == .yes
      else { return }
      if view.runs == .yes { exam.expectRun(of: view, in: frame, since: "a body would have") }
      if view.runs == .no { exam.expectSkip(of: view, in: frame, since: "a body would not have") }
      exam.expect(
        view.shown?.state == view.shownBefore?.state, in: frame, "\(view.type.name) was made again")
    }
  }

  static let representablesDrawTheirSource: Invariant = Invariant(
    name: "representables-draw-their-source",
    claim:
      "A platform view and a coordinator hold what make and every update since have assigned; only update's reads subscribe.",
    aim: Aim(with: [.representables, .chains], without: [.frameworks, .transactions])
  ) { exam in
    guard exam.program.types.contains(where: { $0.role == .representable }) else { return }
    exam.readingSource { simulation in
      var readings: [Identity: PlatformReading] = [:]
      for frame in exam.transcript.frames {
        for live in frame.live where live.type.role == .representable && live.didRun {
          let earlier = live.before == nil ? nil : readings[live.view.identity]
          readings[live.view.identity] = try exam.checkDrawing(
            of: live, after: earlier, in: frame, simulation)
        }
      }
    }
  }
}

extension Examination {
  fileprivate func checkDrawing(
    of live: LiveView, after earlier: PlatformReading?, in frame: UpdateFacts,
    _ simulation: Simulation
  ) throws -> PlatformReading {
    let (view, name) = (live.view, live.type.name)
    var reading = try earlier ?? SourceReader(simulation, at: frame.heap).make(view.installed)
    let reader = SourceReader(simulation, at: frame.heap)
    try reader.update(view.installed, &reading)
    var agreement = Agreement(reader, heap: frame.heap, firstNewCell: .min)

    // The first thing in a drawing is the platform view itself.
    let drawn = view.placements.first?.primitive?.term?.arguments?.dropFirst() ?? []
    expect(
      try agreement.holds(reading.drawn.map(\.value), drawn.map { reader.meaning($0.value) }),
      in: frame, "\(name) does not draw what its make and its updates have assigned")

    let tracked = { (address: Address) in frame.heap[address].isTracked }
    expect(
      Set(reader.reads.map(\.address).filter(tracked))
        == Set(view.reads.map(\.address).filter(tracked)),
      in: frame, "\(name) does not depend on just what its update reads")

    let representables = simulation.interpreter.representables
    guard let type = live.type.coordinator, !type.hasMethodThatAssigns,
      let coordinator = representables.coordinator(of: live.type, state: view.state)
    else { return reading }
    for field in type.fields {
      guard let expected = reading.coordinator[field.name] else { continue }
      expect(
        try agreement.holds(expected, reader.stored(field, in: reader.meaning(coordinator))),
        in: frame, "\(name)'s coordinator does not hold the '\(field.name)' that it was given")
    }
    return reading
  }
}

extension TypeInfo {
  fileprivate var hasMethodThatAssigns: Bool {
    declarations.flatMap(\.members).contains { member in
      !member.isInitializer
        && member.function?.body.allSatisfy {
          if case .expression = $0.kind { true } else { false }
        }
          == false
    }
  }
}
