import DiffModel
import Foundation
import Generators
import ScreenCheck

/// What a scan is of. Each worker reads the app for itself from this.
struct ScanSettings: Codable {
  /// The paths that were given, in order, less what is left out.
  let paths: [String]
  /// Nil to go by the imports.
  let platform: BuildConditions.Platform?
  let flags: [String]
  let profile: String
  let seed: UInt64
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
    /// False for an `App`, a `Scene` or the like, which is run only for the views that it builds.
    let isListed: Bool
  }

  let platform: BuildConditions.Platform
  let unread: [Unread]
  let views: [View]
  let suppressions: [Suppression]
  /// It changes whenever the text of any file does.
  let digest: UInt64
}

extension ScanSettings {
  /// Reads the files. One that cannot be read as text stands as an empty one, and is reported.
  func read() throws -> (app: App, survey: Survey) {
    var unread: [Survey.Unread] = []
    let files = paths.map { path in
      do {
        return try SourceFile(name: path, data: try Files.read(path))
      } catch {
        let placed = error as? ScenarioError
        unread.append(
          .init(
            path: path, line: placed?.line ?? 1, column: placed?.column ?? 1,
            message: placed?.message ?? "\(error)"))
        return SourceFile(name: path, text: "")
      }
    }
    let platform = platform ?? BuildConditions.Platform(importedBy: files)
    let source = try AppSource(files, conditions: BuildConditions(platform: platform, flags: flags))
    let app = try App(source, profile: try Catalog.profile(profile), seed: seed)
    unread += source.unread.map { diagnostic in
      let place = diagnostic.origin.position
      return Survey.Unread(
        path: paths[place.file], line: place.line, column: place.column, message: diagnostic.message
      )
    }
    let views = app.views.map {
      Survey.View(name: $0.name, position: $0.origin.position, isListed: $0.role != .container)
    }
    let survey = Survey(
      platform: platform, unread: unread, views: views, suppressions: Suppression.all(in: files),
      digest: StableHash(files.flatMap { [$0.name] + $0.lines }.joined(separator: "\n")).value)
    return (app, survey)
  }
}
