import Foundation

/// Chooses the files of an app.
enum AppFiles {
  private static let skippedFolders: Set<Substring> = [
    "Pods", "Carthage", "DerivedData", "scan-findings",
  ]

  /// The Swift files under `paths`, less dependencies, tests and what a pattern excludes. A file
  /// that is named outright is left out only by a pattern.
  static func list(_ paths: [String], excluding patterns: [String]) throws -> [String] {
    guard !paths.isEmpty else { throw UsageError("give the folder of an app") }
    let all = try paths.flatMap { path -> [String] in
      guard Files.isFolder(path) else { return try Files.scenarios(in: [path]) }
      return Files.scenarios(under: path).filter { isAppSource($0.dropFirst(path.count)) }
    }
    var seen: Set<String> = []
    let kept = all.filter { path in
      !patterns.contains { matches(path, $0) }
        && seen.insert(Files.resolved(path).path).inserted
    }
    guard !kept.isEmpty else {
      throw UsageError(
        "there is no .swift file to scan in \(paths.map { "'\($0)'" }.joined(separator: " or "))")
    }
    return kept
  }

  /// A file's path from the folder that was named for it, or its name if it was named itself.
  static func name(of path: String, under roots: [String]) -> String {
    let root = roots.map { Files.join($0, "") }.first(where: path.hasPrefix)
    return String(root.map { path.dropFirst($0.count) } ?? path.split(separator: "/").last ?? "")
  }

  /// The path that git and GitHub expect: from the current folder, or failing that from the one that was named.
  static func portablePath(of path: String, under roots: [String]) -> String {
    let (here, file) = (Files.resolved(".").pathComponents, Files.resolved(path).pathComponents)
    return file.starts(with: here)
      ? file.dropFirst(here.count).joined(separator: "/") : name(of: path, under: roots)
  }

  private static func isAppSource(_ relative: Substring) -> Bool {
    let parts = relative.split(separator: "/")
    return parts.last != "Package.swift"
      && !parts.contains {
        skippedFolders.contains($0) || $0.hasSuffix("Tests") || $0.hasSuffix("Tests.swift")
      }
  }

  /// A pattern may match any run of a path's parts, so that `Generated` and `*.pb.swift` both work.
  private static func matches(_ path: String, _ pattern: String) -> Bool {
    let bare = pattern.trimmingCharacters(in: ["/"])
    return ["*/\(bare)", "*/\(bare)/*"].contains(where: { (glob: String) in
      fnmatch(glob, "/" + path, 0) == 0
    })
  }
}
