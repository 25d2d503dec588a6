import DiffModel

// Edits that move declarations and change no behaviour. They put code where the other passes look.
extension Edits {
  /// Folds a type's extensions into it: for all types at once, and then for each.
  package static func mergeExtensions(_ scenario: Scenario) -> [Edit] {
    let extended = Set(scenario.types.filter { $0.type.kind == .extension }.map(\.type.name))
    let targets = scenario.types.filter {
      ![.extension, .protocol].contains($0.type.kind) && extended.contains($0.type.name)
    }
    return allThenEach(targets.map(\.type.name).uniqued, in: scenario) { name, scenario in
      let additions = scenario.types.filter { $0.type.kind == .extension && $0.type.name == name }
      guard
        let main = scenario.types.first(where: {
          $0.type.kind != .extension && $0.type.name == name
        })
      else { return scenario }
      var result = scenario.updatingType(at: main.index) { type in
        type.members += additions.flatMap(\.type.members)
        type.conformances = (type.conformances + additions.flatMap(\.type.conformances)).uniqued
      }
      for addition in additions.reversed() { result.declarations.remove(at: addition.index) }
      return result
    }
  }

  /// Moves a nested type to the top of the file, if its name is free there.
  package static func hoistTypes(_ scenario: Scenario) -> [Edit] {
    let paths = scenario.types.flatMap { _, outer in
      outer.members.compactMap(\.type).map { [outer.name, $0.name] }
    }
    return allThenEach(paths.filter { !Frameworks.isTaken($0[1]) }, in: scenario) {
      path, scenario in
      let (long, short) = (path.joined(separator: "."), path[1])
      guard !scenario.types.contains(where: { $0.type.name == short }),
        let (index, outer) = scenario.types.first(where: {
          $0.type.name == path[0] && $0.type.members.contains { $0.type?.name == short }
        })
      else { return scenario }
      var result = scenario.updatingType(at: index) {
        $0.members.removeAll { $0.type?.name == short }
      }
      result.declarations += outer.members.filter { $0.type?.name == short }
      func shortened(_ name: String) -> String {
        name == long || name.hasPrefix(long + ".")
          ? String(name.dropFirst(path[0].count + 1)) : name
      }
      for index in result.declarations.indices {
        result.declarations[index] = result.declarations[index].replacingTypeNames {
          .named(shortened($0))
        }
        result = result.updatingType(at: index) { $0.name = shortened($0.name) }
      }
      return Rewriter(expressions: {
        if case .member(_, short) = $0.kind, $0.qualifiedName == long { $0.kind = .name(short) }
      }).rewrite(result)
    }
  }

  /// Drops access control, and whatever else has no effect on the model.
  package static func dropModifiers(_ scenario: Scenario) -> [Edit] {
    func plain(_ heading: inout Heading) {
      heading.modifiers.removeAll {
        !["static", "mutating", "lazy", "indirect", "override", "convenience", "class"].contains($0)
      }
      heading.attributes.removeAll { Frameworks.isInert(attribute: $0.name) }
    }
    func plain(_ declaration: Declaration) -> Declaration {
      var result = declaration
      if var type = declaration.type {
        type.members = type.members.map(plain)
        result = .type(type)
      }
      plain(&result.heading)
      return result
    }
    let indices = scenario.declarations.indices.filter {
      plain(scenario.declarations[$0]) != scenario.declarations[$0]
    }
    return allThenEach(indices, in: scenario) { index, scenario in
      var result = scenario
      result.declarations[index] = plain(scenario.declarations[index])
      return result
    }
  }

  /// Replaces a global constant with its value.
  static func inlineGlobals(_ scenario: Scenario) -> [Edit] {
    scenario.declarations.compactMap(\.property).compactMap { global in
      global.initial.map { value in { substituting([global.name: value]).rewrite(scenario) } }
    }
  }

  /// One edit that makes a change for every item, which usually works, and then one for each.
  package static func allThenEach<Item>(
    _ items: [Item], in scenario: Scenario, _ change: @escaping (Item, Scenario) -> Scenario
  ) -> [Edit] {
    let all: [Edit] = items.count > 1 ? [{ items.reduce(scenario) { change($1, $0) } }] : []
    return all + items.map { item in { change(item, scenario) } }
  }
}
