import DiffModel

extension Program {
  /// Whether the code that is not understood would still compile after a change. Nothing can check
  /// it, so the change must add no hole, and leave alone every property that a hole names.
  func keepsHoles(of original: Program) -> Bool {
    let (before, after) = (original.holes, holes)
    guard after.count <= before.count else { return false }
    let names = before.reduce(into: Set<String>()) { $0.formUnion($1.names) }
    return original.types.filter(\.isWritten).allSatisfy { owner in
      owner.fields.filter { names.contains($0.name) }.allSatisfy { old in
        fields(along: [old.name], from: owner.name).contains { new in
          name(of: new.type) == original.name(of: old.type)
            && (old.wrapper == .plain || new.wrapper == old.wrapper)
        }
      }
    }
  }

  var holes: [Hole] {
    var found: [Hole] = []
    for function in functions {
      function.code.forEachPart { if case .hole(let hole) = $0 { found.append(hole) } }
    }
    return found
  }
}
