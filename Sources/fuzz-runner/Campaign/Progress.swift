import Foundation

/// A live bar on a terminal, and in a log a line now and then.
struct CampaignProgress {
  let campaign: Campaign
  private let isInteractive: Bool = Console.isInteractive(STDERR_FILENO)
  private var nextLogLine: Double = 5

  init(_ campaign: Campaign) {
    self.campaign = campaign
  }

  mutating func show(_ state: CampaignState) {
    let elapsed = campaign.elapsed
    guard isInteractive || elapsed >= nextLogLine else { return }
    // Often at first, to show that it works, and then not so often as to fill a night's log.
    nextLogLine = elapsed + min(max(elapsed, 5), 300)
    let rate = Double(state.cases - campaign.firstCase) / elapsed
    let (done, left): (Double, Double) =
      switch campaign.plan.budget {
      case .seconds(let seconds): (min(1, elapsed / seconds), max(0, seconds - elapsed))
      case .cases(let count):
        (Double(state.cases) / Double(count), Double(count - state.cases) / max(rate, 1))
      }
    let facts =
      "\(left.asDuration) left, \(state.cases.grouped) cases, \(Int(rate).grouped)/s, "
      + "coverage \((state.rules?.count ?? 0) * 100 / state.settings.rules.count)%, \(state.failures.count) found"
    guard isInteractive else { return Console.note("\(Int(done * 100))%: \(facts)") }
    let width = max(0, min(30, Platform.terminalWidth - facts.count - 2))
    let filled = Int(done * Double(width))
    let bar = String(repeating: "█", count: filled) + String(repeating: "░", count: width - filled)
    Console.redraw(String("\(bar) \(facts)".prefix(Platform.terminalWidth - 1)))
  }
}
