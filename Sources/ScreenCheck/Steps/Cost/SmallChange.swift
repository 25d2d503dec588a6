import DiffModel

/// Makes up what one tick or one piece of a stream does to a property: the least change of its kind.
struct SmallChange {
  let run: AppRun
  let equalities: WrittenEqualities

  /// The write, after one that fills the property if there is nothing in it to change.
  ///
  /// - Parameter write: How the source writes it, if that is known.
  func steps(changing cell: AppRun.Cell, as write: FrequentCode.Write?) -> [AppStep] {
    let site = (write?.site.origin ?? cell.field.origin).position
    var value = run.interpreter.heap[cell.address].value
    var steps: [AppStep] = []
    if run.interpreter.isEmpty(value),
      let filled = try? run.editor.vary(
        value, of: cell.field.type, named: cell.name.name, by: .filled)
    {
      value = filled
      steps.append(.write(cell.name, Edit(variation: .filled), site: site))
    }
    var edit = edit(of: value, as: write)
    edit.isInPlace = write?.site.isInPlace ?? false
    return steps + [.write(cell.name, edit, site: site)]
  }

  private func edit(of value: Value, as write: FrequentCode.Write?) -> Edit {
    let finder = LeafFinder(interpreter: run.interpreter, equalities: equalities)
    let leaves = finder.leaves(of: value).filter { $0.fields.starts(with: write?.site.path ?? []) }
    if let variation = write?.site.variations.first, let list = leaves.first {
      return list.edit(variation)
    }
    // A change that a `==` hides runs nothing, one to an id makes another row, and one inside an
    // object is no change to what holds it.
    let plain = leaves.filter { leaf in
      !leaf.isHidden && leaf.fields.last.map { Guesses.isID(run.program[$0].name) } != true
        && !leaf.fields.contains { run.program.types[$0.type].isClass }
    }
    let edited = plain.first {
      $0.fields.last.map { write?.editedParts.contains($0) == true } == true
    }
    let number = plain.first { if case .double = $0.value { true } else { false } }
    let scalar = plain.first { leaf in
      switch leaf.value {
      case .int, .string, .date: true
      default: false
      }
    }
    let list = plain.first { if case .array = $0.value { true } else { false } }
    return (edited ?? number ?? scalar ?? list ?? leaves.first)?.edit(.other(0))
      ?? Edit(variation: .other(0))
  }
}
