import DiffModel

extension Storyboard.Run {
  var text: String {
    let steps = frames.enumerated().map { index, frame in
      Console.styled(
        frame.step.map { "Step \(index): \($0)" } ?? "First render, under \(profile)", .bold)
        + "\n\n" + frame.text
    }
    return steps.joined(separator: "\n\n")
  }
}

extension Storyboard.Frame {
  /// A longer screen shows only the lines that changed or are wrong, and at most this many.
  private static let mostLines: Int = 12

  fileprivate var text: String {
    var rest = views[...]
    let tree = Branch(taking: &rest).lines(first: "  ", rest: "  ")
    let gone = destroyed.uniqued.map { name in
      let count = destroyed.count { $0 == name }
      return count == 1 ? name : "\(name) ×\(count)"
    }
    var events: [String] = gone.isEmpty ? [] : ["  destroyed: " + gone.joined(separator: ", ")]
    events += effects.map { "  effect: \($0)" }
    events += printed.map { "  printed: \(Printer.quote($0))" }
    events += hazards.map { "  hazard: \($0.message.printable) [\($0.hazard), line \($0.line)]" }
    let counts = [
      runs.counting("run") + (wastedRuns == 0 ? "" : " (\(wastedRuns) wasted)"),
      comparisons.counting("comparison"),
      commits.counting("commit"),
    ]
    return [
      (tree + events).joined(separator: "\n"), screens, "  " + counts.joined(separator: ", "),
    ].joined(separator: "\n\n")
  }

  private var screens: String {
    guard !screen.isEmpty else { return "  The screen is empty." }
    let wrong = screen.indices.filter { screen[$0].differs || screen[$0].staleAction }
    let telling = wrong + screen.indices.filter { screen[$0].commit != nil }
    let shown =
      screen.count <= Self.mostLines
      ? Array(screen.indices) : telling.uniqued.prefix(Self.mostLines).sorted()
    let rows = shown.map { screen[$0] }.map { line in
      let note =
        line.differs ? "STALE" : line.staleAction ? "STALE ACTION" : step == nil ? nil : line.commit
      return [line.shown ?? "", line.expected ?? "", note ?? ""]
    }
    let more = screen.count - shown.count
    guard !rows.isEmpty else {
      return "  The screen's \(more) primitives are unchanged, and right."
    }
    return Table([["on screen", "should be", ""]] + rows).text(indent: "  ")
      + (more == 0 ? "" : "\n  and \(more) more")
  }
}

/// A view and what is under it, with nothing that tells apart two that did the same.
private struct Branch: Equatable {
  let heading: String
  let notes: [String]
  let isQuiet: Bool
  var children: [(branch: Branch, count: Int)] = []

  init(taking views: inout ArraySlice<Storyboard.View>) {
    let view = views.removeFirst()
    while let next = views.first, next.depth > view.depth {
      let child = Branch(taking: &views)
      if children.last?.branch == child {
        children[children.count - 1].count += 1
      } else {
        children.append((child, 1))
      }
    }
    let verb =
      switch view.status {
      case .new: view.reset ? "was reset" : "ran"
      case .ran: view.wasted ? "ran, wasted" : "ran"
      case .skipped: "was skipped"
      case .idle: "was not reached"
      }
    let reasons = view.gates.isEmpty ? "" : " (\(view.gates.joined(separator: "; ")))"
    heading = "\(view.name) \(verb)" + (view.changes.map { ": \($0)" } ?? "") + reasons
    notes = view.stale
    isQuiet = view.status == .idle && notes.isEmpty && children.allSatisfy(\.branch.isQuiet)
    if children.allSatisfy(\.branch.isQuiet) { children = [] }
  }

  static func == (lhs: Branch, rhs: Branch) -> Bool {
    lhs.heading == rhs.heading && lhs.notes == rhs.notes
      && lhs.children.elementsEqual(rhs.children, by: ==)
  }

  func lines(first: String, rest: String, count: Int = 1) -> [String] {
    let own =
      [first + (count == 1 ? "" : "\(count) × ") + heading]
      + notes.map { rest + (children.isEmpty ? "  " : "│ ") + Console.styled($0, .red) }
    return own
      + children.enumerated().flatMap { index, child in
        let isLast = index == children.count - 1
        return child.branch.lines(
          first: rest + (isLast ? "└ " : "├ "), rest: rest + (isLast ? "  " : "│ "),
          count: child.count)
      }
  }
}
