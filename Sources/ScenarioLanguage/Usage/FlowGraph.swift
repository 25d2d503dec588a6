/// Where values can go in one function, read off its code without running it.
///
/// A stored property stands for that property in every value of its type. So the graph may show a
/// flow that never happens, and never misses one.
struct FlowGraph {
  enum Vertex: Hashable {
    case field(FieldReference)
    case slot(function: FunctionIndex, Int)
    case result(function: FunctionIndex)
    /// What a function writes and prints.
    case effects(function: FunctionIndex)
    /// Any value of a type, whose parts are in the fields of that type.
    case instance(type: TypeIndex)
    /// The arguments of one struct that was just built. They count only if it is looked into.
    case arguments(function: FunctionIndex, site: Int, type: TypeIndex)
    case environment(key: Int)
    case screen(Influence)
  }

  /// How much of a value is looked at.
  enum Reach: Hashable {
    /// Only which value it is: its count, its case or its identity.
    case surface
    /// What its `==` looks at.
    case equality
    case whole
  }

  struct Inflow: Hashable {
    let place: Vertex
    /// Nil if the value is passed on as it is.
    var reach: Reach?
  }

  private(set) var sources: [Vertex: [Inflow]] = [:]
  /// The functions that it calls or makes, and the bodies of the views that it builds.
  private(set) var uses: [FunctionIndex] = []
  private let program: Program
  private let function: FunctionIndex
  /// The conditions around the code that is being read.
  private var control: [Inflow] = []
  private var sites: Int = 0
  /// The `inout` arguments of the call that is being read.
  private var lent: [Code] = []

  init(of function: FunctionIndex, in program: Program) {
    self.program = program
    self.function = function
    add(flow(program.checked(function).code), to: .result(function: function))
  }

  private var effects: Vertex { .effects(function: function) }

  var owner: TypeInfo? { program.functions[function].owner }

  func slot(_ index: Int) -> Vertex { .slot(function: function, index) }

  /// What is on the screen does not depend on the conditions around it, which decide structure.
  mutating func draw(_ values: [Inflow], as influence: Influence) {
    sources[.screen(influence), default: []] += values
  }

  mutating func add(_ values: [Inflow], to place: Vertex) {
    sources[place, default: []] += values + control
  }

  mutating func flow(_ codes: [Code?], _ reach: Reach? = nil) -> [Inflow] {
    codes.flatMap { code in
      code.map { flow($0).map { Inflow(place: $0.place, reach: $0.reach ?? reach) } } ?? []
    }
  }

