/// One way in which a view's own output differs from the oracle's.
public struct Mismatch: Hashable {
  /// What it is that differs.
  public enum Kind: String, Sendable {
    /// What a primitive or a modifier draws.
    case content
    /// Which views there are, and in what order.
    case structure
    /// What a button or an effect would do.
    case action
  }

  package let kind: Kind
  /// The placement that differs; the top of the body for structure.
  package let path: BodyPath
}

/// The part of the view tree that leads down to mismatches.
struct Divergence {
  let shown: RenderedView
  let expected: RenderedView
  let own: [Mismatch]
  /// Each with its index among the placements of `shown`, and of `expected`.
  let children: [(shown: Int, expected: Int, divergence: Divergence)]

  /// Nil if the two trees agree.
  init?(shown: RenderedView, expected: RenderedView, in interpreter: Interpreter) throws {
    let pairs = shown.placements(sharedWith: expected)
    own = try shown.mismatches(with: expected, pairs: pairs, in: interpreter)
    children = try pairs.compactMap { first, second in
      // A tab that is not selected may yet bring itself up to date as it appears.
      guard let child = shown.children[first], let other = expected.children[second],
        !shown.placements[first].context.isHidden
      else {
        return nil
      }
      return try Divergence(shown: child, expected: other, in: interpreter).map {
        (first, second, $0)
      }
    }
    if own.isEmpty, children.isEmpty { return nil }
    self.shown = shown
    self.expected = expected
  }
}

extension RenderedView {
  /// The indices of the placements that hold the same kind of thing at the same path in both.
  package func placements(sharedWith other: RenderedView) -> [(Int, Int)] {
    let isAligned = placements.elementsEqual(other.placements) { $0.path == $1.path }
    let indices =
      isAligned ? nil : Dictionary(zip(other.placements.map(\.path), 0...)) { first, _ in first }
    var pairs: [(Int, Int)] = []
    pairs.reserveCapacity(placements.count)
    for index in placements.indices {
      guard let match = isAligned ? index : indices?[placements[index].path],
        children[index]?.type == other.children[match]?.type
      else { continue }
      pairs.append((index, match))
    }
    return pairs
  }

  /// Whether its own output differs from another's in content or in structure. Unlike trying
  /// actions, this does not depend on the state, so it can be asked at any later time.
  package func looksDifferent(from other: RenderedView, in kind: Mismatch.Kind) -> Bool {
    let pairs = placements(sharedWith: other)
    return kind == .structure
      ? !hasSameStructure(as: other, pairs: pairs)
      : pairs.contains { !placements[$0].drawsTheSame(as: other.placements[$1]) }
  }

  private func hasSameStructure(as other: RenderedView, pairs: [(Int, Int)]) -> Bool {
    pairs.count == placements.count && pairs.count == other.placements.count
      && pairs.allSatisfy { $0 == $1 }
      && (failure == nil) == (other.failure == nil)
  }

  /// How this view's own output differs from another's, leaving aside what its children draw.
  package func mismatches(with other: RenderedView, in interpreter: Interpreter) throws
    -> [Mismatch]
  {
    try mismatches(with: other, pairs: placements(sharedWith: other), in: interpreter)
  }

  fileprivate func mismatches(
    with other: RenderedView, pairs: [(Int, Int)], in interpreter: Interpreter
  ) throws -> [Mismatch] {
    var found: [Mismatch] = []
    if !hasSameStructure(as: other, pairs: pairs) {
      found.append(Mismatch(kind: .structure, path: .top))
    }
    for (first, second) in pairs where !placements[first].context.isHidden {
      let (mine, theirs) = (placements[first], other.placements[second])
      if !mine.drawsTheSame(as: theirs) || mine.handsOverOtherObject(than: theirs, in: interpreter)
      {
        found.append(Mismatch(kind: .content, path: mine.path))
      }
      let actsTheSame =
        try interpreter.haveSameEffect(mine.primitive?.action, theirs.primitive?.action)
        && zip(Style.actions(of: mine.context.style), Style.actions(of: theirs.context.style))
          .allSatisfy { try interpreter.haveSameEffect($0, $1) }
      if !actsTheSame { found.append(Mismatch(kind: .action, path: mine.path)) }
    }
    // An effect that is watching an old value has missed a run.
    for (mine, theirs) in zip(effects, other.effects) where mine.path == theirs.path {
      guard let old = mine.effect.watched, let new = theirs.effect.watched,
        !interpreter.areSame(old, new),
        interpreter.sandboxed({ try? interpreter.areEqual(old, new, at: mine.effect.origin) })
          == false
      else { continue }
      found.append(Mismatch(kind: .action, path: mine.path))
    }
    return found
  }
}

extension Placement {
  /// Whether undeclared code was given another object, with other contents, as in `Preview(of: draft)`.
  ///
  /// A drawing says nothing of an object, since the code that holds one may see it change in place.
  fileprivate func handsOverOtherObject(than other: Placement, in interpreter: Interpreter) -> Bool
  {
    func objects(_ placement: Placement) -> [Value] {
      var terms = placement.primitive?.term.flatMap { $0.holdsObject ? [$0] : nil } ?? []
      var style = placement.context.style
      while let next = style {
        if let term = next.modifier.term, term.holdsObject, next.modifier.detail != nil {
          terms.append(term)
        }
        style = next.outer
      }
      return terms.flatMap(\.leaves).filter { if case .object = $0 { true } else { false } }
    }
    let mine = objects(self)
    guard !mine.isEmpty, interpreter.settings.outside.assumesUse else { return false }
    var sameContents = Sameness(in: interpreter, firstNewCell: .min)
    return !sameContents.holds(mine, objects(other))
  }

  fileprivate func drawsTheSame(as other: Placement) -> Bool {
    if let mine = primitive, let theirs = other.primitive, !mine.drawsTheSame(as: theirs) {
      return false
    }
    return Style.drawTheSame(context.style, other.context.style)
  }
}
