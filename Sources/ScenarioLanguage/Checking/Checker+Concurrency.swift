// Tasks and dispatch queues.
extension Checker {
  /// Tasks, dispatch queues and `withAnimation`: what runs a closure, now or in a transaction of its own.
  func inferConcurrency(
    _ callee: Expr, _ arguments: [Argument], hint: ValueType?, at origin: Origin
  ) throws -> Typed? {
    var path = callee.qualifiedName
    if case .type(.generic("Task", _)) = callee.kind { path = "Task" }
    if case .member(let queue, let name) = callee.kind, name.hasPrefix("async") || name == "sync",
      sequence(first: queue, next: \.base).contains(where: { $0.identifier == "DispatchQueue" })
    {
      path = name == "sync" ? "MainActor.run" : "Task"
    }
    guard let path,
      path.hasPrefix("Task") || path.hasPrefix("MainActor.") || path.hasPrefix("with"),
      !isValue(path, at: origin)
    else { return nil }
    if path == "Task.sleep" || path == "Task.yield" { return Typed(.block([]), .void) }
    guard let work = arguments.first(where: { $0.value.closure != nil })?.value else { return nil }
    switch path {
    case "Task", "Task.detached", "Task.init":
      let closure = try inferFunction(work, inputs: [], output: nil)
      return Typed(
        .then(.spawn(closure.code), .term(TermCode("Task", at: origin))), .opaque("Task"))
    case "MainActor.run", "MainActor.assumeIsolated", "withAnimation", "withTransaction":
      let result = try callValue(try inferFunction(work, inputs: [], output: hint), [], at: origin)
      guard let completion = arguments.last, completion.label == "completion" else { return result }
      return Typed(
        .then(.spawn(try check(completion.value, as: .function([], .void))), result.code),
        result.type)
    default: return nil
    }
  }
}
