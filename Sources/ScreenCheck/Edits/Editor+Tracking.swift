import DiffModel
import Generators

// Ways to change who is told of a write.
extension Editor {
  func tracking(_ field: FieldInfo, of type: TypeInfo) -> [Proposal] {
    guard !field.isStoredDefault, !field.isWrapperStorage, type.store == nil else { return [] }
    let name = "\(type.name).\(field.name)"
    switch type.tracking {
    case .observableObject:
      return [wrapping(field, in: "Published", "mark \(name) @Published", using: .published)]
    case .observable: return [wrapping(field, in: nil, "remove @ObservationIgnored from \(name)")]
    case .unobserved:
      guard type.isWritten, type.kind == .reference else { return [] }
      let changed = source.editing(at: type.origin.position) {
        $0.heading.attributes.append(AttributeSyntax("Observable"))
      }
      return [
        Proposal(
          summary: "make \(type.name) @Observable", declarations: changed, apis: [.observable])
      ]
    }
  }

  func observing(_ type: TypeInfo, in view: TypeInfo) -> [Proposal] {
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

  /// Makes a view keep the object that it is given, and not take a new one each time.
  func owning(_ field: FieldInfo) -> Proposal {
    var proposal = wrapping(
      field, in: "StateObject", "make '\(field.name)' a @StateObject", using: .stateObject)
    // As in `Row(model: Model(title: title))`.
    _ = rewriting(callsOf: program.types[field.reference.type], in: source) { call, arguments, _ in
      let given = arguments.filter { $0.label == field.name }.map(\.value.statement).expressions
      if let name = given.compactMap(\.identifier).first(where: { $0.first?.isLowercase == true }) {
        proposal.obstacle = "it would then no longer follow '\(name)'"
      }
      return call
    }
    return proposal
  }

  func migratingToObservable() -> [Proposal] {
    // Code that is passed over may use the publishers that this takes away.
    guard !program.warnings.contains(where: { $0.kind == .gap }),
      let twin = Twins(program).withObservables()
    else { return [] }
    let models = program.types.filter { $0.tracking == .observableObject }.map(\.name).sorted()
    let proposal = Proposal(
      summary: "move \(models.joined(separator: " and ")) from ObservableObject to @Observable",
      declarations: twin.declarations, obstacleInApp: Proposal.changesCallers, apis: [.observable])
    return [proposal]
  }

  /// The same for one class of an app, whose other models may need their publishers.
  func migrating(_ model: TypeInfo) -> [Proposal] {
    let published = model.fields.filter { $0.wrapper == .published }
    let publishers = published.map { "$" + $0.name } + ["objectWillChange"]
    var isSubscribedTo = model.writtenMembers.flatMap(\.code).contains {
      $0.mentions("objectWillChange")
    }
    for function in publishers.flatMap(index.functions(mentioning:)).flatMap(index.withClosures) {
      program.checked(function).code.forEachPart {
        if case .publisher(_, let field?) = $0, field.type == model.index { isSubscribedTo = true }
      }
    }
    guard !program.dialect.isCheckedWhole, model.tracking == .observableObject, !isSubscribedTo,
      model.superclass == nil, !model.fields.contains(where: \.isStoredDefault)
    else { return [] }
    var changed = model.declarations.reduce(source) { source, declaration in
      source.editing(typeAt: declaration.origin) {
        $0.conformances.removeAll { $0 == "ObservableObject" }
      }
    }
    changed = changed.editing(typeAt: model.origin) {
      $0.heading.attributes.append(AttributeSyntax("Observable"))
    }
    for field in published { changed = changed.editing(field) { $0.heading.attributes = [] } }
    for holder in program.types.flatMap(\.fields)
    where holder.observesObject && program.info(of: holder.type) === model {
      changed = holdingObservable(model, in: holder, changed)
    }
    return [
      Proposal(
        summary: "move \(model.name) from ObservableObject to @Observable", declarations: changed,
        obstacle: "each view that holds one, or puts one in the environment, has to change too",
        apis: [.observable])
    ]
  }

  private func holdingObservable(_ model: TypeInfo, in holder: FieldInfo, _ source: [Declaration])
    -> [Declaration]
  {
    let wrapper: AttributeSyntax =
      switch holder.wrapper {
      case .stateObject: AttributeSyntax("State")
      case .observedObject: AttributeSyntax("Bindable")
      default: AttributeSyntax("Environment", Expr.qualified(model.name).member("self"))
      }
    let rewriter = Rewriter(
      expressions: { expr in
        guard holder.wrapper == .environment, expr.isProperty("$" + holder.name) else { return }
        expr.kind = Expr.name("Bindable").call(.name(holder.name)).kind
      },
      blocks: { block in
        // As in `_model = StateObject(wrappedValue: model)`.
        for index in block.indices {
          guard case .assign(let target, nil, let value) = block[index].kind,
            target.isProperty("_" + holder.name), case .call(_, let arguments) = value.kind
          else { continue }
          block[index].kind = .assign(target, nil, Expr.name(wrapper.name).call(arguments))
        }
      })
    return source.editing(holder) { $0.heading.attributes = [wrapper] }
      .editing(membersOf: program.types[holder.reference.type]) { $0 = $0.map(rewriter.rewrite) }
  }

  private func wrapping(
    _ field: FieldInfo, in wrapper: String?, _ summary: String, using api: API? = nil
  ) -> Proposal {
    let changed = source.editing(field) { property in
      property.heading.attributes.removeAll { !Frameworks.isInert(attribute: $0.name) }
      guard let wrapper else { return }
      property.heading.attributes.append(AttributeSyntax(wrapper))
      property.isMutable = true
    }
    return Proposal(summary: summary, declarations: changed, apis: api.map { [$0] } ?? [])
  }
}
