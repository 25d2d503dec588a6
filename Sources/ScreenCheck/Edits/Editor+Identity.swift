import DiffModel
import Generators

// Ways to give views an id that lasts as long as their data.
extension Editor {
  /// The parts of `ForEach(data, id: key) { row }`.
  private struct Loop {
    var data: Expr
    /// The path after `id:`, which is only ever one name here.
    var key: String
    var row: Argument
  }

  /// For an element whose `id` is a fresh `UUID`.
  func keyingByContent(_ owner: TypeInfo) -> [Proposal] {
    guard let id = owner.fields.first(where: { $0.name == "id" && $0.type == .uuid }) else {
      return []
    }
    return Self.possibleKeys(of: owner).filter { $0 !== id }.map { key in
      let computed = source.editing(id) {
        $0 = PropertyDeclaration(
          id.name, isMutable: true, type: program.syntax(of: key.type),
          getter: [Expr.name(key.name).statement])
      }
      return Proposal(
        summary: "use '\(key.name)' as \(owner.name)'s id, if it is unique",
        declarations: rewriting(callsOf: owner, in: computed) { call, arguments, _ in
          call.passing(arguments.filter { $0.label != id.name })
        }, obstacleInApp: "whatever else uses that id would get another type")
    }
  }

  func removingID(at position: SourcePosition) -> Proposal {
    Proposal(
      summary: "remove this .id(…)",
      declarations: source.editing(call: "id", at: position) { callee, _ in callee.base },
      obstacleInApp: "any state that the view copies from an input would then be left behind")
  }

  /// Takes one property out of an id that is a string, as in `.id("\(page)-\(draft)")`.
  func narrowingID(at position: SourcePosition, without field: FieldInfo) -> Proposal {
    let changed = source.editing(call: "id", at: position) { callee, arguments in
      guard case .string(let parts)? = arguments.first?.value.kind else { return nil }
      let kept = parts.filter {
        if case .value(let value) = $0 { !value.statement.mentions(field.name) } else { true }
      }
      let hasValue = kept.contains { if case .value = $0 { true } else { false } }
      return hasValue ? callee.call(Expr(.string(kept))) : nil
    }
    return Proposal(summary: "leave '\(field.name)' out of this id", declarations: changed)
  }

  // MARK: Rows

  func keyingRange(at position: SourcePosition) -> Proposal {
    Proposal(
      summary: "add 'id: \\.self'", declarations: editingLoop(at: position) { $0.key = "self" })
  }

  /// - Parameter element: Its type, if that is known. An app's checker would take a missing `id`
  ///   for a term, so the type has to show that it has one.
  func keyingRowsByID(at position: SourcePosition, element: TypeInfo?) -> [Proposal] {
    let proposal = Proposal(
      summary: "key the rows by 'id'", declarations: editingLoop(at: position) { $0.key = "id" })
    return element?.hasID == true ? [proposal] : []
  }

  /// The same for each loop of a view that has `id: \.self`.
  func keyingRowsByID(in view: TypeInfo, element: TypeInfo) -> [Proposal] {
    let changed = rewriting(view) { expr in
      guard case .call(let callee, let arguments) = expr.kind,
        Self.loops.contains(callee.identifier ?? "")
      else { return }
      expr = expr.passing(arguments.map { $0 == Self.key("self") ? Self.key("id") : $0 })
    }
    return element.hasID ? [Proposal(summary: "key the rows by 'id'", declarations: changed)] : []
  }

  /// Only for data that is stored, since each row looks its element up again.
  func keyingRowsByIndex(at position: SourcePosition) -> Proposal {
    let changed = editingLoop(at: position) { loop in
      guard loop.data.qualifiedName != nil, let row = loop.row.value.closure,
        let element = row.parameters.first?.name
      else { return }
      let value = loop.data.element(.name("index"))
      let declaration = Stmt(.declare(name: element, isMutable: false, type: nil, value: value))
      loop.row.value = .closure([declaration] + row.body, parameters: ["index"])
      loop.data = loop.data.member("indices")
      loop.key = "self"
    }
    return Proposal(
      summary: "key the rows by their index", declarations: changed,
      obstacleInApp: Proposal.needsBuild)
  }

  /// Turns `ForEach(tags.indices) { Row(tags[$0]) }` into `ForEach(tags) { Row($0) }`.
  ///
  /// - Parameter elements: The types that the elements may be of.
  func keyingRowsByElement(at position: SourcePosition, elements: [TypeInfo]) -> [Proposal] {
    let keys = elements.flatMap { ($0.hasID ? ["id"] : []) + Self.possibleKeys(of: $0).map(\.name) }
    return (keys + ["self"]).uniqued.map { key in
      let changed = editingLoop(at: position) { loop in
        var indices = loop.data
        if case .binary(.halfOpenRange, _, let end) = indices.kind { indices = end }
        guard case .member(let list, _) = indices.kind, let row = loop.row.value.closure else {
          return
        }
        let index = row.parameters.first?.name ?? "$0"
        let element = list.element(.name(index))
        let body = Rewriter(expressions: { if $0 == element { $0 = .name("element") } }).rewrite(
          row.body)
        guard !body.contains(where: { $0.mentions(index) }) else { return }
        loop.row.value = .closure(body, parameters: ["element"])
        loop.data = list
        loop.key = key
      }
      return Proposal(
        summary: "loop over the elements, with 'id: \\.\(key)'", declarations: changed,
        obstacleInApp: Proposal.needsBuild)
    }
  }

  private static let loops: [String] = ["ForEach", "List"]

  private static func key(_ name: String) -> Argument { Argument("id", Expr(.keyPath([name]))) }

  /// The properties that could be an id, constants first.
  private static func possibleKeys(of type: TypeInfo) -> [FieldInfo] {
    let fields = type.fields.filter { [.string, .int, .uuid].contains($0.type) }
    return fields.filter { !$0.isMutable } + fields.filter(\.isMutable)
  }

  /// It is left as it is unless `edit` gives it a key.
  private func editingLoop(at position: SourcePosition, _ edit: @escaping (inout Loop) -> Void)
    -> [Declaration]
  {
    Self.loops.reduce(source) { source, name in
      source.editing(call: name, at: position) { callee, arguments in
        guard let data = arguments.first, let row = arguments.dropFirst().last else { return nil }
        // Such as the selection of a `List`.
        let others = arguments.dropFirst().dropLast().filter { $0.label != "id" }
        var loop = Loop(data: data.value, key: "", row: row)
        edit(&loop)
        guard !loop.key.isEmpty else { return nil }
        return callee.call([Argument(nil, loop.data), Self.key(loop.key)] + others + [loop.row])
      }
    }
  }
}

extension TypeInfo {
  fileprivate var hasID: Bool {
    conformances.contains("Identifiable") || fields.contains { $0.name == "id" }
  }
}
