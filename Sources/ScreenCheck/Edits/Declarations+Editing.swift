import DiffModel
import Generators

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

  /// The same, for a stored property.
  func editing(_ field: FieldInfo, _ edit: (inout PropertyDeclaration) -> Void) -> [Declaration] {
    editing(at: field.origin.position) { declaration in
      guard var property = declaration.property else { return }
      edit(&property)
      declaration = .property(property)
    }
  }

  /// The same, for the declaration of a type or one of its extensions.
  func editing(typeAt origin: Origin, _ edit: (inout TypeDeclaration) -> Void) -> [Declaration] {
    editing(at: origin.position) { declaration in
      guard var type = declaration.type else { return }
      edit(&type)
      declaration = .type(type)
    }
  }

  /// The same, for the members of a type and of its extensions.
  func editing(membersOf type: TypeInfo, _ edit: (inout [Declaration]) -> Void) -> [Declaration] {
    type.declarations.reduce(self) { $0.editing(typeAt: $1.origin) { edit(&$0.members) } }
  }
}

extension Expr {
  /// Whether it is a call of a type's initialiser.
  func makes(_ type: TypeInfo) -> Bool {
    if case .call(let callee, _) = kind { callee.lastName == type.simpleName } else { false }
  }

  /// The same call, with other arguments.
  func passing(_ arguments: [Argument]) -> Expr { Expr(.call(base ?? self, arguments), at: origin) }
}

extension Scenario {
  /// Those of a type at the top of the file, and of its extensions.
  package func members(of type: String) -> [Declaration] {
    types.filter { $0.type.name == type }.flatMap(\.type.members)
  }

  /// The name, with a number after it if a declaration has it already.
  func freeName(_ name: String) -> String {
    let taken = Set(declarations.map(\.name))
    return (1...).lazy.map { $0 == 1 ? name : "\(name)\($0)" }.first { !taken.contains($0) } ?? name
  }
}

extension Declaration {
  static func body(_ statements: [Stmt]) -> Declaration {
    .property(PropertyDeclaration("body", isMutable: true, type: .someView, getter: statements))
  }
}
