import DiffModel
import Foundation

/// A folder in which a user keeps counterexamples.
struct SavedCases {
  let folder: URL

  /// Those of its Swift files, by name. There are none until the folder is made.
  ///
  /// - Throws: ``ScenarioError`` for a file that cannot be read, or whose steps cannot be taken.
  func programs() throws -> [(file: URL, program: Program)] {
    guard FileManager.default.fileExists(atPath: folder.path) else { return [] }
    let files = try FileManager.default.contentsOfDirectory(
      at: folder.resolvingSymlinksInPath(), includingPropertiesForKeys: nil,
      options: .skipsHiddenFiles)
    return try files.filter { $0.pathExtension == "swift" }.sorted { $0.path < $1.path }.map {
      ($0, try program(in: $0))
    }
  }

  private func program(in file: URL) throws -> Program {
    let program = try Program(reading: SourceFile(name: file.path, data: Data(contentsOf: file)))
    _ = try program.scenario.run(profile: program.scenario.profiles[0])
    return program
  }

  func save(_ scenario: Scenario, as name: String) throws -> URL {
    let file = folder.appendingPathComponent(name)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    try scenario.source.write(to: file, atomically: true, encoding: .utf8)
    return file
  }
}
