import DiffModel

// The premise that can be read from the source alone. It knows nothing of the rules or of a run.
extension Program {
  /// Whether every `==` is complete, all state is tracked, each view declares the observable objects
  /// that it reads, and there is no constant range and no presentation. In doubt, it is false.
  package var hasSoundSource: Bool {
    let written = types.filter(\.isWritten)
    // Negative zero is `==` to zero and is drawn otherwise, so no `==` of a `Double` is complete.
    guard !hasProperty(where: { $0 == .double }),
      written.allSatisfy({ hasCompleteEquality($0) && tracksAllState($0) }),
      scenario.declarations.allSatisfy({ $0.type != nil }), !scenario.namesUpdateLoop
    else { return false }
    var (isSound, computesBindings) = (true, false)
    var heldByRows: [ValueType] = []
    for function in functions where function.origin.file >= 0 {
      function.code.forEachPart { code in
        switch code {
        case .view(.constantRows), .view(.presented), .storedDefault, .setting, .hole:
          isSound = false
        case .view(.forEach(_, _, _, _, let source)):
          heldByRows.append(source.dataType)
          heldByRows += source.builder.map { functions[$0].captures.map(\.type) } ?? []
        case .bindComputed: computesBindings = true
        default: break
        }
      }
    }
    guard isSound, namedGlobals.isEmpty else { return false }
    guard written.contains(where: { $0.tracking == .observableObject }) else { return true }
    // A row is a checkpoint as a view is, and has no way to declare an object that it holds.
    return !computesBindings && !heldByRows.contains(where: mayReachPublished)
      && environmentKeys.allSatisfy { $0.holdsObject || !mayReachPublished($0.type) }
      && written.flatMap(\.fields).allSatisfy { $0.observesObject || !mayReachPublished($0.type) }
  }

  /// Whether a body could read an `ObservableObject` through a value of this type.
  private func mayReachPublished(_ type: ValueType) -> Bool {
    switch type {
    case .function(_, let result): result != .void
    case .parameter, .opaque: true
    default:
      info(of: type)?.tracking == .observableObject
        || type.parts.contains(where: mayReachPublished)
    }
  }

  private func tracksAllState(_ type: TypeInfo) -> Bool {
    !type.isClass || type.fields.allSatisfy { !$0.isMutable || $0.wrapper != .plain }
  }

  private func hasCompleteEquality(_ type: TypeInfo) -> Bool {
    guard type.isEquatable else { return true }
    // Two objects that are equal now need not stay so.
    guard !type.isClass || type.fields.allSatisfy({ !$0.isMutable }) else { return false }
    // A view's own state, and its environment, reach it whatever its `==` says.
    let inputs = type.fields.filter { ![.state, .stateObject, .environment].contains($0.wrapper) }
    guard case .written = type.equality else { return inputs.allSatisfy(type.equalityCovers) }
    guard
      let body = type.declarations.flatMap(\.members).first(where: { $0.isEquality })?.function?
        .body,
      body.count == 1, case .expression(let test) = body[0].kind
    else { return false }
    return inputs.allSatisfy { field in
      field.wrapper != .binding
        && test.conjuncts.contains {
          $0 == .comparing(field.name) || $0 == .comparing(field.name, by: .identical)
        }
    }
  }
}
