import DiffModel
import Generators

/// The fixes that `check` and `scan` share. Each finds its place by position, so it suits any source.
struct SourceFixes {
  struct Edit {
    let summary: String
    let declarations: [Declaration]
    /// Why it may not compile, or may change something else. ``Vetting`` looks for more.
    var obstacle: String?
    var api: API?
    /// The words that would put it in doubt, in code beside it that an `#if` has turned off.
    var sensitiveWords: [String] = []
  }

  let symptom: Symptom
  let index: SourceIndex
  let source: [Declaration]
  var program: Program { index.program }

  init(_ symptom: Symptom, _ index: SourceIndex, _ source: [Declaration]) {
    self.symptom = symptom
    self.index = index
    self.source = source
  }

  /// The least invasive first.
  var all: [Edit] {
    let edits: [Edit] =
      switch symptom.evidence {
      case .leftBehind(let left): catchingUp(left)
      case .lost(let lost): keeping(lost)
      case .hash(let type):
        keyingRows(in: program.type(named: symptom.problem.view)) + [deletingEquality(of: type)]
      case .stale(_, .constantRange): [addingID]
      case .stale(let staleness, .firstReadInPresentation(let field)):
        presenting(field, in: program.types[staleness.culprit.type])
      case .stale(_, .unobserved): forwarding
      case .stale(_, .hidden(let change)), .stale(_, .swallowed(let change)):
        comparingIdentity(of: change.owner)
      case .waste(let visit, _) where visit.cost?.kind == .eagerRows:
        [makingLazy(program.types[visit.type])]
      case .stale, .waste, .identity, .loop: []
      }
    return edits.filter { $0.declarations != source }
  }

  private var position: SourcePosition { symptom.problem.position }

  private static func key(_ name: String) -> Argument { Argument("id", Expr(.keyPath([name]))) }

  /// The source, with each expression in one type's code edited.
  func rewriting(_ type: TypeInfo?, _ edit: @escaping (inout Expr) -> Void) -> [Declaration] {
    type.map { source.editing(membersOf: $0) { $0 = $0.map(Rewriter(expressions: edit).rewrite) } }
      ?? source
  }

  // MARK: Identity

  private var addingID: Edit {
    let changed = ["ForEach", "List"].reduce(source) { source, name in
      source.editing(call: name, at: position) {
        $0.call([$1[0], Self.key("self")] + $1.dropFirst())
      }
    }
    return Edit(summary: "add 'id: \\.self'", declarations: changed)
  }

  private func keeping(_ lost: LostState) -> [Edit] {
    let rows = ["ForEach", "List"].reduce(source) { source, name in
      source.editing(call: name, at: position) {
        $0.call($1.map { $0.label == "id" ? Self.key("id") : $0 })
      }
    }
    // An app's checker would take a missing `id` for a term, so the element has to show that it has one.
    let hasID = lost.destroyed.context.row.map { row in
      if case .record(let element) = row.element {
        program.types[element.type].conformances.contains("Identifiable")
      } else if row.source.isOverBindings, let element = lost.written?.type.element {
        program.info(of: element)?.conformances.contains("Identifiable") == true
      } else {
        program.dialect.isCheckedWhole
      }
    }
    let keyingRows =
      hasID == true ? [Edit(summary: "key the rows by 'id'", declarations: rows)] : []
    switch lost.cause {
    case .branch: return []
    case .row: return lost.destroyed.context.row?.source.isKeyedByIndex == true ? [] : keyingRows
    case .id:
      let name = lost.written?.name ?? ""
      let narrowed = source.editing(call: "id", at: position) { callee, arguments in
        guard case .string(let parts)? = arguments.first?.value.kind else { return nil }
        let kept = parts.filter {
          if case .value(let value) = $0 { !value.statement.mentions(name) } else { true }
        }
        return kept.contains { if case .value = $0 { true } else { false } }
          ? callee.call(Expr(.string(kept))) : nil
      }
      return keyingRows + [
        Edit(summary: "leave '\(name)' out of this id", declarations: narrowed),
        Edit(
          summary: "remove this .id(…)",
          declarations: source.editing(call: "id", at: position) { callee, _ in callee.base }),
      ]
    }
  }

  private func keyingRows(in view: TypeInfo?) -> [Edit] {
    guard program.type(named: symptom.problem.owner)?.conformances.contains("Identifiable") == true
    else { return [] }
    let changed = rewriting(view) { expr in
      guard case .call(let callee, let arguments) = expr.kind,
        ["ForEach", "List"].contains(callee.identifier)
      else { return }
      expr.kind = .call(callee, arguments.map { $0 == Self.key("self") ? Self.key("id") : $0 })
    }
    return [Edit(summary: "key the rows by 'id'", declarations: changed)]
  }

  private func deletingEquality(of type: TypeInfo) -> Edit {
    let canBeSynthesized =
      !type.isClass
      && type.fields.allSatisfy { program.isSurelyEquatable($0.type) }
    return Edit(
      summary: "delete \(type.name)'s ==, so that Swift writes one that agrees with its hash",
      declarations: canBeSynthesized
        ? source.editing(membersOf: type) { $0.removeAll { $0.isEquality } } : source)
  }

  // MARK: Objects

  /// No comparison of contents can tell an object that will go on changing from one that will not.
  private func comparingIdentity(of type: TypeInfo) -> [Edit] {
    guard type.isClass, type.observation != .unobserved else { return [] }
    let test = Expr.binary(.name("lhs"), .identical, .name("rhs"))
    let changed = source.editing(membersOf: type) { members in
      for index in members.indices {
        guard var function = members[index].function else { continue }
        if function.isEquality {
          let whole = FunctionDeclaration.equality(of: type.name, test)
          (function.parameters, function.body) = (whole.parameters, whole.body)
        } else if function.name == "hash", let hasher = function.parameters.first?.name {
          function.body = [
            Expr.name(hasher).member("combine").call(
              Expr.name("ObjectIdentifier").call(.name("self"))
            ).statement
          ]
        }
        members[index] = .function(function)
      }
    }
    let hash = type.hashFunction == nil ? "" : ", and hash ObjectIdentifier(self)"
    return [Edit(summary: "make \(type.name)'s == 'lhs === rhs'\(hash)", declarations: changed)]
  }

  // MARK: Presentations and stacks

  private func presenting(_ field: FieldInfo, in view: TypeInfo) -> [Edit] {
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
    let byItem = editingSheets { arguments, index, content in
      guard
        program.info(of: field.type.withoutOptionals)?.conformances.contains("Identifiable")
          == true, content.body.count == 1,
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
      Edit(
        summary: "present it with 'item: $\(field.name)' in place of 'isPresented:'",
        declarations: byItem, obstacle: "whatever reads or clears the flag has to change too"),
      Edit(
        summary: "put '[\(field.name)]' in the content's capture list, so that the body reads it",
        declarations: capturing),
    ]
  }

  private func makingLazy(_ view: TypeInfo) -> Edit {
    let changed = rewriting(view) { [position] expr in
      guard case .call(var callee, let arguments) = expr.kind, let name = callee.identifier,
        ["VStack", "HStack"].contains(name),
        arguments.last?.value.closure?.body.contains(where: { statement in
          if case .expression(let row) = statement.kind {
            sequence(first: row, next: \.base).contains { $0.origin.position == position }
          } else {
            false
          }
        }) == true
      else { return }
      callee.kind = .name("Lazy" + name)
      expr.kind = .call(callee, arguments)
    }
    return Edit(
      summary: "if this stack scrolls, make it lazy",
      declarations: symptom.problem.isOne(of: .costlyBody) ? changed : source)
  }
}
