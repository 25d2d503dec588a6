// Passes that remove or rearrange whole parts.
extension ChoiceShrinker {
  private func elements(ofList span: Int) -> [Range<Int>] {
    guard span < best.spans.count, best.spans[span].kind == .list else { return [] }
    return best.children(of: span).map { best.spans[$0].range }
  }

  /// The choices with a run of a list's elements taken out, and its count lowered to match.
  private func script(_ values: [Int], without run: Range<Int>, ofList span: Int) -> [Int] {
    let (elements, count) = (elements(ofList: span), best.spans[span].range.lowerBound)
    var script = values
    script[count] = best.values[count] - run.count
    // A count that may not fall was probably set by an earlier choice, so that falls too.
    if script[count] < best.ranges[count].lowerBound,
      let cause = best.values[..<count].lastIndex(of: best.ranges[count].lowerBound)
    {
      script[cause] = script[count]
    }
    script.removeSubrange(
      elements[run.lowerBound].lowerBound..<elements[run.upperBound - 1].upperBound)
    return script
  }

  /// Deletes runs of elements from each list, halving their length down to one.
  func deleteElements() {
    forEachSpan { span in
      var size = elements(ofList: span).count
      while size > 0, hasBudget {
        var end = elements(ofList: span).count
        while end > 0 {
          let run = max(0, end - size)..<end
          attempt(script(best.values, without: run, ofList: span))
          end = min(run.lowerBound, elements(ofList: span).count)
        }
        size = size == 1 ? 0 : (min(size, elements(ofList: span).count) + 1) / 2
      }
    }
  }

  /// Deletes an element, and lowers each number that could be the position of a later one.
  func deleteAndRenumber() {
    forEachSpan { span in
      for position in elements(ofList: span).indices.reversed() {
        let count = elements(ofList: span).count
        guard position < count else { continue }
        var values = best.values
        for index in best.numbers where values[index] > position && values[index] < count {
          values[index] -= 1
        }
        attempt(script(values, without: position..<position + 1, ofList: span))
      }
    }
  }

  /// In a list of lists, moves the elements of one onto the end of the one before.
  func joinLists() {
    forEachSpan { span in
      for position in elements(ofList: span).indices.dropFirst().reversed() {
        let elements = elements(ofList: span)
        guard position < elements.count else { continue }
        let (first, second) = (elements[position - 1], elements[position])
        guard
          [first, second].allSatisfy({ range in
            best.spans.contains { $0.kind == .list && $0.range == range }
          })
        else { return }
        var script = best.values
        script[best.spans[span].range.lowerBound] -= 1
        script[first.lowerBound] += script[second.lowerBound]
        script.remove(at: second.lowerBound)
        attempt(script)
      }
    }
  }

  /// Replaces a part with a like part from inside it, as a tree with one of its subtrees.
  func liftParts() {
    forEachSpan { span in
      var isLifted = true
      while isLifted, span < best.spans.count, best.spans[span].kind == .part {
        var covered = best.spans[span].range.lowerBound + 1
        isLifted = best.descendants(of: span).contains { inner in
          let range = best.spans[inner].range
          guard best.areAlike(span, inner), range.lowerBound >= covered else { return false }
          covered = range.upperBound
          return attempt(replacing: span, with: best.values[range])
        }
      }
    }
  }

  /// Makes a whole part the simplest that its generator can give.
  func resetParts() {
    forEachSpan { span in
      guard best.spans[span].range.count > 1 else { return }
      attempt(replacing: span, with: [])
    }
  }

  /// Takes an earlier alternative at the start of a part, with the simplest of all that is in it.
  func simplifyBranches() {
    forEachSpan { span in
      let range = best.spans[span].range
      guard range.count > 1, best.spans[span].kind == .part else { return }
      for length in 1..<min(range.count, 4) {
        let start = best.values[range].prefix(length)
        guard let last = start.last, last > best.ranges[start.endIndex - 1].lowerBound else {
          continue
        }
        if attempt(replacing: span, with: start.dropLast() + [last - 1]) { return }
      }
    }
  }

  /// Puts the like parts of one parent in order, all at once or two at a time.
  func sortParts() {
    forEachSpan { span in
      let parts = likeChildren(of: span)
      let sorted = parts.sorted { isSimpler(part: $0, than: $1) }
      guard sorted != parts, !attempt(script(arranging: sorted, as: parts)) else { return }
      for (first, second) in zip(parts, parts.dropFirst())
      where isSimpler(part: second, than: first) {
        if attempt(script(arranging: [second, first], as: [first, second])) { return }
      }
    }
  }

  /// The way out of a local minimum in a tree: exchange two like parts, which need not be simpler
  /// in itself, and then cut one part away.
  func swapAndSimplify() {
    let spans = best.spans.indices.filter { best.spans[$0].kind == .part && $0 > 0 }
    guard spans.count <= 64 else { return }
    for first in spans {
      for second in spans
      where second >= best.descendants(of: first).upperBound && best.areAlike(first, second)
        && max(best.spans[first].range.count, best.spans[second].range.count) > 1
      {
        let script = script(arranging: [second, first], as: [first, second])
        guard script != best.values, let swapped = replay(script) else { continue }
        if attempt(script) { return }
        guard best.spans.indices.contains(where: { canShorten(swapped, at: $0) }) else { continue }
        return
      }
    }
  }

  private func canShorten(_ recording: Recording, at span: Int) -> Bool {
    guard span < recording.spans.count, recording.spans[span].range.count > 1,
      recording.spans[span].kind == .part
    else { return false }
    let range = recording.spans[span].range
    var script = recording.values
    script.removeSubrange(range)
    let fence = Choices.Fence(span: span, end: range.lowerBound)
    guard let cut = replay(script, fence: fence), cut.values.count < best.values.count else {
      return false
    }
    return attempt(cut.values)
  }

  private func likeChildren(of span: Int) -> [Int] {
    let children = best.children(of: span)
    return children.filter { child in children.last.map { best.areAlike(child, $0) } ?? false }
  }

  private func isSimpler(part first: Int, than second: Int) -> Bool {
    best.spans[first].range.lexicographicallyPrecedes(best.spans[second].range) {
      best.rank(at: $0) < best.rank(at: $1)
    }
  }

  /// The choices with each of `parts` put where the matching one of `places` was.
  private func script(arranging parts: [Int], as places: [Int]) -> [Int] {
    var script = best.values
    for (part, place) in zip(parts, places).reversed() {
      script.replaceSubrange(best.spans[place].range, with: best.values[best.spans[part].range])
    }
    return script
  }
}
