import Foundation

/// Every call that differs between Darwin and Glibc, or that Foundation has no form of.
enum Platform {
  static var executable: URL {
    Bundle.main.executableURL ?? URL(fileURLWithPath: CommandLine.arguments[0])
  }

  static func isTerminal(_ descriptor: Int32) -> Bool { isatty(descriptor) == 1 }

  static var terminalWidth: Int {
    var size = winsize()
    return ioctl(STDERR_FILENO, UInt(TIOCGWINSZ), &size) == 0 && size.ws_col > 0
      ? Int(size.ws_col) : 80
  }

  /// The most memory that this process has held, in bytes.
  static var peakMemory: Int {
    #if canImport(Darwin)
      var usage = rusage()
      getrusage(RUSAGE_SELF, &usage)
      return usage.ru_maxrss
    #else
      // Linux's `getrusage` would include what the parent held when it started this process.
      let status = (try? String(contentsOfFile: "/proc/self/status", encoding: .utf8)) ?? ""
      let line = status.split(separator: "\n").first { $0.hasPrefix("VmHWM") }
      return (line.flatMap { Int($0.filter(\.isNumber)) } ?? 0) * 1024
    #endif
  }

  /// The processor time that this process has used.
  static var processorSeconds: Double {
    var time = timespec()
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time)
    return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
  }

  /// Writes all of `bytes`, or returns the error number.
  @discardableResult
  static func writeAll(_ bytes: [UInt8], to descriptor: Int32) -> Int32? {
    var offset = 0
    while offset < bytes.count {
      let written = bytes[offset...].withUnsafeBytes { write(descriptor, $0.baseAddress, $0.count) }
      if written < 0, errno != EINTR { return errno }
      offset += max(0, written)
    }
    return nil
  }

  /// What can be read within `seconds`: nil if nothing comes, and empty at the end of the input.
  static func readSome(from descriptor: Int32, within seconds: Double) -> [UInt8]? {
    var request = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
    guard poll(&request, 1, Int32(seconds * 1000)) > 0 else { return nil }
    return [UInt8](unsafeUninitializedCapacity: 16_384) { buffer, count in
      count = max(0, read(descriptor, buffer.baseAddress, 16_384))
    }
  }

  /// A child process, and this side's ends of its standard streams.
  struct Child {
    let id: pid_t
    let input: Int32
    let output: Int32
    let errors: Int32

    var hasEnded: Bool { isIn(WEXITED) }
    var isStopped: Bool { isIn(WSTOPPED) }

    private func isIn(_ state: Int32) -> Bool {
      var info = siginfo_t()
      return waitid(P_PID, id_t(id), &info, state | WNOHANG | WNOWAIT) == 0 && info.si_signo != 0
    }

    /// Ends it if it has not ended, and says how it did.
    func finish() -> (signal: Int32, code: Int32) {
      kill(id, SIGKILL)
      var status: Int32 = 0
      while waitpid(id, &status, 0) < 0, errno == EINTR {}
      for descriptor in [input, output, errors] { close(descriptor) }
      return (status & 0x7F, status >> 8 & 0xFF)
    }
  }

  /// Held from making pipes to marking them, so that no other child can inherit them.
  private static let spawning: NSLock = NSLock()

  /// - Parameter leadsGroup: Whether it starts a process group, so that all under it can be ended.
  static func spawn(
    _ path: String, _ arguments: [String], environment extra: [String: String] = [:],
    leadsGroup: Bool = false
  ) throws -> Child {
    spawning.lock()
    defer { spawning.unlock() }
    #if canImport(Darwin)
      var actions: posix_spawn_file_actions_t?
      var attributes: posix_spawnattr_t?
    #else
      var actions = posix_spawn_file_actions_t()
      var attributes = posix_spawnattr_t()
    #endif
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    if leadsGroup {
      // The thread that starts it may have signals blocked, and a child would inherit that.
      var unblocked = sigset_t()
      sigemptyset(&unblocked)
      posix_spawnattr_setsigmask(&attributes, &unblocked)
      posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK))
    }
    var (mine, theirs): ([Int32], [Int32]) = ([], [])
    for stream in [STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO] {
      var ends: [Int32] = [0, 0]
      guard pipe(&ends) == 0 else { throw SystemError("cannot start '\(path)'") }
      for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
      if stream == STDIN_FILENO { ends.reverse() }
      mine.append(ends[0])
      theirs.append(ends[1])
      posix_spawn_file_actions_adddup2(&actions, ends[1], stream)
    }
    let environment = ProcessInfo.processInfo.environment.merging(extra) { $1 }.map {
      "\($0)=\($1)"
    }
    let argv = ([path] + arguments).map { strdup($0) }
    let envp = environment.map { strdup($0) }
    defer { for string in argv + envp { free(string) } }
    var id: pid_t = 0
    let error = posix_spawn(&id, path, &actions, &attributes, argv + [nil], envp + [nil])
    for end in theirs { close(end) }
    guard error == 0 else { throw SystemError("cannot start '\(path)'", code: error) }
    return Child(id: id, input: mine[0], output: mine[1], errors: mine[2])
  }

  /// A crash that is expected and handled should not leave a core file.
  static func disableCoreDumps() {
    var limit = rlimit(rlim_cur: 0, rlim_max: 0)
    #if canImport(Darwin)
      setrlimit(RLIMIT_CORE, &limit)
    #else
      setrlimit(__rlimit_resource_t(RLIMIT_CORE.rawValue), &limit)
    #endif
  }

  /// Calls `handler` on Ctrl-C, SIGTERM or SIGHUP for as long as the result is kept.
  static func onInterrupt(_ handler: @escaping @Sendable () -> Void) -> [any DispatchSourceSignal] {
    // Under `nohup` a hang-up is ignored, and must stay so.
    let isUnderNohup =
      unsafeBitCast(signal(SIGHUP, SIG_IGN), to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self)
    return ([SIGINT, SIGTERM] + (isUnderNohup ? [] : [SIGHUP])).map { number in
      signal(number, SIG_IGN)
      let source = DispatchSource.makeSignalSource(
        signal: number, queue: DispatchQueue(label: "signals"))
      source.setEventHandler(handler: handler)
      source.resume()
      return source
    }
  }

  /// Takes a lock that ends with this process, however it ends. False if another has it.
  static func lockUntilExit(_ path: String) throws -> Bool {
    let descriptor = open(path, O_CREAT | O_RDWR | O_CLOEXEC, 0o644)
    guard descriptor >= 0 else { throw SystemError("cannot write '\(path)'") }
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0
  }
}

/// Something that the system refused, with the system's reason.
struct SystemError: Error, CustomStringConvertible {
  let description: String

  init(_ what: String, code: Int32 = errno) {
    description = "\(what): \(String(cString: strerror(code)))"
  }

  /// Foundation's own wording names no cause, so the system's is used.
  init(_ what: String, _ error: any Error, lastCode: Int32 = errno) {
    let cause = (error as NSError).userInfo[NSUnderlyingErrorKey] as? NSError
    self.init(what, code: cause.map { Int32($0.code) } ?? lastCode)
  }
}
