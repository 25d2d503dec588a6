import DiffModel

// Work that never runs, or never ends. It leaves nothing on the screen, so these go by the source.
extension DueHazards {
  mutating func judgeMissedWork() {
    if program.scenario.namesUpdateLoop { allow(.updateLoop) }
    if step.update.unsettled != nil { demand(.updateLoop) }
    if program.types.contains(where: {
      $0.tracking == .observableObject || $0.standard?.isSubject == true
    }) {
      allow(.earlyRead, .droppedSubscription)
    }
    let hasInitializer = program.types.contains { $0.isView && !$0.initializers.isEmpty }
    if hasInitializer || program.types.contains(where: \.hasStateThatLosesWrites) {
      allow(.lostWrite)
    }

    let shown = step.last.shown.shownViews
    if shown.contains(where: { !$0.dormantEffects.isEmpty }) { allow(.unstartedEffect) }
    guard step.updates.count == 1, step.last.staleness.isEmpty else { return }
    for live in step.last.live
    where live.before == nil && shown.contains(where: { $0 === live.view }) {
      if waitsForRowsThatItWouldLoad(live) { demand(.unstartedEffect) }
      // Stored content may have been made in an earlier step than the one that shows it.
      if live.parent?.type.showsGivenContent != true, losesWhatItsInitializerSets(live) {
        demand(.lostWrite)
      }
    }
  }

  /// As in `ForEach(rows, id: \.self) { … }.onAppear { rows = [1] }`, where that is the whole body.
  private func waitsForRowsThatItWouldLoad(_ live: LiveView) -> Bool {
    guard live.type.writtenBody.count == 1,
      case .expression(let view) = live.type.writtenBody[0].kind,
      let (rows, name, arguments) = view.modifierCall, ["onAppear", "task"].contains(name),
      case .call(Expr.name("ForEach"), let data) = rows.kind,
      let action = arguments.last?.value.closure?.body, action.count == 1,
      case .assign(data[0].value, nil, let loaded) = action[0].kind,
      case .array(let elements) = loaded.kind
    else { return false }
    return !elements.isEmpty && live.view.placements.isEmpty
      && data.last?.value.closure?.body.first?.isText(of: .name("$0")) == true
  }

  /// As in `init(start: Int) { count = start }`, where `count` is drawn, and is state with another default.
  private func losesWhatItsInitializerSets(_ live: LiveView) -> Bool {
    let members = live.type.declarations.flatMap(\.members)
    guard let body = members.first(where: \.isInitializer)?.function?.body, body.count == 1,
      case .assign(let target, nil, let value) = body[0].kind, case .int(let wanted) = value.kind,
      let state = members.first(where: { $0.name == target.identifier })?.property,
      state.heading.has("State"), case .int(let initial)? = state.initial?.kind
    else { return false }
    return wanted != initial && live.type.writtenBody.contains { $0.isText(of: target) }
  }
}

extension TypeInfo {
  fileprivate var hasStateThatLosesWrites: Bool {
    isClass && declarations.flatMap(\.members).contains { $0.heading.has("State") }
  }
}
