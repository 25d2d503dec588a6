import DiffModel

/// The difference between two whole screens. The engine finds it body by body; this restates it.
struct ScreenDiff {
  /// A primitive, with the modifiers around it in each view that it is in.
  struct Drawn {
    let key: ScreenItem.Key
    let primitive: Primitive
    let styles: [Style]
    /// Whether the profile commits it again, changed or not.
    let isCommittedAgain: Bool
  }

  private let old: [Drawn]
  private let new: [Drawn]
  /// For each new primitive, where it was on the old screen.
  private let origins: [Int?]

  init(from old: [Drawn], to new: [Drawn]) {
    self.old = old
    self.new = new
    origins = new.indices.map { index in
      index < old.count && old[index].key == new[index].key
        ? index : old.firstIndex { $0.key == new[index].key }
    }
  }

  static func primitives(in frame: UpdateFacts, of simulation: Simulation) -> [Drawn] {
    let ran =
      simulation.profile.erasedViews == .committedAgain ? frame.update.runs.map(\.identity) : []
    return primitives(under: frame.shown) { view, path in
      ran.contains(view) && simulation.components(of: path).contains { $0.kind == .erasedType }
    }
  }

  static func primitives(
    under top: RenderedView, isCommittedAgain: (Identity, BodyPath) -> Bool = { _, _ in false }
  ) -> [Drawn] {
    var found: [Drawn] = []
    func add(_ view: RenderedView, inside outer: [Style], isAgain: Bool) {
      for index in view.placements.indices {
        let placement = view.placements[index]
        let styles = placement.context.style.map { outer + [$0] } ?? outer
        let isAgain = isAgain || isCommittedAgain(view.identity, placement.path)
        if let child = view.children[index] { add(child, inside: styles, isAgain: isAgain) }
        guard let primitive = placement.primitive else { continue }
        let key = ScreenItem.Key(view: view.identity, path: placement.path)
        found.append(
          Drawn(key: key, primitive: primitive, styles: styles, isCommittedAgain: isAgain))
      }
    }
    add(top, inside: [], isAgain: false)
    return found
  }

  var isEmpty: Bool {
    origins.elementsEqual(old.indices) { $0 == $1 } && !new.indices.contains(where: isChanged)
  }

  private func isChanged(_ index: Int) -> Bool {
    guard let origin = origins[index] else { return false }
    return new[index].isCommittedAgain || !old[origin].primitive.looksLike(new[index].primitive)
      || !old[origin].styles.elementsEqual(new[index].styles, by: Style.lookAlike)
  }

  /// Nil if the commits are the right ones.
  func problem(with commits: [Commit]) -> String? {
    func keys(_ kind: Commit.Kind) -> [ScreenItem.Key] {
      commits.compactMap { $0.kind == kind ? ScreenItem.Key(view: $0.view, path: $0.path) : nil }
    }
    if commits.isEmpty, isEmpty { return nil }
    var survives = [Bool](repeating: false, count: old.count)
    for case let origin? in origins { survives[origin] = true }
    let wanted: [(Commit.Kind, [ScreenItem.Key])] = [
      (.inserted, new.indices.compactMap { origins[$0] == nil ? new[$0].key : nil }),
      (.removed, old.indices.compactMap { survives[$0] ? nil : old[$0].key }),
      (.changed, new.indices.compactMap { isChanged($0) ? new[$0].key : nil }),
    ]
    for (kind, due) in wanted {
      let made = keys(kind)
      guard made != due, made.count != due.count || !due.allSatisfy(made.contains) else { continue }
      return
        "\(due.count.counting("primitive")) \(due.count == 1 ? "was" : "were") \(kind), and the \(made.count.counting("commit")) of that kind \(made.count == 1 ? "does" : "do") not match"
    }
    // Any longest common subsequence will do, so the moves are judged by what they leave.
    let (moved, survivors) = (keys(.moved), origins.compactMap { $0 })
    let unmoved = survivors.filter { !moved.contains(old[$0].key) }
    guard zip(unmoved, unmoved.dropFirst()).allSatisfy(<) else {
      return "a primitive moved with no commit"
    }
    return moved.count == survivors.count - Self.longestRise(in: survivors)
      ? nil : "more primitives were moved than had to be"
  }

  /// The length of a longest increasing subsequence, by patience sorting.
  private static func longestRise(in numbers: [Int]) -> Int {
    var piles: [Int] = []
    for number in numbers {
      if number > piles.last ?? -1 {
        piles.append(number)
      } else if let pile = piles.firstIndex(where: { $0 > number }) {
        piles[pile] = number
      }
    }
    return piles.count
  }
}

extension Style {
  static func lookAlike(_ first: Style?, _ second: Style?) -> Bool {
    guard let first, let second, first !== second else { return first === second }
    return first.modifier.looksLike(second.modifier) && lookAlike(first.outer, second.outer)
  }
}
