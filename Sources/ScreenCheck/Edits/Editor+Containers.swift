import DiffModel
import Generators

// Ways to change when a presentation or a stack builds its content.
extension Editor {
  func presenting(_ field: FieldInfo, in view: TypeInfo) -> [Proposal] {
    func editingSheets(_ edit: @escaping (inout [Argument], Int, ClosureSyntax) -> Void)
      -> [Declaration]
    {
      rewriting(view) { expr in
        guard case .call(let callee, var arguments) = expr.kind,
          arguments.first?.label == "isPresented",
          let index = arguments.lastIndex(where: {
            $0.value.closure?.body.contains { $0.mentions(field.name) } == true
          }),
          let content = arguments[index].value.closure
        else { return }
        edit(&arguments, index, content)
        expr.kind = .call(callee, arguments)
      }
    }
    let hasID =
      program.info(of: field.type.withoutOptionals)?.conformances.contains("Identifiable") == true
    let byItem = editingSheets { arguments, index, content in
      guard hasID, content.body.count == 1,
        case .conditional(let conditions, let then, nil) = content.body[0].kind,
        conditions.count == 1,
        let name = conditions[0].binding, conditions[0].value.lastName == field.name
      else { return }
      arguments[0] = Argument("item", .name("$" + field.name))
      arguments[index].value = .closure(then, parameters: [name])
    }
    let capturing = editingSheets { arguments, index, content in
      // A copy cannot be written, nor bound to.
      guard !content.body.contains(where: { $0.mentions("$" + field.name) }),
        !content.body.assigned.contains(where: { $0.root.identifier == field.name })
      else { return }
      var closure = content
      closure.captures.append(.init(field.name, .name(field.name)))
      arguments[index].value.kind = .closure(closure)
    }
    return [
      Proposal(
        summary: "present it with 'item: $\(field.name)' in place of 'isPresented:'",
        declarations: byItem, obstacle: "whatever reads or clears the flag has to change too"),
      Proposal(
        summary: "put '[\(field.name)]' in the content's capture list, so that the body reads it",
        declarations: capturing),
    ]
  }

  func makingLazy(rowsAt position: SourcePosition, in view: TypeInfo) -> Proposal {
    let changed = rewriting(view) { expr in
      guard case .call(var callee, let arguments) = expr.kind, let name = callee.identifier,
        Frameworks.isEagerStack(name),
        arguments.last?.value.closure?.body.contains(where: { statement in
          guard case .expression(let row) = statement.kind else { return false }
          return sequence(first: row, next: \.base).contains { $0.origin.position == position }
        }) == true
      else { return }
      callee.kind = .name("Lazy" + name)
      expr.kind = .call(callee, arguments)
    }
    return Proposal(
      summary: "if this stack scrolls, make it lazy",
      declarations: changed)
  }
}
