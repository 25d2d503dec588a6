import DiffModel
import Generators

/// Where failures and hazards are kept. Nothing here ever writes to `rules` or `evidence`.
struct CorpusFolder {
  let path: String

  var failures: String { Files.join(path, "failures") }
  var hazards: String { Files.join(path, "hazards") }

  func path(ofFailure scenario: Scenario) -> String { Files.join(failures, scenario.fileName) }

  func path(of hazard: Hazard) -> String { Files.join(hazards, "\(hazard.rawValue).swift") }

  /// The saved failures of the same family, smallest first.
  func failures(like scenario: Scenario) -> [(path: String, scenario: Scenario)] {
    let family = scenario.family
    return Files.scenarios(under: failures)
      .filter { $0.hasPrefix(Files.join(failures, family)) }
      .compactMap { path in (try? Files.program(at: path)).map { (path, $0.scenario) } }
      .filter { $0.1.family == family }
      .sorted { $0.1.isSmaller(than: $1.1) }
  }
}

extension Hazard {
  /// A witness that teaches the hazard comes before one that does not, and then the smaller.
  func prefers(_ witness: Scenario, to other: Scenario) -> Bool {
    let teaches = [witness, other].map { scenario in
      (try? Program(scenario)).map { isTaught(by: $0, under: scenario.profiles[0]) } == true
    }
    return teaches[0] == teaches[1] ? witness.isSmaller(than: other) : teaches[0]
  }
}

extension Scenario {
  /// A `==` that is written out counts as smaller than the macro: it is there to be read.
  func isSmaller(than other: Scenario) -> Bool {
    func size(_ scenario: Scenario) -> (Int, Int, Int, Int) {
      var bare = scenario.withoutExpectations
      bare.header = Header()
      return (
        bare.viewNames.count, bare.steps.count, bare.usesMacro ? 1 : 0, bare.source.utf8.count
      )
    }
    return size(self) < size(other)
  }
}
