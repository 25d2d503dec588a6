import DiffModel

extension SourceIndex {
  /// What one place in the source gives a view for one of its properties.
  struct GivenArgument {
    /// The type whose code it is in.
    let caller: TypeInfo?
    /// The function that it is in.
    let function: FunctionIndex
    let code: Code
    /// Whether the caller leaves the property to its default.
    let isDefault: Bool
  }

  /// A parameter of an `init` is taken to fill the property of the same name.
  func arguments(for input: FieldInfo) -> [GivenArgument] {
    constructions(of: program.types[input.reference.type]).compactMap { made in
      let position =
        made.initializer.map {
          program.functions[$0].parameters.firstIndex { $0.name == input.name }
        }
        ?? input.reference.index
      return position.flatMap { made.arguments.dropFirst($0).first }.map { code in
        let isDefault =
          switch code {
          case .call(let function, _, _), .closure(let function, _): function == input.initial
          default: false
          }
        return GivenArgument(
          caller: program.functions[made.function].owner, function: made.function, code: code.bare,
          isDefault: isDefault)
      }
    }
  }

  /// The method or the computed property that is declared at a place.
  func function(at position: SourcePosition) -> FunctionInfo? {
    functionsByPosition[position].map { program.functions[$0] }
  }
}

extension Code {
  /// Without the conversions that the checker has put around it.
  fileprivate var bare: Code {
    switch self {
    case .present(let inner), .conform(let inner, _): inner.bare
    default: self
    }
  }

  /// Where it makes its value. Nil if it only reads one.
  func place(in program: Program) -> Origin? {
    switch self {
    case .construct(_, _, _, _, let origin), .fresh(_, _, _, let origin),
      .builtin(_, _, let origin),
      .call(_, _, let origin):
      origin
    case .closure(let function, _): program.functions[function].origin
    case .record, .array, .bindComputed, .view:
      parts.lazy.compactMap { $0.bare.place(in: program) }.first
    default: nil
    }
  }
}
