extension Fault {
  /// They are mistakes in how an app is run, so a scenario's own run does not show them.
  static let scannerFaults: [Fault] = [
    scanner(
      "values-by-line", ValuesByLine.self, "An app's generated values depend on line numbers."),
    scanner(
      "blind-to-arguments", BlindToArguments.self,
      "In an app, a modifier draws the same whatever it is given."),
    scanner(
      "excuse-nothing", ExcuseNothing.self, "In an app, code that fails costs its whole view."),
    scanner(
      "actions-never-run", ActionsNeverRun.self, "In an app, no tap gets as far as its action."),
    scanner("one-row-only", OneRowOnly.self, "The cost of an event leaves out all rows but one."),
    setting(\.trustsProposals, "trust-any-fix", "The first proposal is offered as a cure."),
    setting(\.trustsLeads, "trust-any-lead", "A made-up write counts as a proof."),
    setting(\.keepsEveryStep, "keep-every-step", "A finding keeps all the steps that led to it."),
  ]

  private static func scanner(_ name: String, _ outside: AppOutside.Type, _ summary: String)
    -> Fault
  {
    var fault = Fault(name, .scanner, Gates.self, summary)
    fault.helpers.appOutside = outside
    return fault
  }

  private static func setting(
    _ flag: WritableKeyPath<Fault, Bool>, _ name: String, _ summary: String
  ) -> Fault {
    var fault = Fault(name, .scanner, Gates.self, summary)
    fault[keyPath: flag] = true
    return fault
  }
}

private final class ValuesByLine: AppOutside {
  override func key(of term: Term) throws -> UInt64 {
    try super.key(of: term) &+ UInt64(term.origin.line)
  }
}

private final class BlindToArguments: AppOutside {
  override func detail(of value: Value) -> String { "" }
}

private final class ExcuseNothing: AppOutside {
  override func excuse(_ failure: Diagnostic) throws { throw failure }
}

private final class ActionsNeverRun: AppOutside {
  override func arguments(for index: FunctionIndex) throws -> [Value] {
    throw Diagnostic("this action is not run", at: program.functions[index].origin)
  }
}

private final class OneRowOnly: AppOutside {
  override func rowsBuilt(of available: Int, isLazy: @autoclosure () -> Bool) -> Int {
    super.rowsBuilt(of: settings.hasWholeLists ? min(available, 1) : available, isLazy: isLazy())
  }
}
