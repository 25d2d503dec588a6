import DiffModel

/// The changes that are tried only on an app: to a property's wrapper, a class's macro or a `==`.
struct AppProposals {
  private typealias Edit = SourceFixes.Edit

  private let finding: AppFinding
  private let symptom: Symptom
  private let program: Program
  private let source: [Declaration]

  init(_ finding: AppFinding, _ symptom: Symptom, _ program: Program, _ source: [Declaration]) {
    self.finding = finding
    self.symptom = symptom
    self.program = program
    self.source = source
  }

  var all: [SourceFixes.Edit] {
    switch symptom.evidence {
    case .stale(_, .hidden(let change)), .stale(_, .swallowed(let change)):
      completing(change.owner)
    case .stale(_, .untracked(let type, let field)) where !field.isStoredDefault:
      tracking(field, of: type)
    case .stale(let staleness, .unobserved(let type, _)):
      observing(type, in: program.types[staleness.culprit.type])
    case .identity(let input?):
      [
        wrapping(
          input, in: "StateObject", "make '\(input.name)' a @StateObject", using: .stateObject)
      ]
    default: []
    }
  }

  private func tracking(_ field: FieldInfo, of type: TypeInfo) -> [Edit] {
    let name = "\(type.name).\(field.name)"
    switch type.observation {
    case .observableObject:
      return [wrapping(field, in: "Published", "mark \(name) @Published", using: .published)]
    case .observable: return [wrapping(field, in: nil, "remove @ObservationIgnored from \(name)")]
    case .unobserved:
      guard type.isWritten, type.kind == .reference else { return [] }
      let changed = source.editing(at: type.origin.position) {
        $0.heading.attributes.append(AttributeSyntax("Observable"))
      }
      return [
        Edit(summary: "make \(type.name) @Observable", declarations: changed, api: .observable)
      ]
    }
  }

  private func observing(_ type: TypeInfo, in view: TypeInfo) -> [Edit] {
    let holders = view.fields.filter {
      program.info(of: $0.type)?.isKind(of: type) == true && !$0.observesObject
    }
    return holders.map { holder in
      let isMadeHere = holder.initial.map { !program.checked($0).code.isShared } == true
      let isOwned = holder.wrapper == .state || isMadeHere
      let wrapper = isOwned ? "StateObject" : "ObservedObject"
      return wrapping(
        holder, in: wrapper, "mark \(view.name).\(holder.name) @\(wrapper)",
        using: isOwned ? .stateObject : nil)
    }
  }

  private func wrapping(
    _ field: FieldInfo, in wrapper: String?, _ summary: String, using api: API? = nil
  ) -> Edit {
    let changed = source.editing(at: field.origin.position) {
      guard var property = $0.property else { return }
      property.heading.attributes.removeAll {
        $0.name != "MainActor" && $0.name.first?.isUppercase == true
      }
      if let wrapper {
        property.heading.attributes.append(AttributeSyntax(wrapper))
        property.isMutable = true
      }
      $0 = .property(property)
    }
    return Edit(summary: summary, declarations: changed, api: api)
  }

  /// Compares each property whole if it can be, and else only the part that changed.
  private func completing(_ owner: TypeInfo) -> [Edit] {
    let paths = finding.observations.map { program.fields(along: $0.problem.path, from: owner) }
    guard case .written(let index) = owner.equality else {
      return paths.first?.first.map {
        [wrapping($0, in: nil, "let the macro compare '\($0.name)'")]
      } ?? []
    }
    let operands = program.functions[index].parameters.map(\.name)
    func isComparable(_ field: FieldInfo) -> Bool {
      program.isSurelyEquatable(field.type)
        || program.info(of: field.type.withoutOptionals)?.isClass == true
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
    let changed = source.editing(at: program.functions[index].origin.position) {
      $0 = $0.function.map { .function(EqualityFixes.adding(test, to: $0)) } ?? $0
    }
    let summary =
      test.conjuncts.count > 4
      ? "compare those \(test.conjuncts.count) properties too in \(owner.name)'s =="
      : "add '\(Printer.print(test))' to \(owner.name)'s =="
    let isOwn = program.functions[index].owner === owner
    return [
      Edit(
        summary: summary, declarations: changed,
        obstacle: isOwn ? nil : "that == is not \(owner.name)'s alone")
    ]
  }
}
