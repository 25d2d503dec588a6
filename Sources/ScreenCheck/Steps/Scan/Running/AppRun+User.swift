import DiffModel

// What the user can do on the screen as it is, and doing it.
extension AppRun {
  /// A closure that the user can set off.
  struct Handler {
    let place: AppStep.Place
    let closure: Closure
    let spot: Stage.Spot
    /// The modifier that has it. Nil for a tap.
    let modifier: String?
  }

  struct Input {
    let place: AppStep.Place
    let control: Control
    let view: RenderedView
  }

  func findHandlers() -> [Handler] {
    var found: [Handler] = []
    var seen: Set<ObjectIdentifier> = []
    var occurrences = Occurrences(in: simulation)
    func add(_ closure: Closure?, on spot: Stage.Spot, by modifier: String? = nil) {
      guard let closure, seen.insert(ObjectIdentifier(closure)).inserted else { return }
      let position = program.functions[closure.function].origin.position
      guard let place = occurrences.next(at: position, in: spot.view) else { return }
      found.append(Handler(place: place, closure: closure, spot: spot, modifier: modifier))
    }
    for spot in stage.spotsInFront where !spot.isDisabled {
      let primitive = spot.placement.primitive
      add(primitive?.action, on: spot)
      for value in primitive?.term?.leaves ?? [] where primitive?.name != Term.hole {
        add(value.asClosure, on: spot, by: primitive?.name)
      }
      for modifier in spot.modifiers {
        add(modifier.action, on: spot)
        guard !Frameworks.isPresentation(modifier.name) else { continue }
        for value in modifier.term?.leaves ?? [] {
          add(value.asClosure, on: spot, by: "." + modifier.name)
        }
      }
    }
    return found
  }

  func findInputs() -> [Input] {
    var occurrences = Occurrences(in: simulation)
    return stage.viewsInFront.flatMap { view in
      view.controls.filter { !$0.kind.presents && !isDisabled($0, in: view) }.compactMap {
        control in
        occurrences.next(at: control.origin.position, in: view).map {
          Input(place: $0, control: control, view: view)
        }
      }
    }
  }

  private func isDisabled(_ control: Control, in view: RenderedView) -> Bool {
    let own = stage.spots.filter {
      $0.view === view && $0.placement.primitive?.name == control.kind.view
    }
    return !own.isEmpty && own.allSatisfy(\.isDisabled)
  }

  var userEvents: [AppStep] {
    let edits = inputs.flatMap { input in
      let count = input.control.kind.choosesTag ? tags(of: input).count : 0
      let variations: [Variation] = count > 0 ? (0..<min(count, 4)).map(Variation.tag) : [.other(0)]
      return variations.map { AppStep.set(input.place, $0) }
    }
    return handlers.map { .use($0.place) } + edits + (stage.front == nil ? [] : [.dismiss])
  }

  /// A control shows what its user gave it, whether or not its body runs again.
  func isEcho(_ symptom: Symptom, of step: AppStep?) -> Bool {
    guard case .stale(let staleness, _) = symptom.evidence else { return false }
    // A tab bar also switches by itself.
    if case .use(let place)? = step, let tab = tabs.first(where: { $0.place == place }) {
      return tab.spot.view.identity == staleness.shown.identity
    }
    guard case .set(let place, _)? = step,
      let name = inputs.first(where: { $0.place == place })?.control.kind.view
    else { return false }
    func styling(_ item: ScreenItem) -> [String?] {
      item.modifiers.filter { $0.name != name }.map(\.detail)
    }
    return ScreenItem.align(staleness.shown.items, with: staleness.expected.items).filter(\.differs)
      .allSatisfy { pair in
        guard let item = pair.shown, let expected = pair.expected else { return false }
        return item.label == expected.label && styling(item) == styling(expected)
          && (item.primitive.name == name || item.modifiers.contains { $0.name == name })
      }
  }

  /// Whether a step puts any value in the path of a navigation stack. A user can only tap a link.
  func setsPath(_ step: AppStep) -> Bool {
    guard case .set(let place, _) = step else { return false }
    return inputs.first { $0.place == place }?.control.kind.argument == "path"
  }

  /// The buttons of each tab bar.
  var tabs: [Handler] {
    handlers.filter { Frameworks.switchesPages(program.types[$0.spot.view.type].name) }
  }

  // MARK: Doing it

  func use(at place: AppStep.Place) throws -> String {
    guard let handler = handlers.first(where: { $0.place == place }) else { throw NotPossible() }
    let title = handler.title
    let front = stage.front
    try act(as: handler.spot.view) {
      try simulation.tap(
        handler.closure, try interpreter.outside.arguments(for: handler.closure.function))
      // Any button of an alert also closes it.
      if let front, front.kind == .dialog { try close(front) }
    }
    return title
  }

