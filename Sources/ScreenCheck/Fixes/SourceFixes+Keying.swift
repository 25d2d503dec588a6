import DiffModel
import Generators

// Gives a view a new identity, and so new state, whenever one of its arguments changes.
extension SourceFixes {
  func keying(_ view: TypeInfo) -> [Edit] {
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
  private func keying(_ view: TypeInfo, by parameter: FunctionInfo.Parameter, choice: Int) -> Edit {
    var shown: String?
    var isByID = false
    let changed = source.editing(callsOf: view) { call, arguments, _ in
      guard let given = arguments.first(where: { $0.label == parameter.label })?.value,
        given.canBeRepeated
      else { return call }
      let key = self.keys(for: given, of: parameter.type, mustHash: true)[choice]
      shown = shown ?? Printer.print(key)
      isByID = key != given
      return call.member("id").call(key)
    }
    var edit = Edit(
      summary: "add '.id(\(shown ?? ""))' where \(view.name) is made", declarations: changed)
    let callers = zip(source, changed).filter { $0 != $1 }.map(\.0)
    if isByID, parameter.type.isOptional {
      edit.obstacle = "a caller may pass a value that is not optional"
    } else if !isByID, view.stateFields.count > 1 || view.role == .representable {
      edit.obstacle = "each change would then also reset all else that \(view.name) holds"
    } else if program.types.count(where: { $0.isWritten && $0.simpleName == view.simpleName }) > 1 {
      edit.obstacle = "another type is also called \(view.simpleName)"
    } else if callers.contains(where: { needsExactType(of: view, in: $0) }) {
      edit.obstacle = "a caller needs the \(view.name) itself, and .id gives another type"
    }
    return edit
  }

  /// The model takes these for strings, but they are not Hashable.
  private func isLocalized(_ parameter: FunctionInfo.Parameter, of view: TypeInfo) -> Bool {
    let types = view.writtenMembers.flatMap { member -> [TypeSyntax?] in
      let own = member.function?.parameters.filter { $0.name == parameter.name }.map(\.type)
      return own ?? (member.name == parameter.name ? [member.property?.type] : [])
    }
    return types.contains { $0.map(Printer.print)?.contains("LocalizedString") == true }
  }

  /// As in `Row(…).equatable()`, or in a function that returns a `Row`.
  private func needsExactType(of view: TypeInfo, in caller: Declaration) -> Bool {
    func isCall(_ expr: Expr) -> Bool {
      if case .call(let callee, _) = expr.kind { callee.lastName == view.simpleName } else { false }
    }
    let ownMembers = view.writtenMembers.map(\.name) + ["equatable"]
    var isNeeded = false
    _ = Rewriter(expressions: { expr in
      switch expr.kind {
      case .member(let base, let name) where isCall(base):
        isNeeded = isNeeded || ownMembers.contains(name)
      case .call(let callee, let arguments) where callee.identifier == "EquatableView":
        isNeeded = isNeeded || arguments.map(\.value).contains(where: isCall)
      default: break
      }
    }).rewrite(caller)
    _ = caller.replacingTypeNames { name in
      isNeeded = isNeeded || name == view.simpleName || name == view.name
      return .named(name)
    }
    return isNeeded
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
