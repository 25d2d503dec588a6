import Foundation

/// Says what an audit was trying when the user's code trapped, which ends the process.
final class LastWords {
  /// What is being tried now. It is called only after a trap.
  var message: () -> String? = { nil }

  private struct Handler: @unchecked Sendable { let action: sigaction }

  private static let signals: [Int32] = [SIGILL, SIGTRAP, SIGABRT]

  /// Tests run in parallel, and a trap's handler runs on the thread that trapped.
  private static let current: pthread_key_t = {
    var key = pthread_key_t()
    pthread_key_create(&key, nil)
    return key
  }()

  /// The handlers that were there before. The first use puts this type's in their place.
  private static let earlier: [Int32: Handler] = Dictionary(
    uniqueKeysWithValues: signals.map { number in
      var action = sigaction()
      sigaction(number, nil, &action)
      signal(number) { LastWords.handle($0) }
      return (number, Handler(action: action))
    })

  func during<Output>(_ work: () -> Output) -> Output {
    _ = Self.earlier
    let outer = pthread_getspecific(Self.current)
    pthread_setspecific(Self.current, Unmanaged.passUnretained(self).toOpaque())
    defer { pthread_setspecific(Self.current, outer) }
    return withExtendedLifetime(self, work)
  }

  private static func handle(_ number: Int32) {
    var action = earlier[number]?.action ?? sigaction()
    sigaction(number, &action, nil)
    let words = pthread_getspecific(current).flatMap {
      Unmanaged<LastWords>.fromOpaque($0).takeUnretainedValue().message()
    }
    guard let words else {
      _ = raise(number)
      return
    }
    func say() { try? FileHandle.standardError.write(contentsOf: Data("\n\(words)\n".utf8)) }
    say()
    var blocked = sigset_t()
    sigemptyset(&blocked)
    sigaddset(&blocked, number)
    pthread_sigmask(SIG_UNBLOCK, &blocked, nil)
    raise(number)
    // Swift's backtracer returns, and by then its pages have pushed the first saying out of sight.
    say()
  }
}
