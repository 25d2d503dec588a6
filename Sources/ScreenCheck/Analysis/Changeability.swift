import DiffModel

/// Tells whether the app can make two values of a type that differ in one property alone.
final class Changeability {
  private let index: SourceIndex
  private let analysis: InfluenceAnalysis
  private var answers: [FieldReference: Bool] = [:]
  private var compared: [FunctionIndex: Set<FieldReference>] = [:]
  private var program: Program { index.program }

  init(_ index: SourceIndex, analysis: InfluenceAnalysis) {
    self.index = index
    self.analysis = analysis
  }

  /// The properties that a type's own `==` may look at. Nil if the app wrote it no `==`.
  func comparedFields(of type: TypeInfo) -> Set<FieldReference>? {
    guard type.isWritten, type.isEquatable else { return nil }
    switch type.equality {
    case .synthesized: return nil
    case .macro: return Set(type.fields.filter(type.equalityCovers).map(\.reference))
    case .written(let function):
      let fields = compared[function] ?? analysis.reads(of: function)
      compared[function] = fields
      return fields
    }
  }

  /// Whether it can differ while all that its type's `==` looks at stays the same.
  func canDiffer(_ field: FieldInfo, in type: TypeInfo) -> Bool {
    guard field.isMutable || field.initial == nil, field.name != "id", field.lazyInitial == nil
    else { return false }
    guard let compared = comparedFields(of: type), type.payloads.isEmpty else { return true }
    let answer =
      answers[field.reference]
      ?? decide(
        field, in: type,
        keeping: type.fields.filter { compared.contains($0.reference) && $0 !== field })
    answers[field.reference] = answer
    return answer
  }

  /// Whether it can be changed inside a struct that is otherwise left as it is.
  func isAssigned(_ field: FieldInfo) -> Bool { !index.writers(of: field).isEmpty }

  private func decide(_ field: FieldInfo, in type: TypeInfo, keeping kept: [FieldInfo]) -> Bool {
    if !type.isClass, isAssigned(field) { return true }
    if type.conformances.contains("Decodable") {
      // Decoding leaves a `let` with a value alone, and so does an `init(from:)` that never names it.
      let decoder = type.initializers.first {
        program.functions[$0].parameters.first?.label == "from"
      }
      let stores = decoder.map(stores)
      let isDecoded = { (field: FieldInfo) in
        stores.map { $0[field.reference] != nil } ?? (field.isMutable || field.initial == nil)
      }
      let isNew = { (field: FieldInfo) in
        isDecoded(field)
          ? stores?[field.reference].map(self.isFresh) ?? false : self.startsFresh(field)
      }
      if isDecoded(field), !kept.contains(where: isNew) { return true }
    }
    return index.constructions(of: type).contains { made in
      guard let initializer = made.initializer else {
        guard made.arguments.count == type.fields.count else { return false }
        let given = made.arguments[field.reference.index]
        return !given.isLiteral
          && !Code.record(type: type.index, made.arguments).copiedFields.contains(field.reference)
          && !kept.map({ made.arguments[$0.reference.index] }).contains {
            isFresh($0) || given.follows($0, given: made.locals)
          }
      }
      let stores = stores(in: initializer)
      // The receiver is in slot 0, and each argument in the slot after its position.
      func inputs(of field: FieldInfo) -> Set<Int> {
        var slots: Set<Int> = []
        stores[field.reference]?.forEachPart {
          if case .local(let slot) = $0, slot > 0 { slots.insert(slot - 1) }
        }
        return slots
      }
      let isNew = { (field: FieldInfo) in
        stores[field.reference].map(self.isFresh) ?? self.startsFresh(field)
          || inputs(of: field).contains {
            $0 < made.arguments.count && self.isFresh(made.arguments[$0])
          }
      }
      // One argument can give both, if it has parts.
      let shared = kept.flatMap(inputs).filter {
        $0 < made.arguments.count && isScalar(program.functions[initializer].parameters[$0].type)
      }
      return !kept.contains(where: isNew)
        && inputs(of: field).subtracting(shared).contains {
          guard $0 < made.arguments.count else { return true }
          let given = made.arguments[$0]
          return !given.isLiteral
            && !shared.contains { given.follows(made.arguments[$0], given: made.locals) }
        }
    }
  }

  private func isScalar(_ type: ValueType) -> Bool {
    program.info(of: type.withoutOptionals)?.fields.isEmpty
      ?? (!type.isOpaque || program.name(of: type) == "URL")
  }

  /// What an initialiser gives to each property.
  private func stores(in initializer: FunctionIndex) -> [FieldReference: Code] {
    var stores: [FieldReference: Code] = [:]
    program.checked(initializer).code.forEachPart {
      if case .initialize(_, let field, let value) = $0 {
        stores[field] = stores[field].map { .array([$0, value]) } ?? value
      }
    }
    return stores
  }

  private func startsFresh(_ field: FieldInfo) -> Bool {
    field.initial.map { isFresh(program.checked($0).code) } ?? false
  }

  /// Whether code always gives a value that was never seen before, as `UUID()` does.
  private func isFresh(_ code: Code) -> Bool {
    switch code {
    case .fresh(.uuid, _, _, _), .fresh(.date, _, _, _): true
    case .call(let function, let arguments, _) where arguments.isEmpty:
      program.functions[function].result?.isOpaque == false
        && program.checked(function).code.isPlainlyFresh
    default: code.isPlainlyFresh
    }
  }
}
