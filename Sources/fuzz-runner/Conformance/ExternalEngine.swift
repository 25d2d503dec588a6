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

  /// What came of one run of the command.
  private struct Attempt {
    var complete: [Answer] = []
    /// For the first scenario that has no whole answer.
    var rest: Answer?
    var hasStarted: Bool = false
    /// The scenarios that the compiler has complained of, by their numbers.
    var refused: [Int: Failure] = [:]
  }

  /// An answer for each scenario. One that breaks the engine does not take the others with it.
  func answers(for batch: [ProbedScenario]) throws -> [Answer] {
    var answers: [Int: Answer] = [:]
    var isSound = false
    var pending = [batch]
    while let part = pending.popLast() {
      guard !part.isEmpty else { continue }
      let attempt = try run(part)
      for (scenario, answer) in zip(part, attempt.complete) { answers[scenario.number] = answer }
      guard let rest = attempt.rest else { continue }
      let remaining = Array(part.dropFirst(attempt.complete.count))
      guard attempt.refused.isEmpty else {
        for (number, failure) in attempt.refused { answers[number] = Answer(failure: failure) }
        pending.append(remaining.filter { attempt.refused[$0.number] == nil })
        continue
      }
      if !isSound, attempt.complete.isEmpty, batch.count > 1, try run([trivial]).rest != nil {
        return batch.map { answers[$0.number] ?? Answer(failure: rest.failure) }
      }
      isSound = true
      if attempt.hasStarted || remaining.count == 1 {
        answers[remaining[0].number] = rest
        pending.append(Array(remaining.dropFirst()))
      } else {
        pending += [
          Array(remaining[(remaining.count / 2)...]), Array(remaining[..<(remaining.count / 2)]),
        ]
      }
    }
    return batch.compactMap { answers[$0.number] }
  }

  private func run(_ batch: [ProbedScenario]) throws -> Attempt {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent("conform-\(UUID())")
      .path
    defer { try? FileManager.default.removeItem(atPath: folder) }
    let (path, program) = (Files.join(folder, "main.swift"), harness.program(batch))
    try Files.write(program.text, to: path)
    let script = ["'{}'", "\"{}\""].reduce(command) { $0.replacingOccurrences(of: $1, with: "{}") }
      .replacingOccurrences(of: "{}", with: path.shellQuoted)
    let result = try Shell.run(script, within: seconds)
    var attempt = read(result, answering: batch)
    guard attempt.rest?.failure?.kind == .compile else { return attempt }
    for error in CompileError.all(
      in: String(decoding: result.errors + result.output, as: UTF8.self))
    {
      guard let index = program.lines.firstIndex(where: { $0.contains(error.line) }),
        attempt.refused[batch[index].number] == nil
      else { continue }
      attempt.refused[batch[index].number] = Failure(
        kind: .compile, detail: Printer.quote(String(error.message.prefix(200))))
    }
    return attempt
  }

  /// A line that is not the harness's is the framework's own log, and is passed over.
  private func read(_ result: Shell.Result, answering batch: [ProbedScenario]) -> Attempt {
    func excerpt(_ text: ArraySlice<UInt8>) -> String {
      Printer.quote(String(String(decoding: text.prefix(400), as: UTF8.self).prefix(100)))
    }
    var (attempt, current) = (Attempt(), Answer())
    let texts = result.output.split(separator: 0x0A).filter { !$0.allSatisfy { $0 <= 0x20 } }
    var nonsense: String?
    for text in texts {
      guard let line = try? JSONDecoder().decode(Line.self, from: Data(text)),
        line.harness != nil || line.scenario != nil
      else { continue }
      if !attempt.hasStarted, line.harness == Harness.format {
        attempt.hasStarted = true
        continue
      }
      guard attempt.hasStarted, let scenario = batch.dropFirst(attempt.complete.count).first,
        line.scenario == scenario.number, line.step == current.frames.count,
        (line.error != nil && line.step != 0) || (line.runs != nil && line.screen != nil)
      else {
        nonsense = excerpt(text)
        break
      }
      current.frames.append(
        StepOutcome(runs: line.runs ?? [:], screen: line.screen ?? [], error: line.error))
      if line.error != nil || current.frames.count == scenario.frames {
        attempt.complete.append(current)
        current = Answer()
      }
    }
    let isComplete = attempt.complete.count == batch.count
    current.failure = failure(
      of: result, nonsense: nonsense ?? (attempt.hasStarted ? nil : texts.first.map(excerpt)),
      hasStarted: attempt.hasStarted, isComplete: isComplete)
    guard isComplete else {
      attempt.rest = current
      return attempt
    }
    // What ends badly cannot be trusted, even if it printed everything first.
    attempt.complete = attempt.complete.map { Answer(frames: $0.frames, failure: current.failure) }
    return attempt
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
