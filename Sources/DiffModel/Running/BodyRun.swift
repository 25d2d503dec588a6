/// One run of a body that somebody wrote, at its place in the tree of a step's runs.
package final class BodyRun {
  package let visit: Visit
  package let view: TypeInfo
  /// The runs that are nearest under it. There may be skipped views in between.
  package fileprivate(set) var children: [BodyRun] = []
  package fileprivate(set) var isAtTop: Bool = true
  /// The runs of the views that show what this body built: a link, a modifier, a `Card { … }`.
  fileprivate(set) var hosts: [Visit] = []
  /// What it built, but for what is shown by a host that somebody wrote.
  package fileprivate(set) var placements: [Placement]
  /// The same, the time before.
  fileprivate(set) var earlierPlacements: [Placement]

  fileprivate init(_ visit: Visit, of view: TypeInfo) {
    self.visit = visit
    self.view = view
    placements = visit.placements
    earlierPlacements = visit.earlierBody?.placements ?? []
  }
}

extension Simulation {
  /// Those of the latest step, parents first.
  package func bodyRuns() -> [BodyRun] {
    var runs: [BodyRun] = []
    var latest: [Identity: BodyRun] = [:]
    for visit in update.visitsWithContent where visit.didRun {
      let view = program.types[visit.type]
      let ancestors = sequence(first: visit.identity, next: identities.parent).dropFirst()
      if view.showsGivenContent, !visit.isNew {
        add(host: visit, toRunsOf: ancestors, in: latest)
      }
      guard view.isWritten else { continue }
      let run = BodyRun(visit, of: view)
      if let parent = ancestors.lazy.compactMap({ latest[$0] }).first {
        parent.children.append(run)
        run.isAtTop = false
      }
      latest[visit.identity] = run
      runs.append(run)
    }
    return runs
  }

  /// What a host shows may have been built by any view up to the first that is no host itself.
  private func add(
    host: Visit, toRunsOf ancestors: some Sequence<Identity>, in runs: [Identity: BodyRun]
  ) {
    for ancestor in ancestors {
      let type = program.types[identities.type(of: ancestor)]
      runs[ancestor]?.hosts.append(host)
      guard !type.showsGivenContent else { continue }
      if !program.types[host.type].isWritten {
        runs[ancestor]?.placements += host.placements
        runs[ancestor]?.earlierPlacements += host.earlierBody?.placements ?? []
      }
      return
    }
  }
}

extension TypeInfo {
  /// Whether it may show views that its caller has built.
  package var showsGivenContent: Bool {
    !isWritten || role == .modifier || fields.contains(where: \.type.mayGiveViews)
  }
}

extension ValueType {
  fileprivate var mayGiveViews: Bool {
    switch self {
    case .view, .parameter: true
    case .function(_, let result): result != .void
    default: false
    }
  }
}
