import DiffModel
import Generators

/// What a hand-written `==` looks at, beside what each property can change on any branch.
package struct EqualityTable {
  package struct Row {
    package let path: String
    package let isCompared: Bool
    /// Empty if it is safe to leave out.
    package let influence: Influence
  }

  package let type: String
  package let origin: Origin
  package let rows: [Row]

  /// Nil if the type has no hand-written `==`.
  init?(of type: TypeInfo, in program: Program, influence analysis: InfluenceAnalysis) {
    guard case .written(let function) = type.equality else { return nil }
    (self.type, origin) = (type.name, program.functions[function].origin)
    let compared = Self.paths(readByEqualityOf: type.name, in: program.scenario)
    func rows(of info: TypeInfo, at prefix: [String]) -> [Row] {
      info.fields.filter { ![.state, .stateObject, .environment].contains($0.wrapper) }.flatMap {
        field in
        let path = prefix + [field.name]
        let mentions = compared.filter { $0.starts(with: path) }
        // A property that is compared only in part gets a row for each of its own.
        if let inner = program.info(of: field.type.withoutOptionals), !mentions.isEmpty,
          mentions.allSatisfy({
            $0.count > path.count && inner.fields.map(\.name).contains($0[path.count])
          })
        {
          return rows(of: inner, at: path)
        }
        let influence = analysis.influence(of: field, under: type.isView ? type : nil)
        return [
          Row(
            path: path.joined(separator: "."), isCompared: !mentions.isEmpty, influence: influence)
        ]
      }
    }
    self.rows = rows(of: type, at: [])
  }

  /// The member chains on the operands of `==`, with those of the type's own members that they use.
  private static func paths(readByEqualityOf name: String, in scenario: Scenario) -> [[String]] {
    let members = scenario.members(of: name)
    guard let function = members.compactMap(\.function).first(where: { $0.name == "==" }) else {
      return []
    }
    var chains = function.body.expressions.compactMap(\.memberChain)
    // Each chain also came up as the start of every longer one.
    for longer in chains where longer.count > 1 {
      if let start = chains.firstIndex(of: Array(longer.dropLast())) { chains.remove(at: start) }
    }
    let operands = function.parameters.map(\.name)
    let paths = chains.filter { operands.contains($0[0]) }.map { Array($0.dropFirst()) }
    let helpers = members.filter { $0.function != nil || $0.property?.getter != nil }
    let used = helpers.filter { helper in paths.contains { $0.first == helper.name } }
    return paths + scenario.members(of: name, reachedFrom: used).map { [$0.name] }
  }
}

extension Expr {
  /// `["lhs", "item", "id"]` for `lhs.item?.id`.
  fileprivate var memberChain: [String]? {
    guard case .member(var base, let name) = kind else { return identifier.map { [$0] } }
    if case .chained(let inner) = base.kind { base = inner }
    return base.memberChain.map { $0 + [name] }
  }
}
