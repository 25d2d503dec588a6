import DiffModel
import Foundation

/// The differences that a framework's author has accepted, from the file of `--known`.
struct KnownDifferences {
  /// `KIND`, `KIND in SCENARIO` or `KIND using FEATURE, …`.
  struct Entry {
    let text: String
    let line: Int
    /// Nil for `any`.
    fileprivate let kind: String?
    fileprivate var scenario: String?
    fileprivate var features: [Feature] = []
  }

  /// Silence and nonsense are no differences, so they cannot be accepted.
  private static let kinds: [String] =
    Disagreement.Kind.allCases.map(\.rawValue) + ["crash", "any"]

  private(set) var entries: [Entry] = []

  init() {}

  init(reading path: String) throws {
    let file = try SourceFile(name: path, data: try Files.read(path))
    for (index, line) in file.lines.enumerated() {
      let text = (" " + line).components(separatedBy: " #")[0].trimmingCharacters(in: .whitespaces)
      guard !text.isEmpty else { continue }
      do {
        entries.append(try Self.entry(text, line: index + 1))
      } catch let error as UsageError {
        let origin = Origin(line: Int32(index + 1), column: 1)
        throw ScenarioError(Diagnostic(error.description, at: origin), in: file)
      }
    }
  }

  private static func entry(_ text: String, line: Int) throws -> Entry {
    let words = text.split(maxSplits: 2, whereSeparator: \.isWhitespace).map {
      $0.trimmingCharacters(in: .whitespaces)
    }
    guard kinds.contains(words[0]) else {
      throw UsageError(
        "'\(words[0])' is no kind of difference; give \(kinds.joined(separator: ", "))")
    }
    var entry = Entry(text: text, line: line, kind: words[0] == "any" ? nil : words[0])
    switch (words.count, words.dropFirst().first) {
    case (1, _): break
    case (3, "in"): entry.scenario = words[2]
    case (3, "using"):
      entry.features = try words[2].split { $0 == "," || $0.isWhitespace }.map {
        try Feature(named: String($0))
      }
    default: throw UsageError("expected 'in SCENARIO' or 'using FEATURE' after '\(words[0])'")
    }
    return entry
  }

  /// The first entry that covers a case. `any` covers every disagreement, and no crash.
  func entry(for example: Conformance.Case, under profile: Profile) -> Entry? {
    entries.first { entry in
      switch example.verdict {
      case .disagrees(let found) where [nil, found.kind.rawValue].contains(entry.kind): break
      case .failed(let failure) where failure.kind == .crash && entry.kind == "crash": break
      default: return false
      }
      if let name = entry.scenario {
        return name == example.name || Files.areSame(name, example.name)
      }
      return Feature.those(among: entry.features, usedBy: example.program, under: profile).count
        == entry.features.count
    }
  }
}
