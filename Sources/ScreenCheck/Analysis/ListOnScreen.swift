import DiffModel

/// A `ForEach` on the screen whose rows come from data, so that there can be more of them.
struct ListOnScreen {
  /// What one row is of, as in `note`.
  let noun: String
  /// The views in each row, at any depth.
  var rows: [[Identity]] = []
}

extension Simulation {
  /// Outer ones first.
  var lists: [ListOnScreen] {
    screen.allViews.flatMap(lists)
  }

  func isInARow(_ view: Identity) -> Bool { lists.contains { $0.rows.joined().contains(view) } }

  private func lists(in view: RenderedView) -> [ListOnScreen] {
    struct Key: Hashable {
      let position: SourcePosition
      let outerRow: ObjectIdentifier?
    }
    var found: [ListOnScreen] = []
    var places: [Key: (index: Int, lastRow: EnclosingRow?)] = [:]
    for (placement, child) in zip(view.placements, view.children) {
      let rows = placement.context.row.map { Array(sequence(first: $0, next: \.outer)) } ?? []
      for row in rows.reversed() where canGrow(row) {
        let key = Key(
          position: row.source.origin.position, outerRow: row.outer.map(ObjectIdentifier.init))
        let (index, lastRow) = places[key] ?? (found.count, nil)
        if index == found.count { found.append(ListOnScreen(noun: noun(for: row))) }
        if lastRow !== row { found[index].rows.append([]) }
        found[index].rows[found[index].rows.count - 1] += child?.allViews.map(\.identity) ?? []
        places[key] = (index, row)
      }
    }
    return found
  }

  /// There is one row for each case of an enum, and never more.
  private func canGrow(_ row: EnclosingRow) -> Bool {
    if case .enumeration = row.element { false } else { !row.source.isFixed }
  }

  private func noun(for row: EnclosingRow) -> String {
    let written = row.source.dataType.element.flatMap(program.info)
    guard let type = written ?? interpreter.declaredType(of: row.element), type.isWritten else {
      return "row"
    }
    let name = type.simpleName
    // `Note` reads as a word, and `URLItem` or `MessageSD` does not.
    return name.dropFirst().contains(where: \.isUppercase) ? name : name.lowercased()
  }
}
