/// What a property can change for the user.
package struct Influence: OptionSet, Hashable, Sendable {
  package let rawValue: Int

  package init(rawValue: Int) {
    self.rawValue = rawValue
  }

  package static let content: Influence = Influence(rawValue: 1)
  package static let structure: Influence = Influence(rawValue: 2)
  package static let action: Influence = Influence(rawValue: 4)
}

/// The one answer to "is it used?". It follows values back through the source, on every branch,
/// and errs towards yes: what is not understood uses all that it mentions.
///
/// Followed back from the screen, that gives what a property can influence. Followed back from
/// everywhere, it gives the properties that anything reads.
package final class InfluenceAnalysis {
  private typealias Vertex = FlowGraph.Vertex
  private typealias Sources = [Vertex: [FlowGraph.Inflow]]

  private struct Demand: Hashable {
    let place: Vertex
    let reach: FlowGraph.Reach
  }

  package let program: Program
  private var graphs: [FunctionIndex: FlowGraph] = [:]
  private var results: [FunctionIndex: [FieldReference: Influence]] = [:]
  /// What the hand-written `==`s look at.
  private lazy var compared: Set<FieldReference> = allReads(
    from: written.filter(isEquality), compared: [])

  package init(_ program: Program) {
    self.program = program
  }

  /// A property with no influence is safe to leave out of a `==`.
  ///
  /// - Parameter view: Counts only what this view and those under it do; nil for the whole screen.
  package func influence(of field: FieldInfo, under view: TypeInfo?) -> Influence {
    let start = view?.body ?? program.root
    let result = results[start] ?? analyse(from: start)
    results[start] = result
    return result[field.reference] ?? []
  }

  /// The properties that one function, or anything that it calls, may look at.
  package func reads(of function: FunctionIndex) -> Set<FieldReference> {
    allReads(from: [function], compared: [])
  }

  /// The properties that the declarations read, outside any `==` and inside one.
  fileprivate var declaredReads: Program.Reads {
    let roots = written.filter { !isEquality($0) } + [program.root]
    return (allReads(from: roots, compared: compared), compared)
  }

  fileprivate var readsOfSteps: Set<FieldReference> {
    var roots: [FunctionIndex] = []
    for case .call(let step) in program.steps.map(\.action) { roots.append(step) }
    return allReads(from: roots, compared: compared)
  }

  private var written: [FunctionIndex] { program.checker?.writtenFunctions ?? [] }

  private func isEquality(_ function: FunctionIndex) -> Bool {
    program.functions[function].kind == .equality
  }

  private func sources(reachedFrom roots: [FunctionIndex]) -> Sources {
    var sources: Sources = [:]
    var (seen, pending) = (Set(roots), roots)
    while let function = pending.popLast() {
      let graph = graphs[function] ?? FlowGraph(of: function, in: program)
      graphs[function] = graph
      for (place, flows) in graph.sources { sources[place, default: []] += flows }
      pending += graph.uses.filter { seen.insert($0).inserted }
    }
    for body in program.types.compactMap(\.body) where seen.contains(body) {
      sources[.screen(.structure), default: []].append(.init(place: .result(function: body)))
    }
    return sources
  }

  private func allReads(from roots: [FunctionIndex], compared: Set<FieldReference>) -> Set<
    FieldReference
  > {
    let sources = sources(reachedFrom: roots)
    let demands = sources.values.joined().map {
      Demand(place: $0.place, reach: $0.reach ?? .surface)
    }
    return fields(meeting: demands, in: sources, compared: compared, stopsAtLiveState: false)
  }

  private func analyse(from start: FunctionIndex) -> [FieldReference: Influence] {
    let sources = sources(reachedFrom: [start])
    var result: [FieldReference: Influence] = [:]
    for influence in [Influence.content, .structure, .action] {
      let demand = Demand(place: .screen(influence), reach: .surface)
      for field in fields(
        meeting: [demand], in: sources, compared: compared, stopsAtLiveState: influence == .action)
      {
        result[field, default: []].insert(influence)
      }
    }
    return result
  }

  /// - Parameter stopsAtLiveState: An action reads state and objects where they live, so no `==`
  ///   comes between it and their parts.
  private func fields(
    meeting demands: [Demand], in sources: Sources, compared: Set<FieldReference>,
    stopsAtLiveState: Bool
  ) -> Set<FieldReference> {
    var pending: [Demand] = demands
    var seen: Set<Demand> = []
    var found: Set<FieldReference> = []
    while let demand = pending.popLast() {
      guard seen.insert(demand).inserted else { continue }
      if case .arguments = demand.place, demand.reach == .surface { continue }
      for source in sources[demand.place] ?? [] {
        pending.append(Demand(place: source.place, reach: source.reach ?? demand.reach))
      }
      switch demand.place {
      case .field(let reference):
        found.insert(reference)
        let isLive = program[reference].wrapper == .state || program.types[reference.type].isClass
        if !stopsAtLiveState || !isLive {
          pending += parts(of: program[reference].type, demand.reach, compared)
        }
      case .instance(let type): pending += parts(of: .declared(type), demand.reach, compared)
      case .arguments(_, _, let type) where demand.reach == .equality:
        // In `.task(id: Query(page: page))`, the type's `==` decides, though no property holds the value.
        pending += parts(of: .declared(type), .equality, compared)
      case .slot, .result, .effects, .arguments, .environment, .screen: break
      }
    }
    return found
  }

  private func parts(of type: ValueType, _ reach: FlowGraph.Reach, _ compared: Set<FieldReference>)
    -> [Demand]
  {
    guard reach != .surface, !type.isFunction else { return [] }
    var demands = type.parts.flatMap { parts(of: $0, reach, compared) }
    guard let named = program.info(of: type) else { return demands }
    // A value of a protocol or a class may be of any type that conforms to it or inherits from it.
    let mayVary = named.kind == .protocol || !named.subclasses.isEmpty
    for info in mayVary ? program.types.filter({ $0.isKind(of: named) }) : [named] {
      var fields = info.fields
      if reach == .equality, info.isWritten, case .written = info.equality {
        fields.removeAll { !compared.contains($0.reference) }
      }
      demands += fields.map { Demand(place: .field($0.reference), reach: reach) }
    }
    return demands
  }
}

