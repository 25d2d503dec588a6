import DiffModel
import Generators

// Ways to keep one input from running its view for nothing.
extension Editor {
  func removing(_ input: FieldInfo, of view: TypeInfo) -> [Proposal] {
    guard !program.isUsed(input) || index.functions(mentioning: input.name).isEmpty else {
      return []
    }
    let without = source.editing(membersOf: view) { $0.removeAll { $0.name == input.name } }
    let changed = rewriting(callsOf: view, in: without) { call, arguments, _ in
      call.passing(arguments.filter { !Self.passes($0, to: input) })
    }
    let summary = "remove '\(input.name)', which nothing reads"
    return [
      Proposal(summary: summary, declarations: changed, obstacleInApp: Proposal.changesCallers)
    ]
  }

  private static func passes(_ argument: Argument, to input: FieldInfo) -> Bool {
    argument.label == input.name
      || (argument.label == nil && argument.isTrailing && input.type.isFunction)
  }

  /// For a closure that only computes something.
  func passingValue(for input: FieldInfo, of view: TypeInfo) -> [Proposal] {
    guard case .function([], let result) = input.type, result != .void else { return [] }
    var changed = rewriting(view) { expr in
      if case .call(let callee, []) = expr.kind, callee.isProperty(input.name) { expr = callee }
    }
    changed = changed.editing(input) { $0.type = program.syntax(of: result) }
    changed = rewriting(callsOf: view, in: changed) { call, arguments, _ in
      call.passing(
        arguments.map {
          Self.passes($0, to: input) ? Argument(input.name, Self.result(of: $0.value)) : $0
        })
    }
    let summary = "pass '\(input.name)' as a \(program.name(of: result)), not as a closure"
    return [
      Proposal(summary: summary, declarations: changed, obstacleInApp: Proposal.changesCallers)
    ]
  }

  private static func result(of function: Expr) -> Expr {
    guard case .closure(let closure) = function.kind, closure.body.count == 1,
      closure.captures.allSatisfy({ $0.value == .name($0.name) }),
      case .expression(let value) = closure.body[0].kind
    else { return function.call() }
    return value
  }

  /// For a struct of which the view reads only some properties: it takes those in its place.
  func narrowing(_ input: FieldInfo, of view: TypeInfo) -> [Proposal] {
    guard view.hasImplicitInitializer, input.wrapper == .plain,
      let whole = program.info(of: input.type), whole.kind == .structure
    else { return [] }
    let code = view.writtenMembers.flatMap(\.code).expressions
    let reads = code.filter { expr in
      expr.base?.isProperty(input.name) == true
        && whole.fields.contains { $0.name == expr.lastName }
    }
    let parts = whole.fields.filter { field in reads.contains { $0.lastName == field.name } }
    guard !parts.isEmpty, reads.count == code.count(where: { $0.isProperty(input.name) }),
      !parts.contains(where: { part in code.contains { $0.identifier == part.name } }),
      !parts.contains(where: { part in view.writtenMembers.contains { $0.name == part.name } })
    else { return [] }
    let properties = parts.map {
      Declaration.property(
        PropertyDeclaration($0.name, isMutable: false, type: program.syntax(of: $0.type)))
    }
    var changed = rewriting(view) { expr in
      guard expr.base?.isProperty(input.name) == true, let name = expr.lastName else { return }
      expr.kind = .name(name)
    }
    changed = changed.editing(membersOf: view) { members in
      members = members.flatMap { $0.name == input.name ? properties : [$0] }
    }
    changed = rewriting(callsOf: view, in: changed) { call, arguments, _ in
      call.passing(
        arguments.flatMap { given in
          given.label == input.name
            ? parts.map { Argument($0.name, given.value.member($0.name)) } : [given]
        })
    }
    let summary =
      "give \(view.name) \(parts.map { "'\($0.name)'" }.listed) in place of '\(input.name)'"
    return [
      Proposal(summary: summary, declarations: changed, obstacleInApp: Proposal.changesCallers)
    ]
  }

