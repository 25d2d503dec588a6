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

/// Tells what each stored property can influence, on any branch, by following flows back from the
/// screen. A property with no influence is safe to leave out of a `==`.
package final class InfluenceAnalysis {
  private typealias Place = FlowGraph.Place

  private struct Demand: Hashable {
    let place: Place
    let reach: FlowGraph.Reach
  }

  package let program: Program
  private var graphs: [Int: FlowGraph] = [:]
  private var results: [Int: [ObjectIdentifier: Influence]] = [:]

  package init(_ program: Program) {
    self.program = program
  }

  /// - Parameter view: Counts only what this view and those under it do; nil for the whole screen.
  package func influence(of field: FieldInfo, under view: TypeInfo?) -> Influence {
    let start = view?.body ?? program.root
    let result = results[start] ?? analyse(from: start)
    results[start] = result
    return result[ObjectIdentifier(field)] ?? []
  }

  private func sources(reachedFrom start: Int) -> [Place: [FlowGraph.Source]] {
    var sources: [Place: [FlowGraph.Source]] = [:]
    var (seen, pending): (Set<Int>, [Int]) = ([start], [start])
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

  private func analyse(from start: Int) -> [ObjectIdentifier: Influence] {
    let sources = sources(reachedFrom: start)
    var result: [ObjectIdentifier: Influence] = [:]
    for influence in [Influence.content, .structure, .action] {
      var pending = [Demand(place: .screen(influence), reach: .surface)]
      var seen: Set<Demand> = []
      while let demand = pending.popLast() {
        guard seen.insert(demand).inserted else { continue }
        if case .arguments = demand.place, demand.reach == .surface { continue }
        pending += (sources[demand.place] ?? []).map {
          Demand(place: $0.place, reach: $0.reach ?? demand.reach)
        }
        switch demand.place {
        case .field(let reference):
          let field = program.types[reference.type].fields[reference.index]
          result[ObjectIdentifier(field), default: []].insert(influence)
          // An action reads state and objects where they live, so no `==` comes between.
          let isLive = field.wrapper == .state || program.types[reference.type].isClass
          if influence != .action || !isLive { pending += parts(of: field.type, demand.reach) }
        case .instance(let type): pending += parts(of: .declared(type), demand.reach)
        default: break
        }
      }
    }
    return result
  }

  private func parts(of type: ValueType, _ reach: FlowGraph.Reach) -> [Demand] {
    if let inner = type.element ?? (type.isOptional ? type.withoutOptionals : nil) {
      return parts(of: inner, reach)
    }
    guard reach != .surface, let info = program.info(of: type) else { return [] }
    return info.fields.enumerated().compactMap { index, field in
      var isReached = true
      if reach == .equality, case .written = info.equality { isReached = field.isReadByEquality }
      return isReached
        ? Demand(place: .field(FieldReference(type: info.index, index: index)), reach: reach) : nil
    }
  }
}
