// Whether two actions do the same, found by trying each on a copy of the state.
extension Interpreter {
  /// What running something did that anyone could see.
  struct Consequences {
    /// What it gave back.
    var result: Value = .void
    /// The last value written to each cell that existed before.
    var written: [Address: Value] = [:]
    var printed: [String] = []
    var outsideCalls: [String] = []
    var didFail: Bool = false
  }

  func haveSameEffect(_ first: Closure?, _ second: Closure?, isRetry: Bool = false) throws -> Bool {
    guard let first, let second else { return first === second }
    if areSame(.closure(first), .closure(second)) { return true }
    let firstNewCell = heap.end
    let trials = try [first, second].map { action in
      try consequences {
        // What it returns counts too: undeclared code may draw what a getter gives it.
        try call(
          .closure(action), try outside.arguments(for: action.function),
          at: program.functions[action.function].origin)
      }
    }
    // The first trial made a global or a stored default, and so took its write to that for its own affair.
    if !isRetry, trials[1].written.keys.contains(where: { $0 >= firstNewCell }) {
      return try haveSameEffect(first, second, isRetry: true)
    }
    return areSame(trials[0], trials[1], firstNewCell: firstNewCell)
  }

  func areSame(_ a: Consequences, _ b: Consequences, firstNewCell: Address) -> Bool {
    guard a.didFail == b.didFail, a.printed == b.printed, a.outsideCalls == b.outsideCalls,
      a.written.count == b.written.count
    else { return false }
    var sameness = Sameness(in: self, firstNewCell: firstNewCell)
    return sameness.holds(a.result, b.result)
      && a.written.allSatisfy { address, value in
        b.written[address].map { sameness.holds(value, $0) } ?? false
      }
  }

  /// Runs an action and its tasks in a sandbox.
  func consequences(of action: () throws -> Value) throws -> Consequences {
    let firstNewCell = heap.end
    return try sandboxed {
      var found = Consequences()
      outside.calls = []
      defer { outside.calls = nil }
      do {
        try act { found.result = try action() }
        var count = 0
        try runTasks(&count)
      } catch is Diagnostic { found.didFail = true }
      found.outsideCalls = outside.calls ?? []
      for write in writes where write.address < firstNewCell {
        found.written[write.address] = write.new
      }
      found.printed = printed
      return found
    }
  }
}
