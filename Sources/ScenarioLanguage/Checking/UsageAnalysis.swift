/// Finds the properties that are used without being named: those inside a value that is stored,
/// printed, compared or hashed whole.
///
/// It errs toward "used". The invariants rely on an unused property being unable to show anywhere.
struct UsageAnalysis {
  private var usedWhole: [ValueType] = []
  private var comparedInsideEquality: [ValueType] = []

  mutating func useWhole(_ type: ValueType, in scope: Scope) {
    if scope.isInEquality { comparedInsideEquality.append(type) } else { usedWhole.append(type) }
  }

  func apply(to program: Program) {
    var seen: Set<ValueType> = []
    var pending = usedWhole
    while let type = pending.popLast() {
      guard seen.insert(type).inserted else { continue }
      switch type {
      case .optional(let inner), .array(let inner), .binding(let inner): pending.append(inner)
      // A closure or a view may hold anything.
      case .function, .view: pending += program.types.map { .declared($0.index) }
      case .declared(let index):
        for field in program.types[index].fields {
          field.reads += 1
          pending.append(field.type)
        }
      default: break
      }
    }
    pending = comparedInsideEquality
    while let type = pending.popLast() {
      guard seen.insert(type).inserted else { continue }
      if let inner = type.element ?? (type.isOptional ? type.withoutOptionals : nil) {
        pending.append(inner)
      }
      guard let info = program.info(of: type) else { continue }
      // A hand-written == names what it reads.
      if case .written = info.equality { continue }
      for field in info.fields where info.equalityCovers(field) {
        field.isReadByEquality = true
        pending.append(field.type)
      }
    }
  }
}
