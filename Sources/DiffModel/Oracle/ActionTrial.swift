// Whether two actions do the same, found by trying each on a copy of the state.
extension Interpreter {
  private struct Effects {
    /// The last value written to each cell that existed before.
    var written: [Address: Value] = [:]
    var printed: [String] = []
    var outsideCalls: [String] = []
    var didFail: Bool = false
  }

  func haveSameEffect(_ first: Closure?, _ second: Closure?) throws -> Bool {
    var sameness = Sameness(in: self)
    if sameness.holds(first, second) { return true }
    guard let first, let second else { return false }
    let firstNewCell = heap.count
    let (a, b) = (try effects(of: first), try effects(of: second))
    guard a.didFail == b.didFail, a.printed == b.printed, a.outsideCalls == b.outsideCalls,
      a.written.count == b.written.count
    else {
      return false
    }
    sameness = Sameness(in: self, firstNewCell: firstNewCell)
    return a.written.allSatisfy { address, value in
      b.written[address].map { sameness.holds(value, $0) } ?? false
    }
  }

  private func effects(of action: Closure) throws -> Effects {
    let firstNewCell = heap.count
    return try sandboxed {
      var effects = Effects()
      outsideCalls = []
      defer { outsideCalls = nil }
      do {
        try perform(action)
        var count = 0
        try runTasks(&count)
      } catch is Diagnostic {
        effects.didFail = true
      }
      effects.outsideCalls = outsideCalls ?? []
      for write in writes where write.address < firstNewCell {
        effects.written[write.address] = write.new
      }
      effects.printed = printed
      return effects
    }
  }
}
