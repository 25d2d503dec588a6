import DiffModel
import Foundation

/// A shell command that compiles and runs a harness program.
struct ExternalEngine: Sendable {
  /// Why an engine gave no answer.
  struct Failure: Sendable {
    enum Kind: String {
      case compile = "failed to compile or start"
      case crash = "crashed"
      case hang = "hung"
      case silence = "printed nothing"
      case nonsense = "printed nonsense"
      case incomplete = "stopped early"
    }

    let kind: Kind
    let detail: String
  }

  /// The steps that it got through, and what kept it from the rest.
  struct Answer: Sendable {
    var frames: [StepOutcome] = []
    var failure: Failure?
  }

  private struct Line: Decodable {
    let harness: Int?
    let scenario: Int?
    let step: Int?
    let runs: [String: Int]?
    let screen: [String]?
    let error: String?
  }

  let command: String
  let harness: Harness
  let seconds: Double
  /// A scenario that any engine can run, to tell a broken engine from a scenario that breaks it.
  let trivial: ProbedScenario

  /// An answer for each scenario. One that breaks the engine does not take the others with it.
  func answers(for batch: [ProbedScenario]) throws -> [Answer] {
    var answers: [Answer] = []
    var isSound = false
    var pending = batch.isEmpty ? [] : [batch]
    while let part = pending.popLast() {
      let (complete, rest, hasStarted) = try run(part)
      answers += complete
      guard let rest else { continue }
      let remaining = Array(part.dropFirst(complete.count))
      if !isSound, complete.isEmpty, batch.count > 1, try run([trivial]).rest != nil {
        return answers
          + Array(repeating: Answer(failure: rest.failure), count: batch.count - answers.count)
      }
      isSound = true
      if hasStarted || remaining.count == 1 {
        answers.append(rest)
        if remaining.count > 1 { pending.append(Array(remaining.dropFirst())) }
      } else {
        pending += [
          Array(remaining[(remaining.count / 2)...]), Array(remaining[..<(remaining.count / 2)]),
        ]
      }
    }
    return answers
  }

  /// `rest` is for the first scenario that has no whole answer.
  private func run(_ batch: [ProbedScenario]) throws -> (
    complete: [Answer], rest: Answer?, hasStarted: Bool
  ) {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent("conform-\(UUID())")
      .path
    defer { try? FileManager.default.removeItem(atPath: folder) }
    let path = Files.join(folder, "main.swift")
    try Files.write(harness.program(batch), to: path)
    let script = ["'{}'", "\"{}\""].reduce(command) { $0.replacingOccurrences(of: $1, with: "{}") }
      .replacingOccurrences(of: "{}", with: path.shellQuoted)
    let result = try Shell.run(script, within: seconds)

    var (complete, current, hasStarted): ([Answer], Answer, Bool) = ([], Answer(), false)
    var nonsense: String?
    for text in result.output.split(separator: 0x0A) where !text.allSatisfy({ $0 <= 0x20 }) {
      let line = try? JSONDecoder().decode(Line.self, from: Data(text))
      if !hasStarted, line?.harness == Harness.format {
        hasStarted = true
        continue
      }
      guard hasStarted, complete.count < batch.count, let line,
        line.scenario == batch[complete.count].number,
        line.step == current.frames.count,
        (line.error != nil && line.step != 0) || (line.runs != nil && line.screen != nil)
      else {
        nonsense = Printer.quote(
          String(String(decoding: text.prefix(400), as: UTF8.self).prefix(100)))
        break
      }
      current.frames.append(
        StepOutcome(runs: line.runs ?? [:], screen: line.screen ?? [], error: line.error))
      if line.error != nil || current.frames.count == batch[complete.count].frames {
        complete.append(current)
        current = Answer()
      }
    }
    current.failure = failure(
      of: result, nonsense: nonsense, hasStarted: hasStarted,
      isComplete: complete.count == batch.count)
    guard complete.count == batch.count else { return (complete, current, hasStarted) }
    // What ends badly cannot be trusted, even if it printed everything first.
    return (complete.map { Answer(frames: $0.frames, failure: current.failure) }, nil, hasStarted)
  }

  private func failure(
    of result: Shell.Result, nonsense: String?, hasStarted: Bool, isComplete: Bool
  ) -> Failure? {
    let complaints = String(
      decoding: result.errors + (hasStarted ? [] : result.output), as: UTF8.self
    ).split(separator: "\n")
    let complaint = complaints.first { $0.contains("error: ") } ?? complaints.last
    let cause = complaint.map { line in
      ": "
        + Printer.quote(
          String(
            (line.firstRange(of: "error: ").map { line[$0.upperBound...] } ?? line).prefix(200)))
    }
    switch result.ending {
    case .timedOut: return Failure(kind: .hang, detail: "no end within \(seconds.asDuration)")
    case .flooded: return Failure(kind: .nonsense, detail: "more output than any run could need")
    case .signal(let number): return Failure(kind: .crash, detail: "signal \(number)\(cause ?? "")")
    case .status(let code) where code != 0:
      // A shell reports a child's signal as a status over 128.
      return Failure(
        kind: hasStarted || code > 128 ? .crash : .compile,
        detail: "exit status \(code)\(cause ?? "")")
    case .status:
      if let nonsense { return Failure(kind: .nonsense, detail: nonsense) }
      return isComplete
        ? nil
        : Failure(kind: hasStarted ? .incomplete : .silence, detail: "exit status 0\(cause ?? "")")
    }
  }
}
