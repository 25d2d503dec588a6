// What happens when code calls the outside, or reaches a hole.
extension Outside {
  /// The most holes that one run lists.
  private static let mostHoles: Int = 64

  /// The one treatment of a call or a member that is not declared: it gives itself, as a term.
  ///
  /// - Parameter isStatement: Whether it is there only for what it does.
  func call(_ term: Term, isStatement: Bool) throws -> Value {
    let closures = term.arguments?.compactMap(\.value.asClosure) ?? []
    if term.arguments != nil || term.base != nil { noteUnknown() }
    if let body = interpreter.body {
      if term.arguments != nil, Guesses.isFormatter(term.name) {
        body.note(.formatter, giving: .term(term), at: term.origin, in: interpreter.callOrigin)
      }
      if isStatement { body.outsideCalls.append(term) }
      guard body.drawing != nil else { return .term(term) }
      return try interpreter.representables.draw(term, isStatement: isStatement, in: body)
    }
    if calls != nil, term.arguments != nil { calls?.append(try detail(of: .term(term))) }
    // What is handed a closure is taken to call it back, once, a little later.
    if interpreter.isInAction { interpreter.tasks += closures.map { PendingCall(closure: $0) } }
    if !closures.isEmpty, term.isAssignment || Guesses.callsBackOften(term.name) {
      for closure in closures {
        keep(PendingCall(closure: closure), from: program.functions[closure.function].origin)
      }
    } else if !interpreter.isInAction {
      putOff(closures.map { PendingCall(closure: $0) })
    }
    return .term(term)
  }

  /// Calls a term that stands for a function, such as a closure from the made-up parent.
  func call(function: Term, _ arguments: [Value]) throws -> Value {
    noteUnknown()
    if interpreter.journal == nil { callsOfGivenClosures += 1 }
    let term = Term("call", base: .term(function), arguments: arguments.map { (nil, $0) })
    term.origin = interpreter.callOrigin
    let call = Value.term(term)
    if calls != nil { calls?.append(try detail(of: call)) }
    return try interpreter.conform(call, to: function.result ?? .unknown)
  }

  /// A hole gives a generated value, which depends on all that the hole mentions.
  func fill(_ hole: Hole) throws -> Value {
    // A scenario was warned of a deferred hole when it was checked, and is not refused for it.
    do { try excuse(Diagnostic(hole.reason, at: hole.origin)) } catch  where hole.isDeferred {}
    noteUnknown()
    interpreter.body?.leavesWorkForLater = true
    var read: [Term.Argument] = []
    for mention in hole.mentions where !hole.isDeferred {
      do {
        read.append((nil, try interpreter.evaluate(mention)))
      } catch is Diagnostic, is Interpreter.BrokenChain, is Interpreter.Thrown {}
    }
    let term = Term(Term.hole, key: hole.mentions.count, arguments: settings.assumesUse ? read : [])
    return try interpreter.conform(.term(term), to: hole.type)
  }

  func record(hole reason: String, at origin: Origin, in type: TypeIndex? = nil) {
    let view = type ?? interpreter.currentView
    guard holes.count < Self.mostHoles,
      !holes.contains(where: { $0.origin.position == origin.position && $0.view == view })
    else { return }
    holes.append(HoleMet(reason: reason, origin: origin, view: view))
  }

  /// Whether a term is one of the cases of an unknown enum. Unless it is plainly so, it is generated.
  func matches(_ first: Value, _ second: Value) throws -> Bool {
    if case .present(let a) = first, case .present(let b) = second { return try matches(a, b) }
    if interpreter.areSame(first, second) { return true }
    // Code tests for the special case, so in the first world none holds.
    guard case .term(let a) = first, case .term(let b) = second, !(a.isCase && b.isCase),
      settings.world > 0
    else { return false }
    return try reply(to: Term("==", arguments: [(nil, first), (nil, second)]), as: .bool).asBool
  }
}
