import DiffModel
import Generators

/// Where failures and hazards are kept. Nothing here ever writes to `rules` or `evidence`.
struct CorpusFolder {
  let path: String

  var failures: String { Files.join(path, "failures") }
  var hazards: String { Files.join(path, "hazards") }

  /// What a failure's file name starts with: the fault, if any, and the invariant.
  static func family(of scenario: Scenario) -> String {
    let parts = [scenario.header.fault?.text, scenario.header.invariant?.text ?? "failure"]
      .compactMap(\.self)
    // The words come from a file, and must not be able to name another folder.
    return String(
      parts.joined(separator: "--").map { $0.isASCII && ($0.isLetter || $0.isNumber) ? $0 : "-" })
  }

  /// The same for two scenarios that differ only in their titles, sources and seeds.
  static func fingerprint(of scenario: Scenario) -> String {
    var bare = scenario
    bare.header.title = nil
    bare.header.source = nil
    bare.header.seed = nil
    return StableHash(bare.source).value.hexDigits
  }

  func path(ofFailure scenario: Scenario) -> String {
    Files.join(
      failures, "\(Self.family(of: scenario))-\(Self.fingerprint(of: scenario).prefix(8)).swift")
  }

  func path(of hazard: Hazard) -> String { Files.join(hazards, "\(hazard.rawValue).swift") }

  /// The saved failures of the same family, smallest first.
  func failures(like scenario: Scenario) -> [(path: String, scenario: Scenario)] {
    let family = Self.family(of: scenario)
    return Files.scenarios(under: failures)
      .filter { $0.hasPrefix(Files.join(failures, family)) }
      .compactMap { path in (try? Files.program(at: path)).map { (path, $0.scenario) } }
      .filter { Self.family(of: $0.1) == family }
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
