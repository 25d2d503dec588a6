import Foundation

/// Ends a worker that outgrows its limits or outlives its supervisor, even in the middle of a hang.
final class Watchdog: @unchecked Sendable {
  static let outOfMemoryStatus: Int32 = 86
  static let outOfTimeStatus: Int32 = 87

  private let lock: NSLock = NSLock()
  /// In the process's own processor time.
  private var deadline: Double = .infinity
  private var megabytes: Int = .max

  /// - Parameter limits: Nil while the worker only waits.
  func allow(_ limits: CaseLimits?) {
    lock.withLock {
      deadline = Platform.processorSeconds + (limits?.seconds ?? .infinity)
      megabytes = limits?.megabytes ?? megabytes
    }
  }

  func start() {
    let supervisor = getppid()
    Thread.detachNewThread { [self] in
      while getppid() == supervisor {
        if lock.withLock({ Platform.peakMemory >> 20 > megabytes }) {
          _exit(Self.outOfMemoryStatus)
        }
        if lock.withLock({ Platform.processorSeconds > deadline }) { _exit(Self.outOfTimeStatus) }
        Thread.sleep(forTimeInterval: 0.05)
      }
      _exit(0)
    }
  }
}
