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

/// A thread with a deep stack, which runs one piece of work.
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

  /// A gibibyte, or under a limit on the address space a share that leaves room for the heap.
  private static let stackSize: Int = {
    var limit = rlimit()
    #if canImport(Darwin)
      getrlimit(RLIMIT_AS, &limit)
    #else
      getrlimit(__rlimit_resource_t(RLIMIT_AS.rawValue), &limit)
    #endif
    return Int(min(1 << 10, limit.rlim_cur >> 23)) << 20
  }()

  /// Foundation's `Thread` does not say when it cannot start, and its caller would wait for ever.
  func runToCompletion() {
    var attributes = pthread_attr_t()
    pthread_attr_init(&attributes)
    defer { pthread_attr_destroy(&attributes) }
    pthread_attr_setstacksize(&attributes, Self.stackSize)
    #if canImport(Darwin)
      var thread: pthread_t!
    #else
      var thread = pthread_t()
    #endif
    let error = pthread_create(
      &thread, &attributes,
      { (pointer: UnsafeMutableRawPointer?) in
        pointer.map { Unmanaged<DeepThread>.fromOpaque($0).takeUnretainedValue() }?.run()
        return nil
      }, Unmanaged.passUnretained(self).toOpaque())
    if error == 0 { pthread_join(thread, nil) } else { run() }
  }

  private func run() {
    withCurrentStackAsDeep { work?() }
    // The caller checks that its closure has not escaped as soon as it goes on.
    work = nil
  }
}
