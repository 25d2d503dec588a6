import Foundation
import Generators

/// The supervisor gave up waiting, which says nothing about the case.
struct Abandoned: Error {}

/// The supervisor's end of one worker. It starts another whenever the last has broken down.
final class WorkerHandle<Work: Service> {
  /// How often a request is made while its workers are ended from outside, or do not start.
  private let attempts: Int = 5
  private let signalsFromOutside: Set<Int32> = [
    SIGKILL, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2,
  ]

  /// What each new worker is told first.
  private let setup: Work.Setup
  private let limits: CaseLimits
  private let isAbandoned: () -> Bool
  private var child: Platform.Child?
  private let encoder: JSONEncoder = JSONEncoder()
  private let decoder: JSONDecoder = JSONDecoder()

  init(_ setup: Work.Setup, limits: CaseLimits, isAbandoned: @escaping () -> Bool = { false }) {
    self.setup = setup
    self.limits = limits
    self.isAbandoned = isAbandoned
    // Writing to a worker that has just died must be an error, not the end of the supervisor.
    signal(SIGPIPE, SIG_IGN)
  }

  deinit { _ = child?.finish() }

  /// - Parameter seconds: The processor time that it may take, if not the limit for a case.
  /// - Throws: ``Breakdown``, ``Abandoned``, or an error if no worker can be started.
  func ask(_ request: Work.Request, within seconds: Double? = nil) throws -> Work.Response {
    var attempt = 1
    while true {
      var hasStarted = false
      do {
        if child == nil { try start() }
        hasStarted = true
        return try exchange(request, within: seconds ?? limits.seconds)
      } catch let breakdown as Breakdown where breakdown.isFromOutside || !hasStarted {
        attempt += 1
        if attempt <= attempts { continue }
        if breakdown.isFromOutside { throw breakdown }
        throw UsageError("cannot start a worker, which \(breakdown.cause)")
      }
    }
  }

  private func start() throws {
    // Swift's backtracer would catch a crash first, and take seconds over it. And a case frees
    // thousands of small blocks at once, so glibc does better if it may keep them all at hand.
    let environment = [
      "SWIFT_BACKTRACE": "enable=no", "GLIBC_TUNABLES": "glibc.malloc.tcache_count=4096",
    ]
    child = try Platform.spawn(
      Platform.executable.path, [Work.command], environment: environment)
    let _: String = try exchange(setup, within: max(60, limits.seconds))
  }

  private func exchange<Answer: Decodable>(_ content: some Codable, within seconds: Double) throws
    -> Answer
  {
    guard let worker = child else { throw Abandoned() }
    let order = Order(
      content: content, limits: CaseLimits(seconds: seconds, megabytes: limits.megabytes))
    Platform.writeAll(Array(try encoder.encode(order)) + [0x0A], to: worker.input)
    var line: [UInt8] = []
    // Counted in waits, not by the clock, so that a laptop's sleep or a Ctrl-Z is not a stall.
    var waited = 0.0
    while line.last != 0x0A {
      if let chunk = Platform.readSome(from: worker.output, within: 0.05) {
        guard !chunk.isEmpty else { throw end(worker) }
        line += chunk
        continue
      }
      waited += 0.05
      // A worker ends itself when its time is up, so one that takes far longer is not being run.
      let isStalled = waited >= (worker.isStopped ? limits.seconds : 60 * (seconds + 1))
      guard isStalled || isAbandoned() else { continue }
      child = nil
      _ = worker.finish()
      guard isStalled else { throw Abandoned() }
      throw Breakdown(kind: .hang, cause: "is stopped from outside", isFromOutside: true)
    }
    return try decoder.decode(Answer.self, from: Data(line))
  }

  /// Collects a worker that has closed its output, and says why it did.
  private func end(_ worker: Platform.Child) -> Breakdown {
    child = nil
    let output = String(
      decoding: Platform.readSome(from: worker.errors, within: 0.5) ?? [], as: UTF8.self)
    let (signal, code) = worker.finish()
    if signal == 0, code == Watchdog.outOfMemoryStatus {
      return Breakdown(kind: .memory, cause: "takes too much memory")
    }
    if signal == 0, code == Watchdog.outOfTimeStatus {
      return Breakdown(kind: .hang, cause: "does not finish in time")
    }
    let message = output.split(separator: "\n").compactMap { line in
      line.firstRange(of: "Fatal error: ").map { line[$0.upperBound...] }
    }.first
    let cause =
      message.map { String($0.prefix(200)) }
      ?? (signal == 0 ? "exit status \(code)" : "signal \(signal)")
    return Breakdown(
      kind: .trap, cause: "crashes: \(cause)",
      isFromOutside: message == nil && signalsFromOutside.contains(signal))
  }
}