  /// What the value of `code` comes from.
  mutating func flow(_ code: Code) -> [Inflow] {
    switch code {
    case .constant, .instance, .jump: return []
    case .local(let index), .variable(let index): return [Inflow(place: slot(index))]
    case .global(let index): return call(program.globals[index], [])
    case .field(let base, let field), .wrapped(let base, let field, _),
      .property(let base, let field), .lazily(let base, let field), .bindState(let base, let field),
      .bindProperty(let base, let field), .bindInside(let base, let field):
      let info = program.types[field.type].fields[field.index]
      let key =
        info.wrapper == .environment ? [Inflow(place: .environment(key: info.environmentKey))] : []
      if let initial = info.lazyInitial { add(call(initial, [flow(base)]), to: .field(field)) }
      return flow([base], .surface) + [Inflow(place: .field(field))] + key
    case .element(let base, let index, _), .bindElement(let base, let index, _):
      return flow(base) + flow([index], .whole)
    case .present(let inner), .unwrap(let inner, _), .chain(let inner, _), .bound(let inner, _),
      .control(let inner, _, _), .bindConstant(let inner, _), .not(let inner),
      .conform(let inner, _), .unread(let inner), .animating(let inner),
      .cast(let inner, _), .writingBack(let inner), .suspend(let inner), .target(_, let inner):
      return flow(inner)
    case .then(let first, let second):
      _ = flow(first)
      return flow(second)
    case .bindKept, .tick: return []
    case .bindComputed(let get, let set, _, _): return flow([get, set])
    case .storedDefault, .setting: return flow(code.parts, .whole)
    case .publisher(let object, let field):
      return flow(object) + (field.map { [Inflow(place: .field($0))] } ?? [])
    case .term, .spawn, .announce, .raise, .framework:
      // What the source does not show may look at all that it is given, and act on it.
      let values = flow(code.parts, .whole)
      add(values, to: effects)
      return values
    case .hole(let hole): return flow(hole)
    case .accessor(let accessor, let arguments, _):
      return call(accessor.getter, arguments.map { flow($0) })
    case .dispatch(let requirement):
      let arguments = (0...program.functions[requirement].parameters.count).map {
        [Inflow(place: slot($0))]
      }
      return program.implementations(of: requirement).flatMap { call($0, arguments) }
        + flow([.local(0)], .whole)
    case .inOut(let place, _):
      // The callee may store there anything that it can reach.
      let values = flow(place)
      lent.append(place)
      return values
    case .coalesce(let a, let b, _), .and(let a, let b), .or(let a, let b):
      return flow([a, b])
    case .arithmetic(let symbol, let a, let b, _):
      return flow([a, b], symbol.isComparison ? .whole : nil)
    case .array(let parts), .constantArray(let parts, _), .fresh(_, let parts, _, _):
      return flow(parts)
    case .interpolation(let parts): return flow(parts, .whole)
    case .equal(let a, let b, _): return flow([a, b], .equality)
    case .record(let type, let parts):
      sites += 1
      let arguments = Vertex.arguments(function: function, site: sites, type: type)
      for (index, part) in parts.enumerated() {
        let values = flow(part)
        add(values, to: .field(FieldReference(type: type, index: index)))
        add(values, to: arguments)
      }
      if let body = program.types[type].body { uses.append(body) }
      return [Inflow(place: arguments)]
    case .construct(let type, let initializer, let arguments, _, _):
      var made: [Inflow] = []
      if let initializer {
        // An initialiser may fail, or assign to `self`.
        made =
          call(initializer, [[]] + arguments.map { flow($0) }) + [
            Inflow(place: .slot(function: initializer, 0))
          ]
      }
      for (index, field) in program.types[type].fields.enumerated() {
        guard let initial = field.initial else { continue }
        add(call(initial, []), to: .field(FieldReference(type: type, index: index)))
      }
      if let body = program.types[type].body { uses.append(body) }
      return [Inflow(place: .instance(type: type))] + made
    case .closure(let inner, let captures):
      uses.append(inner)
      for (capture, value) in zip(program.functions[inner].captures, captures) {
        add(flow(value), to: .slot(function: inner, capture.slot))
        // A capture is a copy that a `==` can keep old, wherever it came from.
        if let type = program.info(of: (capture.type.element ?? capture.type).withoutOptionals),
          !type.isClass
        {
          add(
            [Inflow(place: .instance(type: type.index))], to: .slot(function: inner, capture.slot))
        }
        // A captured `var` can be written from inside.
        if case .local = value, let outer = flow(value).first?.place {
          add([Inflow(place: .slot(function: inner, capture.slot))], to: outer)
        }
      }
      return [
        Inflow(place: .result(function: inner)),
        Inflow(place: .effects(function: inner), reach: .whole),
      ]
    case .builtin(let builtin, let arguments, _): return flow(builtin, arguments)
    case .call(let callee, let arguments, _):
      let result = call(callee, arguments.map { flow($0) })
      while let place = lent.popLast() {
        store(arguments.indices.map { Inflow(place: .slot(function: callee, $0)) }, in: place)
      }
      return result
    case .callClosure(let callee, let arguments, _):
      let values = flow(callee) + flow(arguments, .whole)
      for case .inOut(let place, _) in arguments { store(values, in: place) }
      add(values, to: effects)
      return values
    case .view(let view): return flow(view)
    case .block, .bind, .declareVariable, .bindIfPresent, .branch, .exit, .initialize, .assign,
      .mutate, .loop,
      .iterate, .deferring, .attempt:
      return flow(statement: code)
    }
  }

  /// A hole may draw, or act on, anything that it mentions and any property that it names.
  private mutating func flow(_ hole: Hole) -> [Inflow] {
    var values = flow(hole.mentions, .whole)
    for type in program.types where type.isWritten {
      values += type.fields.filter { hole.names.contains($0.name) }.map {
        Inflow(place: .field($0.reference), reach: .whole)
      }
      if let body = type.body, hole.names.contains(type.simpleName) { uses.append(body) }
    }
    for place in [.screen(.content), .screen(.action), effects] { add(values, to: place) }
    return values
  }

  private mutating func call(_ callee: FunctionIndex, _ arguments: [[Inflow]]) -> [Inflow] {
    uses.append(callee)
    for (index, argument) in arguments.enumerated() {
      add(argument, to: .slot(function: callee, index))
    }
    add([Inflow(place: .effects(function: callee))], to: effects)
    return [Inflow(place: .result(function: callee))]
  }

