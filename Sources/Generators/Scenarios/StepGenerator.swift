import DiffModel

/// Generates steps for any program, by looking at what is live in a run of it.
struct StepGenerator {
  /// A place that a step can name, and what is there now.
  private struct Target {
    let expr: Expr
    let type: ValueType
    let value: Value
    let isWritable: Bool
    /// The `version` of the struct that it is in, which a careful programmer would raise too.
    var version: Expr?
  }

  let values: ValueGenerator
  var allowsMultipleWrites: Bool = true
  var allowsWrites: Bool = true
  /// Going back to the same place finds what takes two changes to show.
  private var previous: Expr?

  private var choices: Choices { values.choices }
  private var program: Program { values.program }

  init(_ values: ValueGenerator) {
    self.values = values
  }

  /// Nil if there is nothing to tap and nothing to write.
  mutating func next(in simulation: Simulation) -> Step? {
    let labels = simulation.screen.items.compactMap { $0.action == nil ? nil : $0.label }
    let targets = allowsWrites ? targets(in: simulation) : []
    if targets.isEmpty || choices.chance(25), let label = choices.pick(labels) {
      return Step(.tap(label))
    }
    var statements: [Stmt] = []
    for _ in 0..<(allowsMultipleWrites ? choices.oneOf(1, 1, 2, 3) : 1) {
      let again = choices.chance(30) ? targets.first { $0.expr == previous } : nil
      guard let target = again ?? choices.pick(targets),
        let write = write(to: target, in: simulation)
      else { continue }
      previous = target.expr
      statements.append(write)
      if let version = target.version, choices.chance(60) {
        statements.append(.assign(version, .int(1), by: .add))
      }
      // The targets inside it may be gone now.
      if target.type.element != nil || target.type.isOptional { break }
    }
    return statements.isEmpty ? nil : Step(.statements(statements))
  }

  private func targets(in simulation: Simulation) -> [Target] {
    let heap = simulation.interpreter.heap
    var targets: [Target] = []
    var seenObjects: Set<Address> = []
    func add(_ target: Target, depth: Int) {
      if target.isWritable, !target.type.isFunction { targets.append(target) }
      guard depth < 6 else { return }
      func addFields(of type: TypeInfo, _ value: (Int) -> Value) {
        let hasVersion =
          target.isWritable
          && type.fields.contains { $0.name == "version" && $0.isMutable && $0.type == .int }
        for (index, field) in type.fields.enumerated() where type.isClass || field.wrapper == .plain
        {
          let member = Target(
            expr: target.expr.member(field.name), type: field.type, value: value(index),
            isWritable: field.isMutable && (type.isClass || target.isWritable),
            version: hasVersion && field.name != "version" ? target.expr.member("version") : nil)
          add(member, depth: depth + 1)
        }
      }
      switch (target.value, target.type) {
      case (.record(let record), _):
        addFields(of: program.types[record.type]) { record.fields[$0] }
      case (.object(let object), .declared(let type)) where seenObjects.insert(object).inserted:
        addFields(of: program.types[type]) { heap[Heap.address(ofProperty: $0, in: object)].value }
      case (.array(let array), .array(let element)):
        guard let index = choices.pick(array.elements.indices) else { return }
        add(
          Target(
            expr: target.expr.element(.int(index)), type: element, value: array.elements[index],
            isWritable: target.isWritable), depth: depth + 1)
      case (.present(let wrapped), .optional(let type))
      where program.info(of: type)?.fields.isEmpty == false:
        let count = targets.count
        add(
          Target(
            expr: Expr(.chained(target.expr)), type: type, value: wrapped,
            isWritable: target.isWritable), depth: depth + 1)
        if target.isWritable { targets.remove(at: count) }
      default: break
      }
    }
    for (view, expr) in nameableViews(on: simulation.screen) {
      for (field, stored) in zip(program.types[view.type].fields, view.installed.fields)
      where field.wrapper != .binding {
        var value = stored
        if case .cell(let address) = stored { value = heap[address].value }
        guard field.wrapper == .state || !program.isPlainData(field.type) else { continue }
        add(
          Target(
            expr: expr.member(field.name), type: field.type, value: value,
            isWritable: field.wrapper == .state), depth: 0)
      }
    }
    for (name, type, value) in simulation.interpreter.constants {
      add(Target(expr: name, type: type, value: value, isWritable: false), depth: 0)
    }
    return targets
  }

  /// One live instance of each type of view, and how a step names it.
  private func nameableViews(on screen: RenderedView) -> [(RenderedView, Expr)] {
    var instances = [[RenderedView]](repeating: [], count: program.types.count)
    var order: [Int] = []
    for view in screen.allViews {
      if instances[view.type].isEmpty { order.append(view.type) }
      instances[view.type].append(view)
    }
    return order.map { type in
      let name = Expr.name(program.types[type].name)
      guard instances[type].count > 1 else { return (instances[type][0], name) }
      let index = choices.int(in: 0...(instances[type].count - 1))
      return (instances[type][index], name.element(.int(index)))
    }
  }

