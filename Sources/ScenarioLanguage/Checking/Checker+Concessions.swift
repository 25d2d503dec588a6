// Going on with a doubtful reading, and trying one out.
extension Checker {
  /// Refuses a scenario. An app goes on, on the caller's best guess.
  func concede(_ diagnostic: @autoclosure () -> Diagnostic) throws {
    guard concedes else { throw diagnostic() }
    if concessions != nil {
      let origin = diagnostic().origin
      concessions?.append(origin)
    }
  }

  /// The same, except that nothing is asked of a framework's class, or of what is taken from one.
  func concede(_ diagnostic: @autoclosure () -> Diagnostic, about types: ValueType...) throws {
    if !types.contains(where: isFrameworkClass) { try concede(diagnostic()) }
  }

  func isFrameworkClass(_ type: ValueType) -> Bool {
    if case .opaque(let name) = type.withoutOptionals { Frameworks.isClass(name) } else { false }
  }

  /// Checks something only to learn of it, and forgets what would have been reported.
  func tentatively<Output>(_ check: () throws -> Output) -> Output? {
    let before = (program.warnings.count, concessions, matchingShapes.count)
    defer {
      program.warnings.removeSubrange(before.0...)
      concessions = before.1
      matchingShapes.removeSubrange(before.2...)
    }
    return try? check()
  }

  func warn(_ message: String, at origin: Origin, kind: Diagnostic.Kind = .gap) {
    guard program.dialect.isCheckedWhole else { return }
    program.warnings.append(Diagnostic(message, at: origin, kind: kind))
  }

  /// What `check` gives if it needs no concession; nil otherwise.
  func strictly<Output>(_ check: () throws -> Output) -> Output? {
    try? checking(conceding: false, fuel: nil, check)
  }

  /// Runs `check` with its concessions allowed, and not counted.
  func leniently<Output>(_ check: () throws -> Output) rethrows -> Output {
    let outer = concessions
    defer { concessions = outer }
    return try checking(conceding: true, fuel: nil, check)
  }

  /// - Parameter fuel: Nil to go on with what is left.
  func checking<Output>(conceding: Bool, fuel given: Int?, _ check: () throws -> Output) rethrows
    -> Output
  {
    let outer = (concedes: concedes, fuel: fuel)
    concedes = conceding
    fuel = given ?? fuel
    defer {
      concedes = outer.concedes
      if given != nil { fuel = outer.fuel }
    }
    return try check()
  }

  /// Checks a whole function, with fuel of its own, whatever reading is being tried around it.
  func checkingFunction(in inner: Scope, _ check: () throws -> Void) rethrows {
    try checking(conceding: program.dialect.recovers, fuel: program.dialect.fuel) {
      try within(inner, check)
    }
  }
}
