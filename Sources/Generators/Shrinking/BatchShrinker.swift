import DiffModel

/// Shrinks a scenario when a test is slow but many can be made at once, as with a compiler.
///
/// Each round tries a batch of single edits. It then lays those that kept the failure over one
/// another, line by line, and the next round tries ever more of them together.
package struct BatchShrinker {
  private typealias Size = ScenarioShrinker.Size

  /// Lines of the text that an edit was made to, and what takes their place.
  private struct Hunk: Hashable {
    let range: Range<Int>
    let lines: [Substring]
  }

  private struct Candidate {
    let program: Program
    let size: Size
  }

  private let isRunnable: (Program) -> Bool
  private var best: Size
  private var scenario: Scenario
  private var tried: Set<String> = []
  /// Edits that lost the failure, by the lines that they took out and put in. They go to the back.
  private var losers: Set<[Substring]> = []

  /// - Parameters:
  ///   - isRunnable: A quick test that spares the slow one.
  ///   - keeps: For each program, whether it still shows what is wanted.
  package static func shrink(
    _ original: Scenario, batchSize: Int, rounds: Int = 30, isRunnable: @escaping (Program) -> Bool,
    keeps: ([Program]) throws -> [Bool]
  ) rethrows -> Scenario {
    let start = original.withExplicitRoot
    var shrinker = BatchShrinker(isRunnable: isRunnable, best: Size(start), scenario: start)
    var merged: [Candidate] = []
    for _ in 0..<rounds {
      let base = shrinker.best.text
      let singles = shrinker.singleEdits(count: max(1, batchSize - merged.count))
      let batch = merged + singles
      if batch.isEmpty { break }
      let verdicts = try keeps(batch.map(\.program))
      let kept = zip(batch, verdicts).filter(\.1).map(\.0).sorted { $0.size < $1.size }
      for (single, isKept) in zip(singles, verdicts.dropFirst(merged.count)) where !isKept {
        shrinker.losers.insert(Self.signature(from: base, to: single.size.text))
      }
      if let smallest = kept.first {
        (shrinker.best, shrinker.scenario) = (smallest.size, smallest.program.scenario)
      }
      merged = shrinker.merging(kept.map(\.size.text), over: base)
    }
    var implied = shrinker.scenario
    implied.header.root = nil
    let finishes = [Tidier.tidy(implied, includingProperties: true), implied, shrinker.scenario]
      .compactMap { try? Program($0) }.filter(isRunnable)
    return try zip(finishes, keeps(finishes)).first(where: \.1)?.0.scenario ?? shrinker.scenario
  }

  /// The largest cuts that have not been tried.
  private mutating func singleEdits(count: Int) -> [Candidate] {
    let edited = ScenarioShrinker.passes.flatMap { $0(scenario) }.map {
      $0().withoutUnreachableDeclarations
    }
    let ranked = edited.map { (scenario: $0, size: Size($0)) }.filter {
      $0.size < best && !tried.contains($0.size.text)
    }
    .map {
      (
        isLoser: losers.contains(Self.signature(from: best.text, to: $0.size.text)) ? 1 : 0,
        edit: $0
      )
    }
    .sorted { ($0.isLoser, $0.edit.size) < ($1.isLoser, $1.edit.size) }
    var batch: [Candidate] = []
    for (_, edit) in ranked where batch.count < count {
      if let candidate = candidate(edit.scenario) { batch.append(candidate) }
    }
    return batch
  }

  private mutating func candidate(_ edited: Scenario) -> Candidate? {
    let size = Size(edited)
    guard size < best, tried.insert(size.text).inserted,
      edited.ignoredParameters <= scenario.ignoredParameters,
      let program = try? Program(edited), program.warnings.isEmpty, isRunnable(program)
    else { return nil }
    return Candidate(program: program, size: size)
  }

  /// The first edit with the second, then with the third as well, and so on, where they go together.
  private mutating func merging(_ texts: [String], over base: String) -> [Candidate] {
    let lines = Self.lines(of: base)
    var (hunks, merged): ([Hunk], [Candidate]) = ([], [])
    for (index, text) in texts.enumerated() {
      let new = Self.hunks(from: lines, to: Self.lines(of: text)).filter { !hunks.contains($0) }
      guard !new.contains(where: { hunk in hunks.contains { $0.range.overlaps(hunk.range) } })
      else { continue }
      var result = lines
      let all = (hunks + new).sorted {
        ($0.range.lowerBound, $0.range.upperBound) > ($1.range.lowerBound, $1.range.upperBound)
      }
      for hunk in all where hunk.range.upperBound <= result.count {
        result.replaceSubrange(hunk.range, with: hunk.lines)
      }
      if index > 0 {
        guard let read = try? Scenario(source: result.joined(separator: "\n")),
          let candidate = candidate(read.withoutUnreachableDeclarations)
        else { continue }
        merged.append(candidate)
      }
      hunks += new
    }
    // Doubling covers any number of them in a few tests.
    return merged.enumerated().filter {
      ($0.offset + 1).nonzeroBitCount == 1 || $0.offset == merged.count - 1
    }.map(\.element)
  }

  private static func lines(of text: String) -> [Substring] { text.split(separator: "\n") }

  private static func signature(from old: String, to new: String) -> [Substring] {
    let before = lines(of: old)
    return hunks(from: before, to: lines(of: new)).flatMap { before[$0.range] + [""] + $0.lines }
  }

  private static func hunks(from old: [Substring], to new: [Substring]) -> [Hunk] {
    old.hunks(to: new).map { Hunk(range: $0.old, lines: Array(new[$0.new])) }
  }
}