  /// For an array or a box that is compared by its storage.
  func comparingContents(of input: FieldInfo) -> [Proposal] {
    var types: [TypeInfo] = []
    func collect(_ type: ValueType) {
      if let element = type.withoutOptionals.element { return collect(element) }
      guard let info = program.info(of: type.withoutOptionals), !info.isEquatable,
        !types.contains(where: { $0 === info })
      else { return }
      types.append(info)
      for field in info.fields { collect(field.type) }
    }
    collect(input.type)
    // Two objects that can change are not the same for having the same contents now.
    let canChange = types.contains {
      $0.isClass && ($0.tracking != .unobserved || $0.fields.contains(where: \.isMutable))
    }
    guard !types.isEmpty, !canChange else { return [] }
    let changed = types.reduce(source) { source, info in
      source.editing(typeAt: info.origin) { type in
        type.conformances.append("Equatable")
        guard info.isClass else { return }
        let test = Expr.conjunction(info.fields.map { .comparing($0.name) })
        type.members.append(.function(.equality(of: info.name, test)))
      }
    }
    let summary =
      "make \(types.map(\.name).listed) Equatable, by all properties"
    return [Proposal(summary: summary, declarations: changed, obstacleInApp: Proposal.needsBuild)]
  }

  /// A `==` over every input but the closures that give nothing back.
  func comparingAllButActions(of view: TypeInfo) -> [Proposal] {
    let compared = view.inputs.filter {
      if case .function(_, .void) = $0.type.withoutOptionals { false } else { true }
    }
    let canBeCompared = compared.allSatisfy {
      program.isSurelyEquatable($0.type)
        || program.info(of: $0.type.withoutOptionals)?.isClass == true
    }
    guard canBeCompared, compared.count < view.inputs.count else { return [] }
    let test = Expr.conjunction(compared.map { program.comparison(of: [$0]) })
    return comparing(view, by: test, "compares all but its actions", leavingOut: .actions)
  }

  /// A `==` over the values that reach the screen.
  func comparingWhatIsUsed(by view: TypeInfo) -> [Proposal] {
    func terms(_ path: [FieldInfo]) -> [Expr] {
      guard let field = path.last, !field.type.isFunction,
        !influence.influence(of: field, under: view).isEmpty
      else { return [] }
      if let inner = program.info(of: field.type), inner.kind == .structure, path.count < 4,
        !inner.isEquatable
          || inner.fields.contains(where: { influence.influence(of: $0, under: view).isEmpty })
      {
        return inner.fields.flatMap { terms(path + [$0]) }
      }
      return [program.comparison(of: path)]
    }
    let test = Expr.conjunction(view.inputs.flatMap { terms([$0]) })
    return comparing(view, by: test, "tests '\(Printer.print(test))'", leavingOut: .values)
  }

  /// It adds `.equatable()` too, so that every profile uses the `==`.
  private func comparing(
    _ view: TypeInfo, by test: Expr, _ wording: String, leavingOut: Proposal.LeftOut
  ) -> [Proposal] {
    // A view that is always equal goes stale as soon as anyone gives it an input.
    guard test != .bool(true) else { return [] }
    var changed = source.editing(membersOf: view) { $0.removeAll(where: \.isEquality) }
    changed = changed.editing(typeAt: view.origin) { type in
      if !view.isEquatable { type.conformances.append("Equatable") }
      type.members.append(.function(.equality(of: view.name, test)))
    }
    changed = rewriting(callsOf: view, in: removingEquatable(around: view, in: changed)) {
      call, _, _ in
      call.member("equatable").call()
    }
    let summary = "give \(view.name) a == that \(wording), and use .equatable()"
    let risk =
      leavingOut == .actions
      ? "only if no caller ever gives it an action that does something else"
      : "only if what it leaves out never changes, and a scan tries too few values to show that"
    return [
      Proposal(summary: summary, declarations: changed, obstacleInApp: risk, leavesOut: leavingOut)
    ]
  }
}

extension TypeInfo {
  /// The properties that a view's caller fills.
  var inputs: [FieldInfo] {
    fields.filter { [.plain, .observedObject, .binding].contains($0.wrapper) }
  }
}
