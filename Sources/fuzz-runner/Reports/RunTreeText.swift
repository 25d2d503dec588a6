import DiffModel
import ScreenCheck

/// Draws the runs of one event as a tree.
struct RunTreeText {
  /// The most views that a folded tree names.
  private static let mostViews: Int = 10

  private(set) var lines: [String] = []
  private let name: (SourcePosition) -> String
  /// How many more views may be named.
  private var room: Int

  /// - Parameter name: Gives a place as `Chat.swift:12`.
  init(_ tree: [RunGroup], isFolded: Bool, name: @escaping (SourcePosition) -> String) {
    self.name = name
    room = isFolded && tree.flatMap(\.all).count > Self.mostViews ? Self.mostViews : .max
    draw(tree, margin: "", isTop: true)
  }

  private mutating func draw(_ groups: [RunGroup], margin: String, isTop: Bool = false) {
    let shown = choose(from: groups)
    let hidden = groups.indices.filter { !shown.contains($0) }.flatMap { groups[$0].all }
    for index in shown {
      let isLast = hidden.isEmpty && index == shown.last
      let (branch, below) = isTop ? ("", "") : isLast ? ("└ ", "  ") : ("├ ", "│ ")
      let (words, children) = describe(groups[index])
      lines.append(margin + branch + words[0])
      lines += words.dropFirst().map { margin + below + (children.isEmpty ? "  " : "│ ") + $0 }
      draw(children, margin: margin + below)
    }
    guard !hidden.isEmpty else { return }
    let kinds = [(hidden.needlessRuns, "needless"), (hidden.filter(\.isNew).runs, "of new views")]
    let counts =
      [hidden.runs.counting("more run")] + kinds.filter { $0.0 > 0 }.map { "\($0) \($1)" }
    lines.append(margin + (isTop ? "" : "└ ") + "… " + counts.joined(separator: ", "))
  }

  /// The places of those to name, the most wasteful first if there is not room for all.
  private mutating func choose(from groups: [RunGroup]) -> [Int] {
    guard room != .max else { return Array(groups.indices) }
    let wasteful = groups.indices.filter { groups[$0].all.contains { !$0.causes.isEmpty } }
    let ranked = wasteful.sorted { groups[$0].all.needlessRuns > groups[$1].all.needlessRuns }
    // Some room is left for what is under them.
    let chosen = (ranked.isEmpty && lines.isEmpty ? Array(groups.indices) : ranked).prefix(
      (room + 1) / 2)
    room -= chosen.count
    return Array(chosen)
  }

  /// A line for the view and one for each further cause, and the views to draw under them.
  private func describe(_ group: RunGroup) -> (lines: [String], children: [RunGroup]) {
    let chain = Array(sequence(first: group) { $0.nextInChain })
    if let last = chain.last, let value = group.handedOn, chain.count > 1 {
      // A receiver that only draws the value has nothing more to be said of it.
      let children = last.children.filter { !$0.isPlainReceiver(of: last) }
      let views = group.counted(chain.map(\.view).listed)
      return (["\(views) only hand '\(value)' on to \(last.receivers.listed)"], children)
    }
    let causes = group.causes.map { "\($0.clause) (\(name($0.place)))" }
    let view = group.counted(group.view)
    if group.isNeedless, let first = causes.first {
      return (
        ["\(view) ran needlessly: \(first)"] + causes.dropFirst().map { "and \($0)" },
        group.children
      )
    }
    let why =
      group.isNew
      ? " is new"
      : " ran" + (group.isNeedless ? " needlessly" : "")
        + (group.changes.isEmpty ? "" : ": \(group.changes.listed) changed")
    return ([view + why] + causes, group.children)
  }
}

extension RunGroup {
  fileprivate func counted(_ words: String) -> String {
    runs > 1 ? "\(runs.grouped) × \(words)" : words
  }

  /// Its only child, if all that either does is to hand the same value on.
  fileprivate var nextInChain: RunGroup? {
    guard let child = children.first, children.count == 1, child.runs == runs,
      [self, child].allSatisfy({
        $0.handedOn != nil && $0.handedOn == handedOn && $0.causes.count == 1
      })
    else { return nil }
    return child
  }

  fileprivate func isPlainReceiver(of giver: RunGroup) -> Bool {
    giver.receivers.contains(view) && runs == giver.runs && causes.isEmpty && children.isEmpty
  }
}

extension [RunGroup] {
  fileprivate var runs: Int { map(\.runs).reduce(0, +) }
  fileprivate var needlessRuns: Int { filter(\.isNeedless).runs }
}
