import DiffModel
import Generators

// Gives a view a new identity, and so new state, whenever one of its arguments changes.
extension Editor {
  func keying(_ view: TypeInfo) -> [Proposal] {
    let written = view.initializers.flatMap { program.functions[$0].parameters }
    var seen: Set<String?> = []
    let parameters = (view.constructor + written).filter {
      seen.insert($0.label).inserted && !$0.type.isFunction && !isLocalized($0, of: view)
    }
    return parameters.prefix(4).flatMap { parameter in
      keys(for: .name(parameter.name), of: parameter.type, mustHash: true).indices.map { choice in
        keying(view, by: parameter, choice: choice)
      }
    }
  }

  /// - Parameter choice: Which of the parameter's keys to use.
  private func keying(_ view: TypeInfo, by parameter: FunctionInfo.Parameter, choice: Int)
    -> Proposal
  {
    var shown: String?
    var isByID = false
    let changed = rewriting(callsOf: view, in: source) { call, arguments, _ in
      guard let given = arguments.first(where: { $0.label == parameter.label })?.value,
        given.canBeRepeated
      else { return call }
      let key = self.keys(for: given, of: parameter.type, mustHash: true)[choice]
      shown = shown ?? Printer.print(key)
      isByID = key != given
      return call.member("id").call(key)
    }
    var proposal = Proposal(
      summary: "add '.id(\(shown ?? ""))' where \(view.name) is made", declarations: changed)
    let callers = zip(source, changed).filter { $0 != $1 }.map(\.0)
    if isByID, parameter.type.isOptional {
      proposal.obstacle = "a caller may pass a value that is not optional"
    } else if !isByID, holdsOtherState(view) {
      proposal.obstacle = "each change would then also reset all else that \(view.name) holds"
    } else if program.types.count(where: { $0.isWritten && $0.simpleName == view.simpleName }) > 1 {
      proposal.obstacle = "another type is also called \(view.simpleName)"
    } else if callers.contains(where: { needsExactType(of: view, in: $0) }) {
      proposal.obstacle = "a caller needs the \(view.name) itself, and .id gives another type"
    }
    return proposal
  }

  /// Whether there is state in it or under it, besides the one property that is left behind.
  private func holdsOtherState(_ view: TypeInfo) -> Bool {
    let holdsViews = view.fields.contains { field in
      let result = if case .function(_, let result) = field.type { result } else { field.type }
      if case .view = result {
        return true
      } else {
        return program.info(of: result)?.isView == true
      }
    }
    if view.stateFields.count > 1 || view.role == .representable || holdsViews { return true }
    var pending = view.body.map { [$0] } ?? []
    var seen = Set(pending)
    while let function = pending.popLast() {
      let built = index.facts(of: function).constructions.map { program.types[$0.type] }.filter(
        \.isView)
      if built.contains(where: \.ownsState) { return true }
      pending += (index.facts(of: function).functions + built.compactMap(\.body)).filter {
        seen.insert($0).inserted
      }
    }
    return false
  }

  /// The model takes these for strings, but they are not Hashable.
  private func isLocalized(_ parameter: FunctionInfo.Parameter, of view: TypeInfo) -> Bool {
    let types = view.writtenMembers.flatMap { member -> [TypeSyntax?] in
      let own = member.function?.parameters.filter { $0.name == parameter.name }.map(\.type)
      return own ?? (member.name == parameter.name ? [member.property?.type] : [])
    }
    return types.contains { $0.map(Printer.print).map(Guesses.isLocalized) == true }
  }

  /// As in `Row(…).equatable()`, on one side of a `?:`, or in a function that returns a `Row`.
  private func needsExactType(of view: TypeInfo, in caller: Declaration) -> Bool {
    func isCall(_ expr: Expr) -> Bool { expr.makes(view) }
    let ownMembers = view.writtenMembers.map(\.name) + ["equatable"]
    func startsWithCall(_ expr: Expr) -> Bool {
      sequence(first: expr, next: \.base).contains(where: isCall)
    }
    var isNeeded = false
    var returns = 0
    _ = Rewriter(
      expressions: { expr in
        switch expr.kind {
        case .member(let base, let name) where isCall(base):
          isNeeded = isNeeded || ownMembers.contains(name)
        case .call(let callee, let arguments) where callee.identifier == "EquatableView":
          isNeeded = isNeeded || arguments.map(\.value).contains(where: isCall)
        case .ternary(_, let first, let second), .binary(_, let first, let second):
          isNeeded = isNeeded || [first, second].contains(where: startsWithCall)
        case .array(let elements): isNeeded = isNeeded || elements.contains(where: startsWithCall)
        default: break
        }
      },
      blocks: { block in
        // Each `return` of a function has to give the same type.
        for case .exit(let result?) in block.map(\.kind) where startsWithCall(result) {
          returns += 1
        }
      }
    ).rewrite(caller)
    _ = caller.replacingTypeNames { name in
      isNeeded = isNeeded || name == view.simpleName || name == view.name
      return .named(name)
    }
    return isNeeded || returns > 1
  }
}

extension Expr {
  /// Whether it can change, and means the same if it is written a second time with no type to go by.
  fileprivate var canBeRepeated: Bool {
    let parts = [statement].expressions
    return parts.contains { $0.identifier != nil }
      && parts.allSatisfy {
        switch $0.kind {
        case .call, .closure, .implicitMember, .nilLiteral, .prefix, .statement: false
        default: true
        }
      }
  }
}
