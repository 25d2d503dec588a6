import DiffModel

// How often an event comes.
extension AppRun {
  /// What the source says of an event. Nil if that comes only now and then, or if only taking it can tell.
  func declaredPace(of step: AppStep) -> Pace? {
    switch step {
    case .set(let place, _):
      return inputs.first { $0.place == place }.flatMap {
        Frameworks.paceOfControls[$0.control.kind.view]
      }
    case .deliver(.frame): return .tick
    case .deliver(.row): return .scrolling
    case .deliver(.system(Subscriptions.timers)): return .tick
    case .use, .deliver:
      let repeater = step.site.flatMap { index.frequentCode.repeaters[$0] }
      return repeater?.scope == .growingText ? nil : repeater?.pace
    default: return nil
    }
  }

  /// The same for the step that has just been taken, going also by what it wrote.
  func pace(ofLatest step: AppStep) -> Pace? {
    let fields = changedFields
    if step == .deliver(.system(Subscriptions.timers)),
      fields.contains(where: { index.frequentCode.hasOnlySlowTimers($0.reference.type) })
    {
      return nil
    }
    if let pace = declaredPace(of: step) { return pace }
    guard step.site.map(index.frequentCode.seldom.contains) != true else { return nil }
    switch step {
    case .use(let place):
      guard let handler = handlers.first(where: { $0.place == place }),
        let modifier = handler.modifier
      else { return nil }
      if Frameworks.layoutReports.contains(modifier) {
        return fields.map(\.name).contains(where: Guesses.followsScrolling) ? .scrolling : nil
      }
      let isUsers =
        Frameworks.userActions[modifier] != nil || Guesses.isGesture(String(modifier.dropFirst()))
      let isGivenValues = !program.functions[handler.closure.function].parameters.isEmpty
      return !isUsers && isGivenValues && storesMeasures ? .stream : nil
    case .deliver(.callback): return storesMeasures || addsToText ? .stream : nil
    default: return nil
    }
  }

  /// The writes of the latest step that left another value in some tracked state.
  var changes: [Write] {
    simulation.update.writes.filter {
      interpreter.heap[$0.address].isTracked && !interpreter.areSame($0.old, $0.new)
    }
  }

  var changedFields: [FieldInfo] {
    changes.map { interpreter.field(of: interpreter.heap[$0.address]) }
  }

  /// Whether the latest step has left a `Bool` or an enum otherwise than it found it.
  var hasSwitchedAFlag: Bool {
    var seen: Set<Address> = []
    return changes.contains { write in
      switch write.old {
      case .bool, .enumeration:
        seen.insert(write.address).inserted
          && !interpreter.areSame(write.old, interpreter.heap[write.address].value)
      default: false
      }
    }
  }

  /// Undeclared code that calls back mostly to store numbers reports a time, a level or a progress.
  private var storesMeasures: Bool {
    func isMeasure(_ old: Value, _ new: Value) -> Bool {
      switch (old, new.unwrapped) {
      case (_, .double?): true
      case (.record(let before), .record(let after)?):
        zip(before.fields, after.fields).allSatisfy {
          interpreter.areSame($0, $1) || isMeasure($0, $1)
        }
      default: false
      }
    }
    return 2 * changes.count { isMeasure($0.old, $0.new) } > changes.count
  }

  private var addsToText: Bool {
    changes.contains { $0.isInPlace && !$0.new.asString.isEmpty }
  }
}
