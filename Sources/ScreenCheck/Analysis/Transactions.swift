import DiffModel

/// One of the app's own writes, with what else happens when it does.
struct AppWrite {
  let site: WriteSite
  /// The other writes of its transaction, and those that follow in the same action. Any of them
  /// may redraw the screen, and so cover for it.
  let companions: [WriteSite]
  /// Set if no action, effect or subscription of the screen leads to it.
  let assumption: String?
  /// Whether only an effect that runs once leads to it.
  var happensOnce: Bool = false
}

/// Finds the writes that the views on a screen can lead to, and groups them into transactions.
///
/// A transaction runs from one suspension point to the next. Branches are not told apart, so a
/// write may be taken with one that never goes with it; that can hide a bug, but not invent one.
final class Transactions {
  /// What running a function to its end writes. The numbers are indices in `sites`.
  private struct Summary {
    var transactions: [Set<Int>] = [[]]
    /// The closures that it leaves to run afterwards.
    var later: [FunctionIndex] = []
  }

  /// Past this many, the last transactions of a long action are taken as one.
  private static let longest: Int = 32

  private let index: SourceIndex
  private var sites: [WriteSite] = []
  private var summaries: [FunctionIndex: Summary] = [:]
  private var setUps: Set<FunctionIndex> = []
  /// The functions that bodies call, and the properties that those write.
  private var drawing: Set<FunctionIndex> = []
  private var caches: Set<FieldReference> = []
  /// The closures that the screen can run.
  private var entries: [FunctionIndex] = []
  private var isEntry: Set<FunctionIndex> = []
  private var runOnce: Set<FunctionIndex> = []
  private var found: [FieldReference: (entries: Int, writes: [AppWrite])] = [:]

  init(_ index: SourceIndex) {
    self.index = index
  }

  /// Adds the actions, effects and subscriptions that a live view or model sets up.
  func include(_ type: TypeInfo) {
    let functions =
      type.lineage.flatMap(\.initializers) + type.fields.compactMap(\.initial)
      + (type.body.map { [$0] } ?? [])
    for function in functions { includeSetUp(function) }
    if let body = type.body { includeDrawing(body) }
    for method in index.program.coordinatorActions(of: type) { include(entry: method) }
  }

  /// Whether a body can write a property as well as read it. Then it is a memo, and not state.
  func isCache(_ field: FieldInfo) -> Bool { caches.contains(field.reference) }

  private func includeDrawing(_ function: FunctionIndex) {
    guard drawing.insert(function).inserted else { return }
    for event in index.facts(of: function).events {
      switch event {
      case .write(let site): caches.formUnion(site.cell.map { [$0] } ?? [])
      case .call(let next) where !index.program.functions[next].isAction: includeDrawing(next)
      case .setUp(let next) where index.program.functions[next].owner?.isView == true:
        includeDrawing(next)
      case .call, .callOnNew, .setUp, .later, .suspend: break
      }
    }
  }

  private func includeSetUp(_ function: FunctionIndex) {
    guard setUps.insert(function).inserted else { return }
    for event in index.facts(of: function).events {
      switch event {
      case .call(let next)
      where index.program.functions[next].isAction
        && index.program.functions[function].kind != .initializer:
        // A closure that is handed to a helper is as likely to end up on a button.
        include(entry: next)
      case .call(let next), .callOnNew(let next), .setUp(let next): includeSetUp(next)
      case .later(let closure):
        include(entry: closure, runsOnce: index.facts(of: function).runOnce.contains(closure))
      case .write, .suspend: break
      }
    }
  }

  private func include(entry: FunctionIndex, runsOnce: Bool = false) {
    let isNew = isEntry.insert(entry).inserted
    guard isNew || (!runsOnce && runOnce.remove(entry) != nil) else { return }
    if isNew { entries.append(entry) }
    if runsOnce { runOnce.insert(entry) }
    for closure in summary(of: entry).later { include(entry: closure, runsOnce: runsOnce) }
  }

