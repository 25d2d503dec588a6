// Passes that make numbers smaller.
extension ChoiceShrinker {
  /// Tries new values for some choices. A single one is fenced in, since it may pick a branch.
  private func attempt(setting changes: [(index: Int, value: Int)]) -> Bool {
    guard changes.allSatisfy({ $0.index < best.values.count }) else { return false }
    var script = best.values
    for (index, value) in changes { script[index] = value }
    guard changes.count == 1,
      let span = best.spans.lastIndex(where: {
        $0.range.count > 1 && $0.range.contains(changes[0].index)
      })
    else { return attempt(script) }
    return attempt(script, fence: Choices.Fence(span: span, end: best.spans[span].range.upperBound))
  }

  /// Moves choices toward their simplest values, all by the same amount, as far as still fails.
  private func lower(_ indices: [Int]) {
    guard indices.allSatisfy({ $0 < best.values.count }),
      let start = indices.map({ best.rank(at: $0).distance }).min(), start > 0
    else { return }
    let (values, isBelow) = (best.values, best.rank(at: indices[0]).isBelow == 1)
    func reaches(_ distance: UInt) -> Bool {
      let shift = Int(truncatingIfNeeded: start - distance)
      return attempt(
        setting: indices.map { ($0, isBelow ? values[$0] &+ shift : values[$0] &- shift) })
    }
    if reaches(0) || (start > 1 && reaches(1)) || start <= 2 { return }
    // A number that cannot take a small step down is most likely at its boundary already.
    guard var failing = [start - 1, start - 2].first(where: reaches) else { return }
    var passing: UInt = 1
    // Boundaries are mostly small, so search up from below by squares before halving.
    var probe: UInt = 4
    while probe < failing / 2, probe < 1 << 32 {
      if reaches(probe) { failing = probe } else { passing = probe }
      probe *= probe
    }
    while failing > passing + 1, hasBudget {
      let middle = passing + (failing - passing) / 2
      if reaches(middle) { failing = middle } else { passing = middle }
    }
  }

  func lowerNumbers() {
    for index in best.numbers where index < best.values.count {
      lower([index])
      guard index < best.values.count, best.values[index] < 0, best.values[index] != .min else {
        continue
      }
      if attempt(setting: [(index, -best.values[index])]) { lower([index]) }
    }
  }

  /// Lowers equal or nearly equal numbers together. One at a time they would not move, or would
  /// creep down in turns.
  func lowerTogether() {
    var groups: [[Int]] = []
    for index in best.numbers
    where best.ranges[index].upperBound > 2 || best.ranges[index].lowerBound < 0 {
      let near = groups.firstIndex { group in
        let (a, b) = (best.rank(at: group[0]), best.rank(at: index))
        let gap = max(a.distance, b.distance) - min(a.distance, b.distance)
        return a.isBelow == b.isBelow
          && best.ranges[group[0]].upperBound == best.ranges[index].upperBound
          && gap <= min(16, a.distance / 2)
      }
      if let near { groups[near].append(index) } else { groups.append([index]) }
    }
    for group in groups where group.count > 1 {
      lower(group)
      guard
        group.allSatisfy({
          $0 < best.values.count && best.values[$0] < 0 && best.values[$0] != .min
        })
      else { continue }
      _ = attempt(setting: group.map { ($0, -best.values[$0]) })
    }
  }

  /// Moves an amount from one number to a later one of its kind, for failures that depend on a sum.
  func moveAmounts() {
    for first in best.numbers {
      guard first < best.values.count else { return }
      for second in best.numbers.filter({ $0 > first && best.ranges[$0] == best.ranges[first] })
        .prefix(3)
      {
        guard second < best.values.count else { break }
        let range = best.ranges[second]
        let amount = best.values[first] &- best.ranges[first].simplest
        let (sum, overflows) = best.values[second].addingReportingOverflow(amount)
        guard amount != 0 else { break }
        let kept = overflows ? (amount < 0 ? range.lowerBound : range.upperBound) : range.clamp(sum)
        let width = range.upperBound &- range.lowerBound &+ 1
        let wrapped = kept == sum ? sum : amount < 0 ? sum &+ width : sum &- width
        if attempt(setting: [(first, best.ranges[first].simplest), (second, wrapped)]) { break }
        if attempt(setting: [
          (first, best.values[first] &- (kept &- best.values[second])), (second, kept),
        ]) {
          break
        }
      }
    }
  }

  /// Tries each of the few simplest values, since what fails need not be a single interval.
  func trySmallNumbers() {
    for index in best.numbers where index < best.values.count {
      let range = best.ranges[index]
      _ = [1, -1, 2, -2, 3, -3, 4, -4].contains { offset in
        range.contains(range.simplest &+ offset)
          && attempt(setting: [(index, range.simplest &+ offset)])
      }
    }
  }
}
