import DiffModel

extension SourceIndex {
  /// Whether some `ForEach` over data shows a view in each of its rows.
  func isMadeInRows(_ view: TypeInfo) -> Bool {
    let makers = functions(mentioning: view.simpleName)
    // A helper may make the view for the rows of its caller.
    let candidates = (makers + makers.flatMap(callers)).uniqued.flatMap(withClosures)
    var isFound = false
    for function in candidates {
      program.checked(function).code.forEachPart { code in
        guard case .view(.forEach(_, _, _, let row, let source)) = code, !source.isFixed,
          source.dataType.element.flatMap(program.info)?.kind != .enumeration
        else { return }
        isFound = isFound || shows(view, in: row, calls: 2)
      }
    }
    return isFound
  }

  /// What is in a menu, a sheet or the destination of a link is not shown with the row.
  ///
  /// - Parameter calls: How many more helpers to follow.
  private func shows(_ view: TypeInfo, in code: Code, calls: Int) -> Bool {
    var parts = code.parts
    switch code {
    case .record(view.index, let inputs), .construct(view.index, _, let inputs, _, _):
      return inputs.contains(where: usesALocal)
    case .record(let type, let values) where !program.types[type].isWritten:
      parts = zip(program.types[type].fields, values).filter { $0.0.name == "label" }.map(\.1)
    case .view(.styled(let name, _, _, .view(.group(let items))))
    where Frameworks.menus.contains(name):
      parts = Array(items.prefix(1))
    case .call(let helper, _, _), .callClosure(.closure(let helper, _), _, _):
      if calls > 0, shows(view, in: program.checked(helper).code, calls: calls - 1) { return true }
    default: break
    }
    return parts.contains { shows(view, in: $0, calls: calls) }
  }

  /// A row is given something of its own. A view that is given nothing, or only its maker's properties, is a tab.
  private func usesALocal(_ code: Code) -> Bool {
    switch code {
    case .local, .variable: true
    case .field(_, let field), .wrapped(_, let field, _), .bindState(_, let field):
      !program.types[field.type].isView && code.parts.contains(where: usesALocal)
    default: code.parts.contains(where: usesALocal)
    }
  }
}
