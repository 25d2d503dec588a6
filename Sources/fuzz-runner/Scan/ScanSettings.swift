import DiffModel
import Foundation
import Generators
import ScreenCheck

/// What a scan is of. Each worker reads the app for itself from this.
struct ScanSettings: Codable {
  /// The paths that were given, in order, less what is left out.
  let paths: [String]
  /// Nil to run each view as on a platform that has it.
  let platform: BuildConditions.Platform?
  let flags: [String]
  let profile: String
  let seed: UInt64
  let oldestSystem: SystemRelease?
}

/// What reading an app shows, before any view is run.
struct Survey: Codable {
  struct Unread: Codable {
    let path: String
    let line: Int
    let column: Int
    let message: String
  }

  struct View: Codable {
    let name: String
    let position: SourcePosition
    let platform: BuildConditions.Platform
    /// False for an `App`, a `Scene` or the like, which is run only for the views that it builds.
    let isListed: Bool
  }

  let platform: BuildConditions.Platform
  let unread: [Unread]
  let views: [View]
  let suppressions: [Suppression]
  /// The views that are declared inside a function.
  let localViews: [SourcePosition]
  /// The branches of an `#if` that no view is run with.
  let branchesLeftOut: [InactiveBranch]
  /// Those that the main platform does not take, whether or not another does.
  let inactiveBranches: [InactiveBranch]
  /// It changes whenever the text of any file does.
  let digest: UInt64
}

/// An app as one worker holds it.
struct OpenApp {
  let builds: AppBuilds
  private let files: [SourceFile]
  /// The files that could not be read as text. Each stands as an empty one.
  private let undecoded: [Survey.Unread]

  init(_ settings: ScanSettings) throws {
    var undecoded: [Survey.Unread] = []
    let files = settings.paths.map { path in
      do {
        return try Files.source(at: path)
      } catch {
        let placed = error as? ScenarioError
        undecoded.append(
          Survey.Unread(
            path: path, line: placed?.line ?? 1, column: placed?.column ?? 1,
            message: placed?.message ?? "\(error)"))
        return SourceFile(name: path, text: "")
      }
    }
    self.files = files
    self.undecoded = undecoded
    let profile = try Catalog.profile(settings.profile)
    builds = AppBuilds(files, platform: settings.platform) { platform in
      let conditions = BuildConditions(platform: platform, flags: settings.flags)
      let app = try App(
        try AppSource(files, conditions: conditions), profile: profile, seed: settings.seed)
      app.oldestSystem = settings.oldestSystem
      return app
    }
  }

  func survey() throws -> Survey {
    let views = try builds.views()
    let sources = try ([builds.mainPlatform] + views.map(\.platform)).uniqued.map {
      try builds.app(on: $0).source
    }
    var places: Set<SourcePosition> = []
    let unparsed = sources.flatMap(\.unread).filter { places.insert($0.origin.position).inserted }
    return Survey(
      platform: builds.mainPlatform,
      unread: undecoded
        + unparsed.map { diagnostic in
          let place = diagnostic.origin.position
          return Survey.Unread(
            path: files[place.file].name, line: place.line, column: place.column,
            message: diagnostic.message)
        },
      views: views.map { view in
        Survey.View(
          name: view.type.name, position: view.type.origin.position, platform: view.platform,
          isListed: view.type.role != .container)
      },
      suppressions: Suppression.all(in: files),
      localViews: try builds.app(on: builds.mainPlatform).localViews,
      branchesLeftOut: try builds.branchesLeftOut(running: views),
      inactiveBranches: sources[0].inactiveBranches,
      digest: StableHash(files.flatMap { [$0.name] + $0.lines }.joined(separator: "\n")).value)
  }
}
