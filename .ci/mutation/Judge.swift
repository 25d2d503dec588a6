import Foundation

/// Tries one mutant at a time on the scratch build.
struct Judge: Sendable {
  enum Verdict {
    /// With the invariant that caught it, and how long that took.
    case caught(by: String, seconds: Double)
    /// With a scenario whose trace it changes.
    case survived(shownBy: String)
    case unchanged
    case unreached
  }

  /// One job cannot use more processor time than this in as many seconds.
  private static let limit: Double = 10

  /// A campaign checks these only now and then, so a mutant of the scanner gets a campaign of each.
  private static let scannerInvariants: [String] = [
    "symptoms-follow-the-verdicts", "findings-follow-their-steps", "remedies-follow-their-trials",
  ]

  private let scratch: String
  private var reached: Set<Int> = []

  init(scratch: String) throws {
    self.scratch = scratch
    for isScanner in [false, true] {
      let words = try trace("record", mutant: -1, isScanner: isScanner).output.split(
        whereSeparator: \.isWhitespace)
      reached.formUnion(words.compactMap { Int($0) })
      guard try trace("compare", mutant: 0, isScanner: isScanner).isSame,
        try fuzz(0, for: Self.limit, isScanner: isScanner) == nil
      else { fatalError("the copy fails with no mutant switched on; see \(scratch)/runs/0") }
    }
  }

  func verdict(on mutation: Mutation) throws -> Verdict {
    let (mutant, isScanner) = (mutation.number, mutation.file.hasPrefix("ScreenCheck/"))
    guard reached.contains(mutant) else { return .unreached }
    // Most are caught at once, and then there is no need to ask whether they change anything.
    if let caught = try fuzz(mutant, for: 1, isScanner: isScanner) { return caught }
    let (isSame, output) = try trace("compare", mutant: mutant, isScanner: isScanner)
    if isSame { return .unchanged }
    return try fuzz(mutant, for: Self.limit, isScanner: isScanner)
      ?? .survived(
        shownBy: output.split(separator: "\n").first.map(String.init) ?? "a crash or a hang")
  }

  private func start(_ name: String, _ arguments: [String], mutant: Int, in folder: String) throws
    -> Process
  {
    try? FileManager.default.removeItem(atPath: folder)
    try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    try Data().write(to: URL(fileURLWithPath: "\(folder)/output"))
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "\(scratch)/.build/release/\(name)")
    process.arguments = arguments
    process.environment = ["MUTANT": "\(mutant)", "SWIFT_BACKTRACE": "enable=no"]
    process.standardOutput = FileHandle(forWritingAtPath: "\(folder)/output")
    process.standardError = FileHandle.nullDevice
    try process.run()
    return process
  }

  /// Waits until the process ends, the time is up or `isDone` says so, and returns the seconds taken.
  private func finish(
    _ process: Process, within seconds: Double, unless isDone: () -> Bool = { false }
  ) -> Double {
    let start = Date()
    while process.isRunning, !isDone(), Date().timeIntervalSince(start) < seconds {
      Thread.sleep(forTimeInterval: 0.02)
    }
    if process.isRunning { kill(process.processIdentifier, SIGKILL) }
    process.waitUntilExit()
    return Date().timeIntervalSince(start)
  }

  private func trace(_ mode: String, mutant: Int, isScanner: Bool) throws -> (
    isSame: Bool, output: String
  ) {
    let folder = "\(scratch)/runs/\(mutant)"
    let subject =
      isScanner ? ["findings", "\(scratch)/screens"] : ["runs", "\(scratch)/scenarios"]
    let process = try start("tracer", [mode] + subject, mutant: mutant, in: folder)
    _ = finish(process, within: mode == "record" ? 600 : 30)
    return (
      process.terminationStatus == 0,
      try String(contentsOfFile: "\(folder)/output", encoding: .utf8)
    )
  }

  private func fuzz(_ mutant: Int, for seconds: Double, isScanner: Bool) throws -> Verdict? {
    let invariants: [String?] = isScanner ? Self.scannerInvariants : [nil]
    for invariant in invariants {
      if let caught = try fuzz(mutant, for: seconds, checking: invariant) { return caught }
    }
    return nil
  }

  /// A failure is saved as soon as it is found, so the first file is the catch.
  private func fuzz(_ mutant: Int, for seconds: Double, checking invariant: String?) throws
    -> Verdict?
  {
    let folder = "\(scratch)/runs/\(mutant)"
    // An invariant of the scanner's may take twenty times as long, and a hang has to show within the limit.
    let timeout = invariant == nil ? "0.5s" : "0.1s"
    let options =
      ["run", "--seed", "1", "--jobs", "1", "--duration", "1h", "--timeout", timeout]
      + (invariant.map { ["--invariant", $0] } ?? [])
    let process = try start(
      "fuzz-runner", options + ["--corpus", folder, "--state", "\(folder)/state"], mutant: mutant,
      in: folder)
    func failure() -> String? {
      (try? FileManager.default.contentsOfDirectory(atPath: "\(folder)/failures"))?.first {
        $0.hasSuffix(".swift")
      }
    }
    let taken = finish(process, within: seconds) { failure() != nil }
    return failure().map { name in
      .caught(
        by: name.split(separator: "-").dropLast(name.contains("-unshrunk") ? 2 : 1).joined(
          separator: "-"), seconds: taken)
    }
  }
}