extension Program {
  /// Whether anything but a `==` may look at a property. In an app, of whose bodies only some are
  /// checked, anything may.
  package func isRead(_ field: FieldInfo) -> Bool {
    if !dialect.isCheckedWhole || knownReads.anywhere.contains(field.reference) { return true }
    let known = stepReads ?? InfluenceAnalysis(self).readsOfSteps
    stepReads = known
    return known.contains(field.reference)
  }

  /// Whether two values of a type can be `==` and still hash differently, because its hash looks at
  /// a property that its hand-written `==` does not.
  package func mayHashApart(_ type: TypeInfo) -> Bool {
    guard type.isHashable, type.isWritten, case .written(let equality) = type.equality else {
      return false
    }
    if let known = hashesApart[type.index] { return known }
    let analysis = InfluenceAnalysis(self)
    let own = Set(type.fields.map(\.reference))
    let hashed =
      type.hashFunction.map(analysis.reads)?.intersection(own) ?? (type.isClass ? [] : own)
    let answer = !hashed.isSubset(of: analysis.reads(of: equality))
    hashesApart[type.index] = answer
    return answer
  }

  /// The properties that a function, or anything that it calls, may look at.
  package func reads(of function: FunctionIndex) -> Set<FieldReference> {
    let known = readsByFunction[function] ?? InfluenceAnalysis(self).reads(of: function)
    readsByFunction[function] = known
    return known
  }

  /// False if no change to a property could show anywhere. Steps do not count, since the engine and
  /// the oracle are both given what a step makes of it.
  package func isUsed(_ field: FieldInfo) -> Bool {
    !dialect.isCheckedWhole || knownReads.anywhere.contains(field.reference)
      || knownReads.byEquality.contains(field.reference)
  }

  private var knownReads: Reads {
    let known = reads ?? InfluenceAnalysis(self).declaredReads
    reads = known
    return known
  }
}
