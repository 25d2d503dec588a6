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
    self.type = type.name
    origin = program.functions[function].origin
    let compared = analysis.reads(of: function)

    func rows(of info: TypeInfo, at prefix: [String]) -> [Row] {
      info.fields.filter { ![.state, .stateObject, .environment].contains($0.wrapper) }.flatMap {
        field in
        let (path, isCompared) = (prefix + [field.name], compared.contains(field.reference))
        // A property that is compared only in part gets a row for each of its own.
        if isCompared, path.count < 4, let inner = program.info(of: field.type.withoutOptionals),
          inner.isWritten, inner !== info,
          inner.payloads.isEmpty,
          Set(inner.fields.map { compared.contains($0.reference) }).count == 2
        {
          return rows(of: inner, at: path)
        }
        let influence = analysis.influence(of: field, under: type.isView ? type : nil)
        return [
          Row(path: path.joined(separator: "."), isCompared: isCompared, influence: influence)
        ]
      }
    }
    self.rows = rows(of: type, at: [])
  }
}
