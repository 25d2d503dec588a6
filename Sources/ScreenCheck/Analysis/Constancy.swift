import DiffModel

/// Tells which inputs of a view never change, because every caller passes a constant.
final class Constancy {
  /// A stored property of a view, or a parameter of one of its initialisers.
  private enum Input: Hashable {
    case field(FieldReference)
    case parameter(initializer: FunctionIndex, position: Int)
  }

  private let index: SourceIndex
  private var answers: [Input: Bool] = [:]
  private var program: Program { index.program }

  init(_ index: SourceIndex) { self.index = index }

  /// Whether an input that a made-up parent gives is one of those. With no caller, none is.
  func isConstant(_ name: String, of view: TypeInfo) -> Bool {
    guard !index.constructions(of: view).isEmpty else { return false }
    guard !view.hasImplicitInitializer else {
      return view.fields.first { $0.name == name }.map {
        isConstant(.field($0.reference), of: view, depth: 0)
      } ?? false
    }
    // The made-up parent calls one initialiser, and the app may call others with the same effect.
    guard let first = view.initializers.first,
      let position = program.functions[first].parameters.firstIndex(where: { $0.name == name }),
      index.constructions(of: view).allSatisfy({
        $0.initializer == first || program.functions[$0.initializer ?? first].delegates
      })
    else { return false }
    return isConstant(.parameter(initializer: first, position: position), of: view, depth: 0)
  }

  private func isConstant(_ input: Input, of view: TypeInfo, depth: Int) -> Bool {
    if let known = answers[input] { return known }
    guard depth < 12, !index.parents(of: view).isInHole else { return false }
    let constructions = index.constructions(of: view)
    func isConstant(argument position: Int, of made: FunctionFacts.Construction) -> Bool {
      position < made.arguments.count
        && self.isConstant(
          made.arguments[position], in: made.function, made.locals, depth: depth + 1)
    }
    var answer = !constructions.isEmpty
    switch input {
    case .parameter(let initializer, let position):
      answer =
        answer
        && constructions.filter { $0.initializer == initializer }.allSatisfy {
          isConstant(argument: position, of: $0)
        }
    case .field(let field):
      answer =
        answer
        && constructions.filter { $0.initializer == nil }.allSatisfy {
          isConstant(argument: field.index, of: $0)
        }
      answer =
        answer
        && !index.writers(of: program[field]).contains {
          program.functions[$0].kind != .initializer
        }
      for initializer in view.initializers where answer {
        program.checked(initializer).code.forEachPart { code in
          guard case .initialize(_, field, let value) = code else { return }
          answer = answer && self.isConstant(value, in: initializer, [:], depth: depth + 1)
        }
      }
    }
    // An answer that was cut short by the depth holds only for this question.
    if depth == 0 { answers[input] = answer }
    return answer
  }

  private func isConstant(
    _ code: Code, in function: FunctionIndex, _ locals: [Int: Code], depth: Int
  ) -> Bool {
    func allParts() -> Bool {
      code.parts.allSatisfy { isConstant($0, in: function, locals, depth: depth) }
    }
    switch code {
    case .constant, .global: return true
    // With no arguments it is a default value, unless it draws one.
    case .call(let callee, let arguments, _):
      return arguments.isEmpty && depth < 12
        && isConstant(program.checked(callee).code, in: callee, [:], depth: depth + 1)
    case .present, .conform, .arithmetic, .array, .constantArray, .interpolation, .record, .builtin,
      .not:
      return allParts()
    case .term(let term): return term.name.hasPrefix(".") && allParts()
    case .property(_, let field): return !program[field].isMutable && allParts()
    case .field(_, let field):
      let owner = program.types[field.type]
      return owner.isView
        ? program[field].wrapper == .plain && isConstant(.field(field), of: owner, depth: depth)
        : allParts()
    case .local(let slot):
      if let value = locals[slot] {
        return isConstant(value, in: function, locals.filter { $0.key != slot }, depth: depth)
      }
      let info = program.functions[function]
      guard info.kind == .initializer, let owner = info.owner, owner.isView,
        info.parameters.indices.contains(slot - 1)
      else { return false }
      return isConstant(
        .parameter(initializer: function, position: slot - 1), of: owner, depth: depth)
    default: return false
    }
  }
}

extension FunctionInfo {
  /// Whether it is an initialiser that leaves the work to another.
  fileprivate var delegates: Bool {
    var found = false
    code.forEachPart { if case .assign(.variable(0), .construct, _) = $0 { found = true } }
    return found
  }
}
