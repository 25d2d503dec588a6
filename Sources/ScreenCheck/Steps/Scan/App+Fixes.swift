import DiffModel

/// A remedy for an app's finding, as its text needs it.
package struct AppRemedy: Codable {
  /// The summary of the fix, if there is one.
  package let fix: String?
  package let advice: String?
  /// Nil with no fix, and for one that could not be carried over to the app's text.
  package let edits: [TextEdit]?
  /// The edits that add imports. Several fixes may need the same one.
  package let imports: [TextEdit]
}

// What the prover needs of an app, which is too large to check again and is not all understood.
extension App {
  /// A search for what a cure breaks costs as much as a scan of its views, and a real app has dozens of
  /// findings. So all views are searched again only in a source of at most this many declarations, and
  /// a cure that saves runs is sought only for a view that needs no more than that.
  private static let fewDeclarations: Int = 20

  private var isSmall: Bool { source.declarations.count <= Self.fewDeclarations }

  package func remedy(for finding: Finding<AppRoute>) -> AppRemedy {
    let isDear =
      [.fewerRuns, .fewerComparisons].contains(finding.problem.rule.cure)
      && dependencies.declarations(neededAt: [finding.route.setting.view]).count
        > Self.fewDeclarations
    return carriedOver(isDear ? Remedy() : Prover(self).remedy(for: finding))
  }

  func carriedOver(_ remedy: Remedy) -> AppRemedy {
    let proposal = remedy.fix?.proposal
    return AppRemedy(
      fix: proposal?.summary, advice: remedy.advice,
      edits: proposal.flatMap { source.edits(making: changes(in: $0)) },
      imports: proposal.map(missingImports)?.map(source.edit) ?? [])
  }

  /// The declarations that differ, by their indices.
  private func changes(in proposal: Proposal) -> [Int: Declaration] {
    let changed = source.declarations.indices.filter {
      source.declarations[$0] != proposal.declarations[$0]
    }
    return Dictionary(uniqueKeysWithValues: changed.map { ($0, proposal.declarations[$0]) })
  }

  func replacing(_ declarations: [Declaration]) -> App? {
    declarationsRechecked += declarations.count
    return try? with(declarations)
  }

  func declarations(neededBy routes: [AppRoute]) -> [Int]? {
    guard !isSmall else { return nil }
    let needed = dependencies.declarations(neededAt: routes.map(\.setting.view))
    return needed.count < source.declarations.count / 2 ? needed : nil
  }

  func search(_ changed: App, near finding: Finding<AppRoute>, after proposal: Proposal) -> [Lead<
    AppRoute
  >]? {
    // A cure for what is out of date only adds runs, which can at worst uncover another cause.
    guard isSmall || !finding.problem.isOutOfDate else { return [] }
    // A value that a closure captures may change only after more steps than a scan takes.
    let hidesChanges = proposal.leavesOut != .nothing
    guard let view = changed.view(at: finding.route.setting.view),
      !hidesChanges || !changed.holdsCapturedValues(finding)
    else { return nil }
    let (place, declarations) = (view.origin.position, changed.source.declarations)
    if let known = searchesAfterFixes.first(where: {
      $0.view == place && $0.declarations == declarations
    }) {
      return known.leads
    }
    let leads = search(changed, from: view, hidingChanges: hidesChanges)
    searchesAfterFixes.append((place, declarations, leads))
    return leads
  }

  private func search(_ changed: App, from view: TypeInfo, hidingChanges: Bool) -> [Lead<AppRoute>]?
  {
    let search = changed.explore(view)
    // What a hole does is not known, so nor is what hiding a change would do to it.
    guard search.failure == nil, !hidingChanges || search.holes.isEmpty else { return nil }
    let others = isSmall ? changed.views.filter { $0 !== view } : []
    let clues = search.clues + others.flatMap { changed.explore($0).clues }
    return clues.filter { !$0.problem.isWaste }.compactMap(changed.lead)
  }

  /// Whether the view that suffers is given a closure over more than `self`.
  private func holdsCapturedValues(_ finding: Finding<AppRoute>) -> Bool {
    let views = replay(finding.route)?.simulation.screen.allViews ?? []
    let inputs = views.filter { program.types[$0.type].name == finding.problem.view }.flatMap(
      \.value.fields)
    return inputs.compactMap(\.asClosure).flatMap { program.functions[$0.function].captures }
      .contains { $0.name != "self" }
  }

  func obstacle(to proposal: Proposal, making effects: [Vetting.Change]) -> String? {
    proposal.obstacleInApp
      ?? obstacleInOtherBuilds(to: proposal, effects, in: changes(in: proposal).keys.sorted())
      ?? proposal.apis.compactMap { obstacleOnOlderSystems(to: $0) ?? obstacleInNames(to: $0) }
      .first
      ?? obstacleToImports(missingImports(for: proposal).map(\.module))
  }

  private func obstacleInOtherBuilds(
    to proposal: Proposal, _ effects: [Vetting.Change], in indices: [Int]
  ) -> String? {
    var sensitive = proposal.sensitiveWords
    for effect in effects {
      switch effect {
      case .becomesObservable: sensitive += ["var"]
      case .rewraps(let field, _, _): sensitive += ["", "$", "_"].map { $0 + field.name }
      case .altersEquality: break
      }
    }
    guard !sensitive.isEmpty,
      indices.contains(where: {
        !source.wordsOfOtherBuilds(inDeclaration: $0).isDisjoint(with: sensitive)
      })
    else { return nil }
    return "it also touches code behind an #if, on which it was not tried"
  }

  private func obstacleOnOlderSystems(to api: API) -> String? {
    // Today's Xcode builds for nothing older than this.
    let floor = SystemRelease(iOS: 15)
    if let oldestSystem {
      return oldestSystem < api.since
        ? "\(api.title) needs \(api.since), and the app supports older systems" : nil
    }
    guard api.since > floor, api.since > shownSystem ?? floor else { return nil }
    return "\(api.title) needs \(api.since), and no project file says that the app does"
  }

  private func obstacleInNames(to api: API) -> String? {
    api.names.first { program.type(named: $0) != nil }.map {
      "the app's own \($0) would hide the one that \(api.title) needs"
    }
  }

  private func missingImports(for proposal: Proposal) -> [(module: String, file: Int)] {
    let files = changes(in: proposal).values.map { Int($0.origin.file) }.uniqued.sorted()
    return proposal.apis.filter { !$0.modules.isEmpty }.flatMap { api in
      files.filter { file in
        !source.imports[file].contains { api.modules.contains($0.module) }
          && source.files[file].words.isDisjoint(with: api.names)
      }.map { (api.modules[0], $0) }
    }
  }

  /// Swift refuses a plain `import` of a module that another file gives an access level.
  private func obstacleToImports(_ modules: [String]) -> String? {
    guard !modules.isEmpty else { return nil }
    return source.imports.joined().first { $0.hasAccessLevel && modules.contains($0.module) }.map {
      "the file has to import \($0.module), with the access level that suits the app"
    }
  }
}