  private func summary(of function: FunctionIndex) -> Summary {
    if let known = summaries[function] { return known }
    // A function that calls itself adds nothing the second time.
    summaries[function] = Summary()
    var result = Summary()
    for event in index.facts(of: function).events {
      let last = result.transactions.count - 1
      switch event {
      case .write(let site):
        sites.append(site)
        result.transactions[last].insert(sites.count - 1)
      case .suspend:
        if last < Self.longest, last == 0 || !result.transactions[last].isEmpty {
          result.transactions.append([])
        }
      case .later(let closure): result.later.append(closure)
      case .setUp: break
      case .call(let callee), .callOnNew(let callee):
        var inner = summary(of: callee)
        if case .callOnNew = event {
          let owner = index.program.functions[callee].owner?.index
          inner.transactions = inner.transactions.map {
            $0.filter { sites[$0].cell?.type != owner }
          }
        }
        result.transactions[last].formUnion(inner.transactions[0])
        for transaction in inner.transactions.dropFirst() {
          if result.transactions.count > Self.longest {
            result.transactions[Self.longest].formUnion(transaction)
          } else {
            result.transactions.append(transaction)
          }
        }
        result.later += inner.later
      }
    }
    result.later = result.later.uniqued
    summaries[function] = result
    return result
  }

  /// The writes to a cell, those that the screen can lead to first. Each is given in the company
  /// that is least likely to cover for it.
  func writes(to field: FieldInfo) -> [AppWrite] {
    if let known = found[field.reference], known.entries == entries.count { return known.writes }
    var writes = self.writes(to: field, from: entries, assuming: nil)
    // A view's own state is written by that view's code, which is all in the entries.
    if writes.isEmpty, index.program.types[field.reference.type].isClass {
      for writer in index.writers(of: field)
      where index.program.functions[writer].kind != .initializer {
        let callers = index.callers(of: writer)
        let starts = (callers.isEmpty ? [writer] : callers).filter {
          index.program.functions[$0].kind != .initializer
        }
        let name = index.program.functions[writer].qualifiedName
        let all = starts.flatMap { [$0] + summary(of: $0).later } + summary(of: writer).later
        writes += self.writes(
          to: field, from: all, assuming: "\(name) runs while the view is on the screen")
      }
    }
    found[field.reference] = (entries.count, writes)
    return writes
  }

  private func writes(
    to field: FieldInfo, from entries: [FunctionIndex], assuming assumption: String?
  )
    -> [AppWrite]
  {
    var (best, repeated): ([Int: Set<Int>], Set<Int>) = ([:], [])
    for entry in entries {
      let summary = summary(of: entry)
      for (position, transaction) in summary.transactions.enumerated() {
        for site in transaction where sites[site].cell == field.reference {
          if !runOnce.contains(entry) { repeated.insert(site) }
          let following = summary.transactions[position...] + afterwards(summary)
          let companions = following.reduce(into: Set<Int>()) { $0.formUnion($1) }.filter {
            mayRedraw(sites[$0], besides: field)
          }
          if companions.count < best[site]?.count ?? .max { best[site] = companions }
        }
      }
    }
    // Sites are numbered as the code is followed, which does not depend on where it is written.
    return best.sorted { $0.key < $1.key }.map { site, companions in
      AppWrite(
        site: sites[site], companions: companions.sorted().map { sites[$0] },
        assumption: assumption, happensOnce: !repeated.contains(site))
    }
  }

  /// The transactions of the tasks and callbacks that an action starts.
  private func afterwards(_ action: Summary) -> [Set<Int>] {
    var seen: Set<FunctionIndex> = Set(action.later)
    var pending: [FunctionIndex] = action.later
    var transactions: [Set<Int>] = []
    while let closure = pending.popLast() {
      transactions += summary(of: closure).transactions
      pending += summary(of: closure).later.filter { seen.insert($0).inserted }
    }
    return transactions
  }

  private func mayRedraw(_ site: WriteSite, besides field: FieldInfo) -> Bool {
    switch site.target {
    case .cell(let other, _): other != field.reference && index.program[other].wrapper != .plain
    case .announcement, .unknown: true
    case .copy: false
    }
  }
}

extension FunctionInfo {
  var isAction: Bool { kind == .closure && result == .void }
}
