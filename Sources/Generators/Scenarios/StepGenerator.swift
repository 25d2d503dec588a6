import DiffModel

/// Generates steps for any program, by looking at what is live in a run of it.
package struct StepGenerator {
  let values: ValueGenerator
  var allowsMultipleWrites: Bool = true
  /// Going back to the same place finds what takes two changes to show.
  private var previous: Expr?
  private var everRead: Set<Address> = []
  private var hasChangedARow: Bool = false

  private var choices: Choices { values.choices }
  private var program: Program { values.program }

  package init(_ values: ValueGenerator) {
    self.values = values
  }

  /// Nil if there is nothing to tap and nothing to write.
  package mutating func next(in simulation: Simulation) -> Step? {
    let taps = simulation.screen.taps
    let targets = Place.writable(in: simulation, choices)
    let rowState = Self.rowState(in: simulation)
    let telling =
      noLongerRead(among: targets, in: simulation) + nextInRows(among: targets, rowState)
    if targets.isEmpty || choices.chance(30), let tap = choices.pick(taps) { return Step(tap.step) }
    var statements: [Stmt] = []
    for _ in 0..<(allowsMultipleWrites ? choices.oneOf(1, 1, 2, 3) : 1) {
      let aimed = !telling.isEmpty && choices.chance(60) ? choices.pick(telling) : nil
      let again = choices.chance(30) ? targets.first { $0.expr == previous } : nil
      guard let target = aimed ?? again ?? choices.pick(targets), let write = write(to: target)
      else { continue }
      previous = target.expr
      hasChangedARow = target.isStored(in: rowState)
      statements.append(write)
      if let version = target.version, choices.chance(60) {
        statements.append(.assign(version, .int(1), by: .add))
      }
      // The targets inside it may be gone now.
      if target.type.element != nil || target.type.isOptional { break }
    }
    return statements.isEmpty ? nil : Step(.statements(statements))
  }

  /// The places that some body has read and none reads now. Only a write to one of them shows how
  /// long a subscription lasts.
  private mutating func noLongerRead(among places: [Place], in simulation: Simulation) -> [Place] {
    let current = Set(simulation.screen.allViews.lazy.flatMap(\.reads).map(\.address))
    everRead.formUnion(current)
    return places.filter { place in
      place.isStored(in: everRead) && !place.isStored(in: current)
    }
  }

  /// A row's state, and after it a list: whether state follows its row shows only in that order.
  private func nextInRows(among places: [Place], _ rowState: Set<Address>) -> [Place] {
    let lists = places.filter { $0.elements?.count ?? 0 > 1 }
    return hasChangedARow || lists.isEmpty ? lists : places.filter { $0.isStored(in: rowState) }
  }

  private static func rowState(in simulation: Simulation) -> Set<Address> {
    let cells = simulation.screen.allViews.flatMap { view in
      zip(view.placements, view.children).compactMap { $0.context.row == nil ? nil : $1?.state }
    }
    return Set(cells)
  }

  private func write(to target: Place) -> Stmt? {
    let place = target.expr
    switch (target.value, target.type) {
    case (.bool, _) where choices.chance(75): return place.member("toggle").call().statement
    case (.int, _) where choices.chance(35): return .assign(place, .int(1), by: .add)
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
    return value.map { .assign(place, $0) }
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
      return variation(ofOneIn: target.forced).map {
        .assign(list, $0)
      }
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

  /// A value like the current one but for one leaf, with its id kept; or now and then a copy.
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
    let changed =
      choices.chance(80) ? choices.pick(info.constructor.filter { $0.label != "id" })?.label : nil
    guard let parts = place.arguments else { return values.make(place.type, depth: 1) }
    let arguments = parts.map { label, part in
      let isChanged = label == changed && [part.expr.statement].expressions.count < 16
      return Argument(label, (isChanged ? variation(of: part) : nil) ?? part.current)
    }
    return Expr.name(info.name).call(arguments)
  }
}