  private mutating func flow(_ builtin: Builtin, _ arguments: [Code]) -> [Inflow] {
    switch builtin {
    case .isNil, .identical, .objectIdentifier, .count, .isEmpty, .indices:
      return flow(arguments, .surface)
    case .sorted, .min, .max, .combineHash, .trap, .intrinsic(.cancel):
      add(flow(arguments, .whole), to: effects)
      return flow(arguments, .whole)
    case .intrinsic(.unmodelled): return flow(arguments, .whole)
    case .contains, .firstIndex: return flow(arguments, .equality)
    case .print, .intrinsic(.write):
      add(flow(arguments, .whole), to: effects)
      return []
    case .map, .filter, .containsWhere, .firstWhere, .firstIndexWhere, .sortedBy:
      guard case .closure(let inner, _)? = arguments.last else {
        // A closure from elsewhere may look at all of each element.
        return flow(arguments) + flow(arguments, .whole)
      }
      let elements = flow(arguments[0])
      _ = call(inner, program.functions[inner].parameters.map { _ in elements })
      return elements + flow(Array(arguments.dropFirst()))
    default: return flow(arguments)
    }
  }

  private mutating func flow(statement: Code) -> [Inflow] {
    switch statement {
    case .block(let codes): return codes.map { flow($0) }.last ?? []
    case .bind(let index, let value), .declareVariable(let index, let value):
      add(flow(value), to: slot(index))
    case .bindIfPresent(let index, let value):
      let values = flow(value)
      add(values, to: slot(index))
      return values
    case .branch(let arms, let otherwise):
      let outer = control.count
      let conditions = flow(arms.flatMap(\.conditions), .surface)
      control += conditions
      // A branch that can leave early also decides whether the code after it runs.
      defer { if !statement.mayLeave { control.removeSubrange(outer...) } }
      return conditions + flow(arms.map(\.body) + [otherwise])
    case .loop(let conditions, let body, _):
      return flow(
        statement: .branch([.init(conditions: conditions, body: body)], otherwise: .block([])))
    case .iterate(let sequence, let index, let body, _):
      add(flow(sequence), to: slot(index))
      return flow(statement: .loop(while: [sequence], body, .generated))
    case .deferring(let code, let cleanUp): _ = flow([code, cleanUp])
    case .attempt(let code, let index, let handler):
      let values = flow(code)
      add([Inflow(place: effects)], to: slot(index))
      control.append(Inflow(place: effects, reach: .surface))
      return values + flow(handler)
    case .exit(let value):
      add(flow(value), to: .result(function: function))
      // Leaving early decides whether the effects after it happen.
      add([], to: effects)
    case .initialize(_, let field, let value): add(flow(value), to: .field(field))
    case .assign(let target, let value, _): store(flow(value), in: target)
    case .mutate(let target, let mutation, let arguments, _)
    where mutation.givesNothing && target.isStoredProperty:
      // What was there goes nowhere but back into the same property.
      store(flow(arguments) + flow(target.parts, .surface), in: target)
    case .mutate(let target, let mutation, let arguments, _):
      var values = flow(arguments) + flow([target], .surface)
      if case .method(let callee) = mutation {
        values +=
          call(callee, ([target] + arguments).map { flow($0) }) + [
            Inflow(place: .slot(function: callee, 0))
          ]
      } else if case .closure(let inner, _)? = arguments.last {
        _ = call(inner, program.functions[inner].parameters.map { _ in flow(target) })
      }
      store(values, in: target)
      return values + flow(target)
    default: break
    }
    return []
  }

  private mutating func store(_ values: [Inflow], in target: Code) {
    switch target {
    case .variable(let index): add(values, to: slot(index))
    case .field(let base, let field):
      add(values, to: .field(field))
      store(values.map { Inflow(place: $0.place, reach: $0.reach ?? .surface) }, in: base)
    case .element(let base, let index, _): store(values + flow(index), in: base)
    case .unwrap(let base, _), .conform(let base, _): store(values, in: base)
    case .accessor(let accessor, let arguments, _):
      guard let setter = accessor.setter else { return }
      _ = call(setter, arguments.map { flow($0) } + [values])
      if program.functions[setter].isMutating {
        store([Inflow(place: .slot(function: setter, 0))], in: arguments[0])
      }
    default:
      // A body may put a value in an object, and draw it from there.
      if case .property(_, let field) = target { add(values, to: .field(field)) }
      add(
        values.map { Inflow(place: $0.place, reach: $0.reach ?? .whole) }
          + flow(target.isStoredProperty ? target.parts : [target], .surface), to: effects)
    }
  }

}
