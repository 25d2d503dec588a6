import DiffModel

// Where a value comes from, as far as one function shows it.
extension Code {
  /// Whether it gives the same value whenever it is evaluated, as far as can be seen here.
  var isLiteral: Bool {
    switch self {
    case .constant, .global: true
    case .call(_, let parts, _): parts.isEmpty
    case .term(let term): term.name.hasPrefix(".") && term.arguments == nil
    case .present, .array, .constantArray, .record, .construct, .interpolation, .closure:
      parts.allSatisfy(\.isLiteral)
    default: false
    }
  }

  /// Whether it always gives a value that was never seen before, as `UUID()` does.
  var isPlainlyFresh: Bool {
    switch self {
    case .fresh(.uuid, _, _, _), .fresh(.date, _, _, _): true
    case .interpolation, .present, .exit, .block: parts.contains(where: \.isPlainlyFresh)
    default: false
    }
  }

  /// Whether it makes a value around a new `UUID()`, which no earlier value can share.
  func bringsNewID(given locals: [Int: Code]) -> Bool {
    switch self {
    case .present(let inner): inner.bringsNewID(given: locals)
    case .record(_, let arguments), .construct(_, _, let arguments, _, _):
      arguments.contains { argument in
        var source = argument
        if case .local(let slot) = argument { source = locals[slot] ?? argument }
        return if case .fresh(.uuid, _, _, _) = source { true } else { false }
      }
    default: false
    }
  }

  /// Whether it may give an object that already exists, as `Store.shared` does.
  var isShared: Bool {
    if case .construct = self { false } else { true }
  }

  /// For `Item(id: old.id, isDone: true)`, the property `id`.
  var copiedFields: [FieldReference] {
    guard case .record(let type, let arguments) = self else { return [] }
    return arguments.enumerated().compactMap { index, argument in
      guard case .field(_, let field) = argument, field == FieldReference(type: type, index: index)
      else { return nil }
      return field
    }
  }

  /// Whether its value is settled by that of `other`, as `item.id.uppercased()` is by `item.id`.
  func follows(_ other: Code, given locals: [Int: Code]) -> Bool {
    // A call may give the same for many arguments, so only what is passed as it is counts as kept.
    if case .conform(let inner, _) = other { return follows(inner, given: locals) }
    var kept = [other]
    if case .local(let slot) = other, case .interpolation(let parts)? = locals[slot] {
      kept += parts
    }
    if case .interpolation(let parts) = other { kept = parts }
    if case .call(let function, let arguments, _) = other, case .call(function, _, _) = self {
      kept = arguments
    }
    var opaque = locals
    for case .local(let slot) in kept where !Code.local(slot).isChain(given: locals) {
      opaque[slot] = nil
    }
    let sources = kept.filter { $0.isChain(given: opaque) }.flatMap { $0.inputs(given: opaque) }
    return inputs(given: opaque).allSatisfy { path in sources.contains { path.starts(with: $0) } }
  }

  /// Each chain of properties that it reads, from a local that nothing here gives a value.
  private func inputs(given locals: [Int: Code], depth: Int = 0) -> [[String]] {
    guard depth < 8 else { return [["?"]] }
    func inputs(_ code: Code) -> [[String]] { code.inputs(given: locals, depth: depth) }
    func member(_ name: String, of base: Code) -> [[String]] {
      inputs(base).map { base.isChain(given: locals) ? $0 + [name] : $0 }
    }
    switch self {
    case .local(let slot), .variable(let slot):
      return locals[slot]?.inputs(given: locals, depth: depth + 1).uniqued ?? [["\(slot)"]]
    case .field(let base, let field), .property(let base, let field):
      return member("\(field.index)", of: base)
    case .term(let term) where term.arguments == nil:
      return term.base.map { member(term.name, of: $0) } ?? [["new"]]
    // What is awaited comes from outside, whatever was asked for.
    case .suspend, .fresh: return [["new"]]
    case .call, .term:
      let found = parts.flatMap(inputs)
      return found.isEmpty ? [["new"]] : found
    default: return parts.flatMap(inputs)
    }
  }

  /// Whether it only reads, so that a member of it is a part of what it reads.
  private func isChain(given locals: [Int: Code]) -> Bool {
    switch self {
    case .local(let slot): locals[slot]?.isChain(given: locals.filter { $0.key != slot }) ?? true
    case .variable, .suspend: true
    case .field(let base, _), .property(let base, _), .conform(let base, _):
      base.isChain(given: locals)
    case .term(let term): term.arguments == nil && term.base?.isChain(given: locals) == true
    default: false
    }
  }
}
