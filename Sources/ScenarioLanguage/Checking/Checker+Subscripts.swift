// Subscripts: declared ones, and those of arrays and bindings.
extension Checker {

  func inferSubscript(of base: Expr, _ indices: [Argument], at origin: Origin) throws -> Typed {
    if let type = typeNamed(by: base) {
      if scope.isInStep, let view = program.info(of: type), view.isView, indices.count == 1 {
        return Typed(
          .instance(type: view.index, index: try check(indices[0].value, as: .int), base.origin),
          type)
      }
      let found = members(named: "subscript", of: type, isStatic: true, at: origin)
      guard let member = try choose(from: found, for: indices, hint: nil) else {
        throw Diagnostic("the type \(quoted(type)) has no subscript", at: origin)
      }
      return try call(member, on: nil, indices, hint: nil, at: origin)
    }
    var collection = try inferReceiver(base, hint: nil)
    if case .optional(let wrapped) = collection.type, concedes {
      collection = Typed(.unwrap(collection.code, forcedAt: origin), wrapped)
    }
    if indices.count == 1, indices[0].label == "keyPath",
      case .keyPath(let path) = indices[0].value.kind
    {
      return try infer(Self.reading(path, from: base))
    }
    let declared = members(named: "subscript", of: collection.type, isStatic: false, at: origin)
    let isForeign = program.info(of: collection.type)?.isWritten != true
    if let member = try choose(from: declared, for: indices, hint: nil, mustFit: isForeign) {
      return try call(member, on: collection, indices, hint: nil, at: origin)
    }
    if indices.count == 1, indices[0].label == nil,
      let element = try inferElement(of: collection, indices[0].value, at: origin)
    {
      return element
    }
    if let member = try choose(from: declared, for: indices, hint: nil) {
      return try call(member, on: collection, indices, hint: nil, at: origin)
    }
    if case .binding = collection.type {
      return try computedBinding(through: collection, at: origin) {
        Expr(.subscripted($0, indices), at: origin)
      }
    }
    try concede(Diagnostic("\(quoted(collection.type)) has no such subscript", at: origin))
    return try inferTermCall("subscript", on: collection, indices, at: origin)
  }

  private func inferElement(of collection: Typed, _ index: Expr, at origin: Origin) throws -> Typed?
  {
    switch collection.type {
    case .array(let element):
      let count = Code.builtin(.count, [collection.code], origin)
      let position: Typed
      switch index.kind {
      case .prefix(let symbol, let end) where symbol == "..." || symbol == "..<":
        position = try inferBinary(
          symbol == "..." ? .closedRange : .halfOpenRange, .int(0), end, hint: nil, at: origin)
      case .postfix(let start, "..."):
        position = Typed(
          .arithmetic(.halfOpenRange, try check(start, as: .int), count, origin),
          .range(isClosed: false))
      default: position = try infer(index, hint: .int)
      }
      if case .range = position.type, let indices = asArray(position, at: origin) {
        return try applyLibrary("_slice", to: [collection, indices], at: origin)
      }
      return Typed(
        .element(collection.code, try convert(position, to: .int, at: index.origin), origin),
        element)
    case .binding(.array(let element)):
      return Typed(
        .bindElement(collection.code, try check(index, as: .int), origin), .binding(element))
    default: return nil
    }
  }
}
