import DiffModel
import Foundation
import Generators
import ScreenCheck

/// Merges, thins out and counts a corpus. A file that cannot be read is reported and left alone.
struct CorpusKeeper {
  struct Statistics: Encodable {
    let name: String
    let files: Int
    let views: Int
    let steps: Int
  }

  let corpus: CorpusFolder
  private(set) var sawBadFile: Bool = false

  init(_ corpus: CorpusFolder) {
    self.corpus = corpus
  }

  private mutating func read(under folder: String) -> [(path: String, program: Program)] {
    Files.scenarios(under: folder).compactMap { path in
      do { return (path, try Files.program(at: path)) } catch {
        Console.note("\(error)")
        sawBadFile = true
        return nil
      }
    }
  }

  /// Returns the paths written.
  mutating func merge(_ folders: [String]) throws -> [String] {
    var known = Set(
      read(under: corpus.failures).map { $0.program.scenario.fingerprint })
    var written: [String] = []
    func copy(_ program: Program, to path: String) throws {
      // The text and not the printed scenario, so that comments come along.
      try Files.write(
        program.scenario.file?.lines.joined(separator: "\n") ?? program.scenario.source, to: path)
      if !written.contains(path) { written.append(path) }
    }
    for other in folders.map(CorpusFolder.init) {
      for (_, program) in read(under: other.failures)
      where known.insert(program.scenario.fingerprint).inserted {
        try copy(program, to: corpus.path(ofFailure: program.scenario))
      }
      for (_, program) in read(under: other.hazards) {
        guard let hazard = Hazard(rawValue: program.scenario.header.hazard?.text ?? "") else {
          continue
        }
        let path = corpus.path(of: hazard)
        let isBetter = (try? Files.program(at: path)).map {
          hazard.prefers(program.scenario, to: $0.scenario)
        }
        if isBetter ?? !FileManager.default.fileExists(atPath: path) { try copy(program, to: path) }
      }
    }
    return written
  }

  /// Returns the paths removed.
  ///
  /// Failures that still violate one invariant on one engine are the same failure. One that passes
  /// now guards a fix of its own, so only an exact copy of it goes.
  mutating func minimize() throws -> [String] {
    var seen: Set<String> = []
    var removed: [String] = []
    for (path, program) in read(under: corpus.failures).sorted(by: {
      $0.program.scenario.isSmaller(than: $1.program.scenario)
    }) {
      let header = program.scenario.header
      let fault = Fault.planted.first { $0.name == header.fault?.text }
      let invariant = Invariant.all.first { $0.name == header.invariant?.text }
      let stillFails =
        invariant.flatMap {
          Violation(of: $0, in: Trial(program, fault: fault), profiles: program.scenario.profiles)
        } != nil
      let key =
        stillFails
        ? program.scenario.family : program.scenario.fingerprint
      guard !seen.insert(key).inserted else { continue }
      try Files.remove(path)
      removed.append(path)
    }
    return removed.sorted()
  }

  mutating func statistics() -> [Statistics] {
    let prefix = Files.join(corpus.path, "").count
    let groups = Dictionary(grouping: read(under: corpus.path)) { file in
      let parts = file.path.dropFirst(prefix).split(separator: "/")
      return parts.count > 1 ? String(parts[0]) : "."
    }
    return groups.sorted { $0.key < $1.key }.map { name, files in
      let scenarios = files.map(\.program.scenario)
      return Statistics(
        name: name, files: files.count, views: scenarios.reduce(0) { $0 + $1.viewNames.count },
        steps: scenarios.reduce(0) { $0 + $1.steps.count })
    }
  }
}