  func set(at place: AppStep.Place, by variation: Variation) throws -> String {
    guard let input = inputs.first(where: { $0.place == place }) else { throw NotPossible() }
    let kind = input.control.kind
    let old = try interpreter.readBinding(input.control.binding, at: input.control.origin)
    let new = try value(for: input, after: old, by: variation)
    guard !interpreter.areSame(old, new) else { throw NotPossible() }
    newValue = new
    try act(as: input.view) { try interpreter.set(input.control, to: new) }
    let name = Printer.quote(kind.title)
    switch new {
    case _ where kind.choosesTag: return "select \(wording(of: new))"
    case .string(""): return "clear \(name)"
    case .string: return "type in \(name)"
    case .bool(let isOn): return "turn \(name) \(isOn ? "on" : "off")"
    default: return "set \(name) to \(wording(of: new))"
    }
  }

  func dismiss() throws -> String {
    guard let front = stage.front else { throw NotPossible() }
    try act(as: front.view) { try close(front) }
    // Its binding may ignore what it is given.
    if front.kind != .page,
      Stage(simulation.screen, in: program, closed: closedLayers).front?.view.identity
        == front.view.identity
    {
      closedLayers.insert(front.view.identity)
    }
    return front.kind == .page
      ? "go back" : "dismiss the \(front.kind == .sheet ? "sheet" : "alert")"
  }

  /// The model keeps a screen while a page is pushed over it, so it is made to appear again here.
  private func act(as view: RenderedView, _ work: () throws -> Void) throws {
    let before = stage.front
    interpreter.currentView = view.type
    try perform {
      try work()
      guard let before, before.kind == .page else { return }
      try interpreter.suspend()
      let after = Stage(simulation.screen, in: program, closed: closedLayers)
      guard after.front?.depth.all ?? 0 < before.depth.all else { return }
      try appearAgain(after.viewsInFront)
    }
  }

  func appearAgain(_ views: [RenderedView]) throws {
    for effect in views.flatMap(\.effects).map(\.effect)
    where effect.kind == .appear || effect.kind == .task {
      if let action = effect.action { try interpreter.perform(action) }
    }
  }

  private func close(_ layer: Stage.Layer) throws {
    // It is a presenter's control, a link's flag or state, or the path that a destination shows.
    let fields = layer.view.installed.fields
    let paths = fields.compactMap { value -> Value? in
      interpreter.declaredType(of: value)?.standard == .navigation
        ? interpreter.property(0, of: value) : nil
    }
    for holder in layer.view.controls.map(\.binding) + fields + paths {
      let current: Value
      switch holder {
      case .binding: current = try interpreter.readBinding(holder, at: .generated)
      case .cell(let address): current = interpreter.heap[address].value
      default: continue
      }
      switch current {
      case .bool: return try interpreter.write(.bool(false), through: holder)
      case .array(let path):
        return try interpreter.write(.list(path.elements.dropLast()), through: holder)
      default: return try interpreter.write(.absent, through: holder)
      }
    }
  }

  // MARK: What a control can be given

  private func value(for input: Input, after old: Value, by variation: Variation) throws -> Value {
    let kind = input.control.kind
    if case .tag(let index) = variation {
      guard let tag = tags(of: input).dropFirst(index).first else { throw NotPossible() }
      return try selection(of: tag, as: kind.type, replacing: old)
    }
    // With no tag to be seen, only the cases of an enum are known to be on offer.
    guard !kind.choosesTag || program.info(of: kind.type.withoutOptionals)?.kind == .enumeration
    else {
      throw NotPossible()
    }
    let new = try editor.vary(old, of: kind.type, named: "", by: variation)
    guard let bounds = kind.bounds ?? (kind.view == "Slider" ? 0...1 : nil) else { return new }
    switch new {
    case .int(let number) where !bounds.contains(Double(number)):
      return .int(Int(exactly: bounds.lowerBound) ?? 0)
    case .double(let number) where !bounds.contains(number):
      return .double(old.asDouble < bounds.upperBound ? bounds.upperBound : bounds.lowerBound)
    default: return new
    }
  }

  /// The `.tag`s inside a control, and the ids of its rows, that are of the type that it selects.
  private func tags(of input: Input) -> [Value] {
    let kind = input.control.kind
    let isSet = program.info(of: kind.type)?.standard == .set
    let type = (isSet ? kind.type.parts.first ?? kind.type : kind.type).withoutOptionals
    let inside = stage.spots.filter { spot in
      spot.view === input.view && spot.modifiers.contains { $0.name == kind.view }
    }
    var tags: [Value] = []
    for spot in inside + inside.flatMap({ outer in stage.spots.filter { $0.view === outer.child } })
    {
      let written = spot.modifiers.first { $0.name == "tag" }?.term?.arguments?.first?.value
      let row = spot.placement.context.row
      let id = row.flatMap { row in
        row.source.idField.map { interpreter.property($0, of: row.element) }
      }
      let candidates = [written, id, row?.element].compactMap { $0?.unwrapped ?? $0 }
      guard let tag = candidates.first(where: { interpreter.dynamicType(of: $0) == type }),
        !tags.contains(where: { interpreter.areSame($0, tag) })
      else { continue }
      tags.append(tag)
    }
    return tags
  }

  private func selection(of tag: Value, as type: ValueType, replacing old: Value) throws -> Value {
    guard interpreter.declaredType(of: old)?.standard == .set else {
      return type.isOptional ? .present(tag) : tag
    }
    return try interpreter.replacing([.field(0)], in: old, with: .list([tag]), at: .generated)
  }
}
