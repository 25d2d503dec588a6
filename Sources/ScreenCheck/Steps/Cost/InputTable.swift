import DiffModel

/// For one view: whether it can be skipped when its parent runs, and how each input decides that.
///
/// It is read from the source, so it covers the callers that no run has reached.
package struct InputTable: Codable {
  package struct Input: Codable {
    package let name: String
    package let type: String
    package let rule: String
    package let defeats: [Defeat]
  }

  /// A caller that gives an input something unequal to the last, though nothing about it has changed.
  package struct Defeat: Codable {
    package let caller: String
    package let place: SourcePosition
    package let reason: String
    /// False for a closure, which is unequal only when something of its view has changed.
    let isCertain: Bool
  }

  package enum Verdict: String, Codable {
    case yes, sometimes, never
  }

  package let view: String
  package let place: SourcePosition
  package let canBeSkipped: Verdict
  package let inputs: [Input]
  /// The `ObservableObject`s, of which any change runs it whatever its inputs are.
  package let observes: [String]
}

extension App {
  package func inputTable(of view: TypeInfo) -> InputTable {
    let usesEquality =
      view.isEquatable && profile.viewEquality != .onlyWhenAsked && !view.equality.isSynthesized
    let initialState = view.fields.filter {
      profile.comparesInitialState && $0.wrapper == .state && !$0.isKeptOutside && $0.storage == nil
        && !index.arguments(for: $0).allSatisfy(\.isDefault)
    }
    let inputs = (view.inputs + initialState).map { field in
      InputTable.Input(
        name: field.writtenName, type: program.name(of: field.type),
        rule: usesEquality ? "the view's ==" : rule(comparing: field),
        defeats: usesEquality ? [] : defeats(of: field))
    }
    let all = inputs.flatMap(\.defeats)
    let callers = Set(
      index.constructions(of: view).map { program.functions[$0.function].owner?.name ?? "" })
    let certain = Set(all.filter(\.isCertain).map(\.caller))
    let isNever =
      certain.contains(view.name) || (!callers.isEmpty && certain.isSuperset(of: callers))
    return InputTable(
      view: view.name, place: view.origin.position,
      canBeSkipped: isNever ? .never : all.isEmpty ? .yes : .sometimes,
      inputs: inputs,
      observes: view.fields.filter(\.observesObject).map { program.name(of: $0.type) }.uniqued)
  }

  private func rule(comparing field: FieldInfo) -> String {
    let type = field.type.withoutOptionals
    if field.wrapper == .binding {
      return profile.bindings == .snapshot ? "its source and its value" : "its source"
    }
    if type.isFunction { return "what it captures" }
    if type.isOpaque { return "unknown, since its type is not declared" }
    if program.isEquatable(type) {
      return profile.valueEquality == .unlessPlainData && program.isPlainData(type)
        ? "its bits" : "=="
    }
    if program.info(of: type)?.isClass == true || type == .anyView { return "identity" }
    return program.isCollection(type) ? "its storage" : "its members"
  }

  private func defeats(of field: FieldInfo) -> [InputTable.Defeat] {
    let view = program.types[field.reference.type]
    var places: Set<SourcePosition> = []
    return index.arguments(for: field).compactMap { given -> InputTable.Defeat? in
      // A default is made at each call, and is the view's own doing.
      let own = given.isDefault ? field.initial.map { program.checked($0).code.result } : nil
      let code = own ?? given.code
      guard let (reason, isCertain) = reason(defeating: field, with: code) else { return nil }
      let place =
        code.place(in: program).flatMap { $0.isWritten ? $0 : nil }
        ?? program.functions[given.function].origin
      guard places.insert(place.position).inserted else { return nil }
      return InputTable.Defeat(
        caller: own == nil ? given.caller?.name ?? "" : view.name, place: place.position,
        reason: reason, isCertain: isCertain)
    }
  }

  /// Nil unless the code is known to give something unequal.
  private func reason(defeating field: FieldInfo, with code: Code) -> (String, isCertain: Bool)? {
    let type = field.type.withoutOptionals
    switch code {
    case .closure(let function, _):
      let captured = program.functions[function].captures.first { $0.name == "self" }
      guard let maker = captured.flatMap({ program.info(of: $0.type) }), maker.isView,
        !maker.fields.isEmpty
      else { return nil }
      return ("a closure that captures all of \(maker.name)", false)
    case .bindComputed(let get, _, isProjection: false, _):
      return reason(defeating: field, with: get).map { ("a binding made of \($0.0)", false) }
    case .construct(let made, _, _, _, _) where program.types[made].isClass:
      return program.types[made].isEquatable ? nil : ("a new \(program.types[made].name)", true)
    case .fresh(let kind, _, _, _) where kind == .uuid || kind == .date:
      return ("a new \(kind == .uuid ? "UUID" : "Date")", true)
    case .view(.erased): return ("a new AnyView", true)
    case .array, .builtin(.map, _, _), .builtin(.filter, _, _), .builtin(.sortedBy, _, _):
      let isKnown = type.element.flatMap(program.info)?.isWritten == true
      return isKnown && !program.isEquatable(type)
        ? ("a new array that is not Equatable", true) : nil
    default: return nil
    }
  }
}

extension Code {
  /// What a function of one expression gives.
  fileprivate var result: Code {
    switch self {
    case .exit(let inner), .present(let inner), .conform(let inner, _): inner.result
    case .block(let parts) where parts.count == 1: parts[0].result
    default: self
    }
  }
}
