import DiffModel

/// A change to an app that has been seen to cure a finding.
package struct AppFix: Codable {
  package let summary: String
  /// Why it is only advice: it may not compile, or may change something else.
  package let obstacle: String?
  /// Nil for advice, and for a change that could not be carried over to the app's text.
  package let edits: [TextEdit]?
  /// The edits that add imports. Several fixes may need the same one.
  package var imports: [TextEdit] = []
}

// Fixes for an app. Each is made to a copy of the source, on which the finding's steps are taken again.
extension App {
  /// The least invasive change that cures every property of a finding and meets no obstacle, or
  /// else the first that cures it.
  package func fix(for finding: AppFinding) -> AppFix? {
    guard !finding.problem.isWaste || finding.problem.isOne(of: .costlyBody),
      let symptom = replay(finding.witness.route)?.symptom(of: finding.problem)
    else { return nil }
    let own = AppProposals(finding, symptom, program, source.declarations).all
    let shared = SourceFixes(symptom, index, source.declarations).all
    var advice: AppFix?
    for edit in finding.problem.isAboutEquality ? shared + own : own + shared {
      let changes = changes(in: edit)
      guard isCured(finding, by: changes) else { continue }
      guard let obstacle = obstacle(to: edit, changes) else {
        return AppFix(
          summary: edit.summary, obstacle: nil, edits: source.edits(making: changes),
          imports: missingImports(for: edit, changes).map(source.edit))
      }
      advice = advice ?? AppFix(summary: edit.summary, obstacle: obstacle, edits: nil)
    }
    return advice
  }

  /// The declarations that differ, by their indices.
  private func changes(in edit: SourceFixes.Edit) -> [Int: Declaration] {
    let changed = source.declarations.indices.filter {
      source.declarations[$0] != edit.declarations[$0]
    }
    return Dictionary(uniqueKeysWithValues: changed.map { ($0, edit.declarations[$0]) })
  }

  // MARK: The cure

  private func isCured(_ finding: AppFinding, by changes: [Int: Declaration]) -> Bool {
    let places = finding.observations.map(\.route.setting.view)
    var needed = dependencies.declarations(neededAt: places)
    var original = needed.count < source.declarations.count / 2 ? part(needed, with: [:]) : nil
    // The steps may rest on something that the view does not name.
    if original?.replay(finding.witness.route)?.symptom(of: finding.problem) == nil {
      (original, needed) = (self, Array(source.declarations.indices))
    }
    guard let original, let changed = part(needed, with: changes) else { return false }
    return finding.observations.allSatisfy { seen in
      guard let before = original.replay(seen.route) else { return true }
      return changed.replay(seen.route).map { Self.isCured(seen.problem, from: before, to: $0) }
        ?? false
    }
  }

  private func part(_ indices: [Int], with changes: [Int: Declaration]) -> App? {
    declarationsRechecked += indices.count
    return try? replacing(indices.map { changes[$0] ?? source.declarations[$0] })
  }

  private static func isCured(
    _ problem: Problem, from before: Route.Outcome, to after: Route.Outcome
  )
    -> Bool
  {
    let left = after.shown.symptoms.map(\.problem)
    guard after.run.interpreter.outside.holes.count <= before.run.interpreter.outside.holes.count,
      !left.contains(where: { $0.group == problem.group && $0.path == problem.path })
    else { return false }
    guard problem.isStaleness else { return after.shown.staleCount <= before.shown.staleCount }
    // Another `==` in front of this one is a finding of its own.
    return after.shown.staleCount < before.shown.staleCount
      || left.contains { $0.isStaleness && $0.position != problem.position }
  }

  // MARK: What else it would do

  private func obstacle(to edit: SourceFixes.Edit, _ changes: [Int: Declaration]) -> String? {
    let indices = changes.keys.sorted()
    let effects = vetting.changes(
      from: indices.map { source.declarations[$0] }, to: indices.compactMap { changes[$0] })
    return edit.obstacle ?? vetting.obstacle(to: effects)
      ?? obstacleInOtherBuilds(to: edit, effects, in: indices)
      ?? edit.api.flatMap { obstacleOnOlderSystems(to: $0) ?? obstacleInNames(to: $0) }
      ?? obstacleToImports(missingImports(for: edit, changes).map(\.module))
  }

  private func obstacleInOtherBuilds(
    to edit: SourceFixes.Edit, _ effects: [Vetting.Change], in indices: [Int]
  ) -> String? {
    var sensitive = edit.sensitiveWords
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

  private func missingImports(for edit: SourceFixes.Edit, _ changes: [Int: Declaration]) -> [(
    module: String, file: Int
  )] {
    guard let api = edit.api else { return [] }
    let files = changes.values.map { Int($0.origin.file) }.uniqued.sorted().filter { file in
      !api.modules.isEmpty && !source.imports[file].contains { api.modules.contains($0.module) }
        && source.files[file].words.isDisjoint(with: api.names)
    }
    return files.map { (api.modules[0], $0) }
  }

  /// Swift refuses a plain `import` of a module that another file gives an access level.
  private func obstacleToImports(_ modules: [String]) -> String? {
    guard !modules.isEmpty else { return nil }
    return source.imports.joined().first { $0.hasAccessLevel && modules.contains($0.module) }.map {
      "the file has to import \($0.module), with the access level that suits the app"
    }
  }
}
