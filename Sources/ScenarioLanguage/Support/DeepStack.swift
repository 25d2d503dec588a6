import Foundation

/// Runs `work` on a stack deep enough for any scenario within ``Limits``.
///
/// Reading, checking and running are recursive, and a test runner's threads may have as little as
/// 512 KiB. The stack is only reserved: pages that are never reached cost nothing.
package func withDeepStack<Output>(_ work: () throws -> Output) rethrows -> Output {
  if DeepThread.isCurrent { return try work() }
  return try hop(work) { throw $0 }
}

/// Runs `work` where it is, and lets it treat this stack as deep. For input known to be shallow.
package func withCurrentStackAsDeep<Output>(_ work: () throws -> Output) rethrows -> Output {
  let wasDeep = DeepThread.isCurrent
  DeepThread.isCurrent = true
  defer { DeepThread.isCurrent = wasDeep }
  return try work()
}

private func hop<Output>(
  _ work: () throws -> Output, rethrow: (any Error) throws -> Output
) rethrows -> Output {
  var result: Result<Output, any Error>?
  withoutActuallyEscaping(work) { work in
    DeepThread { result = Result(catching: work) }.runToCompletion()
  }
  switch result! {
  case .success(let output): return output
  case .failure(let error): return try rethrow(error)
  }
}

private final class DeepThread: @unchecked Sendable {
  private static let marker: pthread_key_t = {
    var key = pthread_key_t()
    pthread_key_create(&key, nil)
    return key
  }()

  static var isCurrent: Bool {
    get { pthread_getspecific(marker) != nil }
    set { pthread_setspecific(marker, UnsafeRawPointer(bitPattern: newValue ? 1 : 0)) }
  }

  private var work: (() -> Void)?

  init(_ work: @escaping () -> Void) {
    self.work = work
  }

  func runToCompletion() {
    let finished = DispatchSemaphore(value: 0)
    let thread = Thread { [self] in
      Self.isCurrent = true
      work?()
      // The caller checks that its closure has not escaped as soon as it wakes.
      work = nil
      finished.signal()
    }
    thread.stackSize = 1 << 30
    thread.start()
    finished.wait()
  }
}
