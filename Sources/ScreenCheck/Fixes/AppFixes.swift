import DiffModel

/// A change to an app that has been seen to cure a finding.
package struct AppFix: Codable {
  package let summary: String
  /// Nil if the change could not be carried over to the app's text.
  package let edits: [TextEdit]?
}

// Fixes for an app. Each is made to a copy of the whole source, on which the finding's steps are taken again.
extension App {
  /// What to change, if a change was found that cures every property of a finding.
  package func fix(for finding: AppFinding) -> AppFix? {
    guard !finding.problem.isWaste || finding.problem.isOne(of: .costlyBody) else { return nil }
    let cured = finding.observations.compactMap { seen in
      replay(seen.route).map { (seen: seen, before: $0) }
    }
    guard let first = cured.first, let symptom = first.before.symptom(of: finding.problem) else {
      return nil
    }
    let own = proposals(for: finding, symptom).map {
      SourceFixes.Edit(
        summary: $0.summary, declarations: source.declarations.editing(at: $0.position, $0.edit))
    }
    let shared = SourceFixes(symptom, program, source.declarations).all
    for edit in finding.problem.isAboutEquality ? shared + own : own + shared {
      guard let changed = try? replacing(edit.declarations) else {
        continue
      }
      let isCured = cured.allSatisfy { seen, before in
        guard let after = changed.replay(seen.route),
          after.run.interpreter.holes.count <= before.run.interpreter.holes.count
        else { return false }
        // Another `==` in front of this one is a finding of its own.
        let others = after.shown.symptoms.filter {
          $0.problem.isStaleness && $0.problem.position != seen.problem.position
        }
        return !after.shown.symptoms.contains {
          $0.problem.group == seen.problem.group && $0.problem.path == seen.problem.path
        }
          && (seen.problem.isStaleness
            ? after.shown.staleCount < before.shown.staleCount || !others.isEmpty
            : after.shown.staleCount <= before.shown.staleCount)
      }
      if isCured {
        return AppFix(summary: edit.summary, edits: source.edits(giving: edit.declarations))
      }
    }
    return nil
  }

  private typealias Proposal = (
    summary: String, position: SourcePosition, edit: (inout Declaration) -> Void
  )

  private func proposals(for finding: AppFinding, _ symptom: Symptom) -> [Proposal] {
    switch symptom.evidence {
    case .stale(_, .hidden(let change)), .stale(_, .swallowed(let change)):
      return completing(change.owner, finding)
    case .stale(_, .untracked(let type, let field)) where !field.isStoredDefault:
      let name = "\(type.name).\(field.name)"
      switch type.observation {
      case .observableObject: return [wrapping(field, in: "Published", "mark \(name) @Published")]
      case .observable: return [wrapping(field, in: nil, "remove @ObservationIgnored from \(name)")]
      case .unobserved:
        let edit: (inout Declaration) -> Void = {
          guard var declaration = $0.type else { return }
          declaration.prelude.attributes.append(AttributeSyntax("Observable"))
          $0 = .type(declaration)
        }
        return type.isWritten && type.kind == .reference
          ? [("make \(type.name) @Observable", type.origin.position, edit)] : []
      }
    case .stale(let staleness, .unobserved(let type, _)):
      let view = program.types[staleness.culprit.type]
      return view.fields.filter {
        program.info(of: $0.type)?.isKind(of: type) == true && !$0.observesObject
      }.map { holder in
        let wrapper =
          holder.wrapper == .state
            || holder.initial.map { !program.checked($0).code.isShared } == true
          ? "StateObject" : "ObservedObject"
        return wrapping(holder, in: wrapper, "mark \(view.name).\(holder.name) @\(wrapper)")
      }
    case .identity(let input?):
      return [wrapping(input, in: "StateObject", "make '\(input.name)' a @StateObject")]
    default: return []
    }
  }

  private func wrapping(_ field: FieldInfo, in wrapper: String?, _ summary: String) -> Proposal {
    let edit: (inout Declaration) -> Void = {
      guard var property = $0.property else { return }
      property.prelude.attributes.removeAll {
        $0.name != "MainActor" && $0.name.first?.isUppercase == true
      }
      property.prelude.attributes += wrapper.map { [AttributeSyntax($0)] } ?? []
      property.isMutable = true
      $0 = .property(property)
    }
    return (summary, field.origin.position, edit)
  }

  /// Compares each property whole if it can be, and else only the part that changed.
  private func completing(_ owner: TypeInfo, _ finding: AppFinding) -> [Proposal] {
    let paths = finding.observations.map { program.fields(along: $0.problem.path, from: owner) }
    guard case .written(let index) = owner.equality else {
      return paths.first?.first.map {
        [wrapping($0, in: nil, "let the macro compare '\($0.name)'")]
      } ?? []
    }
    let operands = program.functions[index].parameters.map(\.name)
    func isComparable(_ field: FieldInfo) -> Bool {
      // An unknown type may not be Equatable, so it is never said to be.
      let bare = field.type.withoutOptionals
      let isKnown =
        !program.isAbstract(bare) || ["URL", "Data", "Color"].contains(program.name(of: bare))
      return (isKnown && program.isEquatable(field.type)) || program.info(of: bare)?.isClass == true
    }
    let terms = paths.compactMap { path in
      path.firstIndex(where: isComparable).map {
        program.comparison(of: Array(path[...$0]), operands: operands)
      }
    }
    // A payload can be reached only by a pattern.
    guard terms.count == paths.count, owner.payloads.isEmpty, !operands.contains("_") else {
      return []
    }
    let test = Expr.conjunction(terms.reduce(into: []) { if !$0.contains($1) { $0.append($1) } })
    let edit: (inout Declaration) -> Void = {
      $0 = $0.function.map { .function(EqualityFixes.adding(test, to: $0)) } ?? $0
    }
    return [
      (
        test.conjuncts.count > 4
          ? "compare those \(test.conjuncts.count) properties too in \(owner.name)'s =="
          : "add '\(Printer.print(test))' to \(owner.name)'s ==",
        program.functions[index].origin.position, edit
      )
    ]
  }
}