  private func write(to target: Target, in simulation: Simulation) -> Stmt? {
    let place = target.expr
    switch (target.value, target.type) {
    case (.bool, _) where choices.chance(75): return place.member("toggle").call().statement
    case (.int, _) where choices.chance(35): return .assign(place, .int(1), by: .add)
    case (.array(let array), .array(let element)) where choices.chance(90):
      return edit(place, array.elements, of: element, in: simulation)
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
      ? variation(of: target.value, target.type, at: place.forcingOptionals, in: simulation)
      : values.make(target.type, depth: 1)
    return value.map { .assign(place, $0) }
  }

  private func edit(
    _ list: Expr, _ elements: [Value], of type: ValueType, in simulation: Simulation
  ) -> Stmt? {
    func call(_ name: String, _ arguments: Argument...) -> Stmt {
      list.member(name).call(arguments).statement
    }
    func position(orEnd: Bool = false) -> Int {
      choices.int(in: 0...(elements.count - (orEnd ? 0 : 1)))
    }
    let (some, several) = (elements.isEmpty ? 0 : 1, elements.count > 1 ? 1 : 0)
    switch choices.index(weightedBy: [5, 4 * some, 3 * several, 3 * several, some, 2 * some]) {
    case 1: return call("remove", Argument("at", .int(position())))
    case 2: return call("reverse")
    case 3: return call("swapAt", Argument(nil, .int(0)), Argument(nil, .int(max(1, position()))))
    case 4: return call("removeAll")
    case 5:
      return variation(ofOneIn: elements, type, at: list.forcingOptionals, in: simulation).map {
        .assign(list, $0)
      }
    default:
      guard var new = values.make(type, depth: 1) else { return nil }
      if choices.chance(90) {
        new = values.distinct(new, at: elements.count + choices.int(in: 0...2))
      }
      return choices.chance(50)
        ? call("append", Argument(nil, new))
        : call("insert", Argument(nil, new), Argument("at", .int(position(orEnd: true))))
    }
  }

  /// The whole list again, the same size, with one element changed.
  private func variation(
    ofOneIn elements: [Value], _ type: ValueType, at list: Expr, in simulation: Simulation
  ) -> Expr? {
    guard elements.count <= 8, let changed = choices.pick(elements.indices) else { return nil }
    return .array(
      elements.indices.map { index in
        let place = list.element(.int(index))
        return
          (index == changed ? variation(of: elements[index], type, at: place, in: simulation) : nil)
          ?? spell(elements[index]) ?? place
      })
  }

  /// A value like the current one but for one leaf, with its id kept; or now and then a copy.
  private func variation(
    of value: Value, _ type: ValueType, at place: Expr, in simulation: Simulation
  ) -> Expr? {
    switch (value, type) {
    case (.present(let wrapped), .optional(let inner)) where choices.chance(60):
      return variation(of: wrapped, inner, at: Expr(.forced(place)), in: simulation)
    case (.array(let array), .array(let element)) where choices.chance(60):
      return variation(ofOneIn: array.elements, element, at: place, in: simulation)
        ?? values.make(type, depth: 1)
    default: break
    }
    guard let info = program.info(of: type), info.kind != .enumeration else {
      let current = spell(value)
      return (0..<3).lazy.map { _ in values.make(type, depth: 1) }.first { $0 != current }
        ?? current
    }

    let changed =
      choices.chance(80) ? choices.pick(info.constructor.filter { $0.label != "id" })?.label : nil
    var arguments: [Argument] = []
    for parameter in info.constructor {
      guard
        let index = info.fields.firstIndex(where: {
          $0.name == parameter.label && $0.type == parameter.type
        })
      else {
        return values.make(type, depth: 1)
      }
      var part = Value.void
      if case .record(let record) = value { part = record.fields[index] }
      if case .object(let object) = value {
        part = simulation.interpreter.heap[Heap.address(ofProperty: index, in: object)].value
      }
      let inner = place.member(info.fields[index].name)
      let isChanged = parameter.label == changed && [inner.statement].expressions.count < 16
      let new = isChanged ? variation(of: part, parameter.type, at: inner, in: simulation) : nil
      arguments.append(Argument(parameter.label, new ?? spell(part) ?? inner))
    }
    return Expr.name(info.name).call(arguments)
  }

  /// A scalar as a literal.
  private func spell(_ value: Value) -> Expr? {
    switch value {
    case .int(let number): .int(number)
    case .bool(let flag): .bool(flag)
    case .string(let text): .string(text)
    case .double(let number) where number.isFinite: Expr(.double(number))
    case .enumeration(let type, let index): Expr(.implicitMember(program.types[type].cases[index]))
    case .absent: Expr(.nilLiteral)
    case .present(let wrapped): spell(wrapped)
    default: nil
    }
  }
}

extension Expr {
  /// `a!.b` for `a?.b`, so that what is read is not optional.
  fileprivate var forcingOptionals: Expr {
    Rewriter(expressions: { if case .chained(let base) = $0.kind { $0.kind = .forced(base) } })
      .rewrite(self)
  }
}
