import Foundation

extension Fault {
  /// They fire on a small share of scenarios, chosen by content so that a saved case fires again.
  static let canaries: [Fault] = [
    canary("trap", "Crashes on a step that swaps rows, if a view is under .equatable().") {
      fatalError("the 'trap' canary fired")
    },
    canary("hang", "Never returns on a step that swaps rows, if a view is under .equatable().") {
      while true { _ = Date() }
    },
    canary("refuse", "Refuses a step that swaps rows, if a view is under .equatable().") {
      throw Diagnostic("the 'refuse' canary fired", at: .generated)
    },
  ]

  private static func canary(
    _ name: String, _ summary: String, fire: @escaping @Sendable () throws -> Void
  ) -> Fault {
    var fault = Fault(name, .canary, Gates.self, summary)
    fault.prepare = { scenario in
      var members: Set<String> = []
      _ = Rewriter(expressions: { if case .member(_, let name) = $0.kind { members.insert(name) } })
        .rewrite(scenario)
      if members.isSuperset(of: ["swapAt", "equatable"]) { try fire() }
    }
    return fault
  }
}
