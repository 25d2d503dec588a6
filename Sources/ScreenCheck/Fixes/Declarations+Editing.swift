import DiffModel

extension [Declaration] {
  /// The same declarations, with the one at a place edited, however deep it is.
  func editing(at position: SourcePosition, _ edit: (inout Declaration) -> Void) -> [Declaration] {
    map { declaration in
      var result = declaration
      if declaration.origin.position == position {
        edit(&result)
      } else if var type = declaration.type, Int(type.origin.file) == position.file {
        type.members = type.members.editing(at: position, edit)
        result = .type(type)
      }
      return result
    }
  }

  /// The same declarations, with each call of one name that is at a place made into something else.
  func editing(
    call name: String, at position: SourcePosition,
    _ edit: @escaping (_ callee: Expr, [Argument]) -> Expr?
  ) -> [Declaration] {
    let rewriter = Rewriter(expressions: { expr in
      guard case .call(let callee, let arguments) = expr.kind, callee.lastName == name,
        [expr, callee].contains(where: { $0.origin.position == position }),
        let new = edit(callee, arguments)
      else { return }
      expr.kind = new.kind
    })
    return map { Int($0.origin.file) == position.file ? rewriter.rewrite($0) : $0 }
  }

  /// The same, for each call of a view's initialiser. `edit` is told which type the call is in.
  func editing(
    callsOf view: TypeInfo, _ edit: @escaping (_ call: Expr, [Argument], _ caller: String) -> Expr
  ) -> [Declaration] {
    map { declaration in
      Rewriter(expressions: { expr in
        guard case .call(let callee, let arguments) = expr.kind, callee.lastName == view.simpleName
        else { return }
        expr = edit(expr, arguments, declaration.name)
      }).rewrite(declaration)
    }
  }

  /// The same, for the members of a type and of its extensions.
  func editing(membersOf type: TypeInfo, _ edit: (inout [Declaration]) -> Void) -> [Declaration] {
    type.declarations.reduce(self) { declarations, part in
      declarations.editing(at: part.origin.position) { declaration in
        guard var changed = declaration.type else { return }
        edit(&changed.members)
        declaration = .type(changed)
      }
    }
  }
}
