import DiffModel
import Foundation
import Generators
import ScreenCheck

/// What `scan` and `cost` are both told: which source to read, and how to run it.
struct AppChoice {
  private typealias Option = Command.Option

  static let options: [Command.Option] = [
    Option("exclude", "GLOB", "Leave out the files or folders that match. May be repeated."),
    Option("view", "NAME", "Run only this view. May be repeated."),
    Option("platform", "NAME", "Read the app only as for ios, macos, watchos, tvos or visionos."),
    Option("D", "FLAG", "Take a flag as set in #if. May be repeated."),
    Option("profile", "NAME", "Whose rules to use (default: measured)."),
    Option("seed", "N", "Which values to generate (default: 1)."),
    Option("jobs", "N", "Worker processes (default: one a core)."),
  ]

  let files: AppFiles
  let settings: ScanSettings
  let jobs: Int
  /// The only views to run. Empty for all.
  let names: [String]

  init(_ arguments: Arguments) throws {
    files = try Self.appFiles(arguments)
    settings = ScanSettings(
      paths: files.paths, platform: try arguments.text("platform").map(Self.platform),
      flags: arguments.all("D"),
      profile: try Catalog.profile(try arguments.text("profile") ?? Profile.measured.name).name,
      isProfileChosen: arguments.has("profile"), seed: try arguments.seed() ?? 1,
      oldestSystem: ProjectFiles.oldestSystem(for: files))
    jobs = try arguments.count("jobs", in: 1...256) ?? ProcessInfo.processInfo.activeProcessorCount
    names = arguments.all("view")
  }

  private static func appFiles(_ arguments: Arguments) throws -> AppFiles {
    guard !arguments.operands.isEmpty else { throw UsageError("give the folder of an app") }
    let files = try AppFiles(arguments.operands, excluding: arguments.each("exclude"))
    for pattern in files.unusedPatterns {
      Console.warning(
        "--exclude \(pattern.shellQuoted.printable) matches nothing that would be read")
    }
    guard !files.paths.isEmpty else {
      let named = arguments.operands.map { "'\($0)'" }.joined(separator: " or ")
      let example = files.omissions.first.map { "; '\($0.path)' is left out, since \($0.reason)" }
      throw UsageError("there is no .swift file to scan in \(named)\(example ?? "")")
    }
    return files
  }

  private static func platform(_ name: String) throws -> BuildConditions.Platform {
    guard let platform = BuildConditions.Platform(rawValue: name.lowercased()) else {
      throw UsageError("--platform needs ios, macos, watchos, tvos or visionos, not '\(name)'")
    }
    return platform
  }

  func views(among views: [Survey.View]) throws -> [Survey.View] {
    func matches(_ view: Survey.View, _ name: String) -> Bool {
      view.name == name || view.name.hasSuffix("." + name)
    }
    for name in names where !views.contains(where: { matches($0, name) }) {
      throw UsageError(
        "there is no view named '\(name)'\(Spelling.hint(for: name, in: views.map(\.name)))")
    }
    return views.filter { view in names.isEmpty || names.contains { matches(view, $0) } }
  }
}
