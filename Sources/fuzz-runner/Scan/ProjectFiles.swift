import Foundation
import ScreenCheck

/// The files that say which systems an app is built for.
enum ProjectFiles {
  static func isProject(_ name: String) -> Bool {
    ["Package.swift", "Project.swift", "project.yml"].contains(name) || name.hasSuffix(".xcodeproj")
      || name.hasSuffix(".xcconfig")
  }

  /// The oldest that any of them names: those among the app's files, and the nearest above them.
  static func oldestSystem(for files: AppFiles) -> SystemRelease? {
    let above = files.repository.roots.flatMap { nearest(above: $0, in: files.repository) }
    return (files.projects + above).compactMap { project in
      let path = Files.isFolder(project) ? Files.join(project, "project.pbxproj") : project
      let text = (try? Files.read(path, limit: 1 << 26)).map { String(decoding: $0, as: UTF8.self) }
      return text.flatMap(SystemRelease.init(oldestTargetIn:))
    }.min()
  }

  /// A project is mostly beside its source, so outside a repository one folder up is looked at too.
  private static func nearest(above root: String, in repository: Repository) -> [String] {
    let depth = repository.top(of: root).pathComponents.count
    let folders = Files.resolved(root).withAncestors.dropFirst()
    let within = folders.prefix(1) + folders.dropFirst().filter { $0.pathComponents.count >= depth }
    return within.lazy.map { folder in
      ((try? Files.names(in: folder.path)) ?? []).filter(isProject).map {
        Files.join(folder.path, $0)
      }
    }.first { !$0.isEmpty } ?? []
  }
}
