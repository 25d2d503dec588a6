import Foundation

/// The real `fuzz-runner`, in a scratch folder of its own.
final class Runner {
  struct Outcome {
    let status: Int32
    let output: String
    let errors: String

    func json() throws -> [String: Any] {
      try JSONSerialization.jsonObject(with: Data(output.utf8)) as? [String: Any] ?? [:]
    }

    func list(_ key: String) throws -> [[String: Any]] { try json()[key] as? [[String: Any]] ?? [] }
  }

  struct Running {
    let process: Process
    fileprivate let output: URL
    fileprivate let errors: URL

    func send(_ signal: Int32) { kill(process.processIdentifier, signal) }

    func finish() async throws -> Outcome {
      while process.isRunning { try await Task.sleep(for: .milliseconds(10)) }
      return Outcome(
        status: process.terminationStatus, output: try String(contentsOf: output, encoding: .utf8),
        errors: try String(contentsOf: errors, encoding: .utf8))
    }
  }

  struct NeverHappened: Error {}

  let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent(
    "fuzz test \(UUID())")

  var environment: [String: String] = ProcessInfo.processInfo.environment

  private var started: [Process] = []

  /// It is built beside the tests.
  static var executable: URL {
    let bundle = Bundle(for: Runner.self).bundleURL
    return (bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle)
      .appendingPathComponent("fuzz-runner")
  }

  init() throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  }

  deinit {
    // A test that fails must not leave its campaign running.
    for process in started where process.isRunning { kill(process.processIdentifier, SIGKILL) }
    try? FileManager.default.removeItem(at: folder)
  }

  func start(_ arguments: [String], program: URL = Runner.executable) throws -> Running {
    let running = Running(
      process: Process(), output: folder.appendingPathComponent(".out-\(UUID())"),
      errors: folder.appendingPathComponent(".err-\(UUID())"))
    for file in [running.output, running.errors] { try Data().write(to: file) }
    running.process.executableURL = program
    running.process.arguments = arguments
    running.process.environment = environment
    running.process.currentDirectoryURL = folder
    running.process.standardOutput = try FileHandle(forWritingTo: running.output)
    running.process.standardError = try FileHandle(forWritingTo: running.errors)
    try running.process.run()
    started.append(running.process)
    return running
  }

  /// The words of `line` are split at spaces; `extra` ones are passed as they are.
  func start(_ line: String, _ extra: [String] = []) throws -> Running {
    try start(line.split(separator: " ").map(String.init) + extra)
  }

  @discardableResult
  func run(_ line: String, _ extra: String...) async throws -> Outcome {
    try await start(line, extra).finish()
  }

  /// The commands that `--help` lists.
  func commands() async throws -> [String] {
    let table = try await run("--help").output.components(separatedBy: "\n\n")[2]
    return table.split(separator: "\n").map { String($0.split(separator: " ")[0]) }
  }

  /// Runs a script, in which `$0` is the runner.
  func shell(_ script: String) async throws -> Outcome {
    try await start(["-c", script, Self.executable.path], program: URL(fileURLWithPath: "/bin/sh"))
      .finish()
  }

  func write(_ text: String, to name: String) throws {
    let file = folder.appendingPathComponent(name)
    try FileManager.default.createDirectory(
      at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try text.write(to: file, atomically: true, encoding: .utf8)
  }

  func read(_ name: String) throws -> String {
    try String(contentsOf: folder.appendingPathComponent(name), encoding: .utf8)
  }

  func files(in name: String, ending: String = ".swift") -> [String] {
    let names =
      (try? FileManager.default.contentsOfDirectory(
        atPath: folder.appendingPathComponent(name).path)) ?? []
    return names.filter { $0.hasSuffix(ending) }.sorted().map { "\(name)/\($0)" }
  }

  /// Waits for something that is bound to happen. The bound is only so that a bug cannot hang the suite.
  /// It blocks, since a suspended test resumes only after the queued ones, and its campaign would run all that time.
  func wait(until condition: () throws -> Bool) throws {
    for _ in 0..<12_000 {
      if try condition() { return }
      Thread.sleep(forTimeInterval: 0.01)
    }
    throw NeverHappened()
  }
}
