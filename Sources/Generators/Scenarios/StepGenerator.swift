import DiffModel

/// Generates steps for any program, by looking at what is live in a run of it.
package struct StepGenerator {
  /// What kind of place a write looks for.
  private enum Wish: CaseIterable {
    /// One that a body reads, so that the step is not idle.
    case read
    /// Only a write to a place that is no longer read shows how long a subscription lasts.
    case noLongerRead
    /// Going back to the same place finds what takes two changes to show.
    case again
    /// Whether state follows its row shows only when that state changes, and then the list.
    case rowState, list
    /// Replacing an object that another holds is decided by identity, and not by `==`.
    case innerObject
    case any
  }

  let values: ValueGenerator
  var allowsMultipleWrites: Bool = true
  /// Whether a step may have a `withAnimation` or an `await` between its writes.
  var splitsTransactions: Bool = false
  private var previous: Expr?
  /// The latest step before which some body read each cell.
  private var lastRead: DenseMap<Int> = DenseMap()
  private var stepCount: Int = 0
  private var rowState: [Address] = []
  private var hasChangedARow: Bool = false
  private let hasInnerObjects: Bool
  private let hasCoordinators: Bool

  private var choices: Choices { values.choices }
  private var program: Program { values.program }

  package init(_ values: ValueGenerator) {
    self.values = values
    hasCoordinators = values.program.types.contains { $0.coordinator != nil }
    hasInnerObjects = values.program.types.contains { type in
      type.tracking == .observable
        && type.fields.contains { values.program.info(of: $0.type)?.isClass == true }
    }
  }

  /// Nil if there is nothing to tap and nothing to write.
  package mutating func next(in simulation: Simulation) -> Step? {
    stepCount += 1
    rowState = []
    look(at: simulation.screen)
    func tap() -> Step? { choices.pick(simulation.screen.taps).map { Step($0.step) } }
    if choices.chance(42), let tap = tap() { return tap }
    if hasCoordinators, choices.chance(20), let call = coordinatorCall(in: simulation) {
      return Step(.statements([call]))
    }
    let roots = Place.roots(in: simulation, choices).filter {
      $0.isWritable || program.mayHoldObject($0.type)
    }
    var statements: [Stmt] = []
    for _ in 0..<(allowsMultipleWrites ? choices.oneOf(1, 2, 2, 3) : 1) {
      guard let target = target(under: roots) else { continue }
      let isObservable =
        target.location.map { simulation.interpreter.heap[$0.root].kind } == .observable
      guard let write = write(to: target, isObservable: isObservable) else { continue }
      previous = target.expr
      hasChangedARow = target.location.map { rowState.contains($0.root) } ?? false
      statements.append(write)
      if let version = target.version, choices.chance(60) {
        statements.append(.assign(version, .int(1), by: .add))
      }
      // The targets inside it may be gone now.
      if target.type.element != nil || target.type.isOptional { break }
    }
    // Any view but the root may have ended by the second transaction.
    let root = program.types[simulation.screen.type].name
    if splitsTransactions, statements.count > 1,
      statements.expressions.allSatisfy({
        $0.identifier == root || $0.identifier.flatMap(program.type)?.isView != true
      })
    {
      statements = Array(statements.dropLast()).followedApart(
        by: statements[statements.count - 1], choices)
    }
    return statements.isEmpty ? tap() : Step(.statements(statements))
  }

  /// As in `Dial.coordinator.report()`, which stands for a callback from the platform view.
  private func coordinatorCall(in simulation: Simulation) -> Stmt? {
    let calls = Place.nameableViews(in: simulation, choices).flatMap { view, name in
      (program.types[view.type].coordinator?.methods ?? []).filter(\.parameters.isEmpty).map {
        name.member("coordinator").member($0.name).call().statement
      }
    }
    return choices.pick(calls)
  }

  private mutating func look(at view: RenderedView) {
    for read in view.reads { lastRead[read.address] = stepCount }
    for index in view.children.indices {
      guard let child = view.children[index] else { continue }
      if let state = child.state, view.placements[index].context.row != nil {
        rowState.append(state)
      }
      look(at: child)
    }
  }

  /// It opens one root at a time, since listing every place costs more than taking the step.
  private func target(under roots: [Place]) -> Place? {
    let wish = Wish.allCases[
      choices.index(weightedBy: [
        10, 6, previous == nil ? 0 : 6, rowState.isEmpty ? 0 : 3, hasChangedARow ? 30 : 2,
        hasInnerObjects ? 8 : 0, 1,
      ])]
    var unopened: [Place] = roots
    var opened: [Place] = []
    var seenObjects: [Address] = []
    while let index = choices.pick(unopened.indices) {
      let places = unopened.remove(at: index).withParts(choices, skipping: &seenObjects).filter {
        $0.isWritable && !$0.type.isFunction
      }
      if let place = choices.pick(places.filter { grants(wish, $0) }) { return place }
      opened += places
    }
    return choices.pick(opened.filter { grants(.read, $0) }) ?? choices.pick(opened)
  }

  private func grants(_ wish: Wish, _ place: Place) -> Bool {
    let read = place.location.flatMap { lastRead[$0.root] }
    switch wish {
    case .read: return read == stepCount
    case .noLongerRead: return read != nil && read != stepCount
    case .again: return place.expr == previous
    case .rowState: return place.location.map { rowState.contains($0.root) } ?? false
    case .list:
      return if case .array(let array) = place.value { array.elements.count > 1 } else { false }
    case .innerObject: return read == stepCount && program.info(of: place.type)?.isClass == true
    case .any: return true
    }
  }

  private func write(to target: Place, isObservable: Bool) -> Stmt? {
    let place = target.expr
    // Swift traps if the right side of `a?.b = …` reads `a`, so an assignment that might is forced.
    let assigned = target.literal == nil ? target.forced.expr : place
    // A value that is assigned to itself must be silent, unless it cannot be compared.
    if choices.chance(program.info(of: target.type)?.isClass == true ? 35 : isObservable ? 12 : 3) {
      return .assign(target.forced.expr, target.forced.expr)
    }
    switch (target.value, target.type) {
    case (.bool, _) where choices.chance(75): return place.member("toggle").call().statement
    case (.int, _) where choices.chance(50): return .assign(place, .int(1), by: .add)
    case (.array(let array), .array(let element)) where choices.chance(90):
      return edit(target, count: array.elements.count, of: element)
    default: break
    }
    if let type = program.info(of: target.type), !type.isClass, choices.chance(50),
      let method = choices.pick(type.methods.filter(\.isMutating))
    {
      let arguments = method.parameters.compactMap { parameter in
        values.make(parameter.type).map { Argument(parameter.label, $0) }
      }
      if arguments.count == method.parameters.count {
        return place.member(method.name).call(arguments).statement
      }
    }
    let isEdit = choices.chance(80)
    let value =
      isEdit
      ? variation(of: target.forced)
      : values.make(target.type, depth: 1)
    return value.map { .assign(assigned, $0) }
  }

  private func edit(_ target: Place, count: Int, of type: ValueType) -> Stmt? {
    let list = target.expr
    func call(_ name: String, _ arguments: Argument...) -> Stmt {
      list.member(name).call(arguments).statement
    }
    func position(orEnd: Bool = false) -> Int {
      choices.int(in: 0...(count - (orEnd ? 0 : 1)))
    }
    let (some, several) = (count == 0 ? 0 : 1, count > 1 ? 1 : 0)
    switch choices.index(weightedBy: [5, 4 * some, 3 * several, 3 * several, some, 2 * some]) {
    case 1: return call("remove", Argument("at", .int(position())))
    case 2: return call("reverse")
    case 3: return call("swapAt", Argument(nil, .int(0)), Argument(nil, .int(max(1, position()))))
    case 4: return call("removeAll")
    case 5:
      return variation(ofOneIn: target.forced).map { .assign(target.forced.expr, $0) }
    default:
      guard var new = values.make(type, depth: 1) else { return nil }
      if choices.chance(90) {
        new = values.distinct(new, at: count + choices.int(in: 0...2))
      }
      return choices.chance(50)
        ? call("append", Argument(nil, new))
        : call("insert", Argument(nil, new), Argument("at", .int(position(orEnd: true))))
    }
  }

  /// The whole list again, the same size, with one element changed.
  private func variation(ofOneIn list: Place) -> Expr? {
    guard let elements = list.elements, let changed = choices.pick(elements.indices) else {
      return nil
    }
    return .array(
      elements.enumerated().map { index, element in
        (index == changed ? variation(of: element) : nil) ?? element.current
      })
  }

  /// A value like the current one but for one leaf, which is seldom its id; or now and then a copy.
  private func variation(of place: Place) -> Expr? {
    if let payload = place.payload, choices.chance(60) { return variation(of: payload) }
    if case .array = place.value, choices.chance(60) {
      return variation(ofOneIn: place) ?? values.make(place.type, depth: 1)
    }
    guard let info = program.info(of: place.type), info.kind != .enumeration else {
      let current = place.literal
      return (0..<3).lazy.map { _ in values.make(place.type, depth: 1) }.first { $0 != current }
        ?? current
    }
    let changesID = choices.chance(10)
    let changed =
      choices.chance(80)
      ? choices.pick(info.constructor.filter { ($0.label == "id") == changesID })?.label : nil
    guard let parts = place.arguments else { return values.make(place.type, depth: 1) }
    let arguments = parts.map { label, part in
      let isChanged = label == changed && [part.expr.statement].expressions.count < 16
      return Argument(label, (isChanged ? variation(of: part) : nil) ?? part.current)
    }
    return Expr.name(info.name).call(arguments)
  }
}

extension Program {
  /// Whether something that a step can write may be inside a constant of this type.
  fileprivate func mayHoldObject(_ type: ValueType, depth: Int = 0) -> Bool {
    guard let info = info(of: type) else {
      return !type.isFunction && type.parts.contains { mayHoldObject($0, depth: depth) }
    }
    return info.isClass || depth > 4 || !info.genericNames.isEmpty
      || info.fields.contains { mayHoldObject($0.type, depth: depth + 1) }
  }
}
