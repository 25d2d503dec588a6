import DiffModel

/// What a representable has given to its platform view and to its coordinator.
struct PlatformReading {
  /// In the order in which each was first assigned, by its path, as in `frame.size.width`.
  var drawn: [(path: String, value: Meaning)] = []
  var coordinator: [String: Meaning] = [:]
}

// A representable's `make…` and `update…`, where all that they do is assign.
extension SourceReader {
  func make(_ view: Record) throws -> PlatformReading {
    var reading = PlatformReading()
    let scope: Scope = ["self": .kept(.record(view))]
    let type = program.types[view.type]
    if let maker = try declaration(named: "makeCoordinator", in: type)?.function {
      guard maker.body.count == 1, case .expression(let made) = maker.body[0].kind,
        case .call(_, let arguments) = made.kind
      else { throw Declined(construct: "this makeCoordinator") }
      for argument in arguments {
        reading.coordinator[argument.label ?? ""] = try evaluate(argument.value, in: scope)
      }
    }
    guard let body = try declaration(named: "makeNSView", in: type)?.function?.body,
      case .declare(let name, _, _, let made)? = body.first?.kind,
      case .call(_, []) = made.kind, body.last == Stmt(.exit(.name(name)))
    else { throw Declined(construct: "this make") }
    try assign(body.dropFirst().dropLast(), to: name, in: scope, &reading)
    return reading
  }

  func update(_ view: Record, _ reading: inout PlatformReading) throws {
    guard
      let method = try declaration(named: "updateNSView", in: program.types[view.type])?.function
    else { throw Declined(construct: "this update") }
    try assign(
      method.body[...], to: method.parameters[0].name, in: ["self": .kept(.record(view))], &reading)
  }

  private func assign(
    _ block: ArraySlice<Stmt>, to view: String, in scope: Scope, _ reading: inout PlatformReading
  ) throws {
    for statement in block {
      if case .conditional(let conditions, let then, let otherwise) = statement.kind {
        let taken = try holds(conditions, in: scope) ? then : otherwise ?? []
        try assign(taken[...], to: view, in: scope, &reading)
        continue
      }
      guard case .assign(let target, nil, let expr) = statement.kind,
        let names = target.qualifiedName?.split(separator: ".").map(String.init)
      else { throw Declined(construct: "this statement") }
      let value = try evaluate(expr, in: scope)
      let path = names.dropFirst().joined(separator: ".")
      if names.count == 3, names.starts(with: ["context", "coordinator"]) {
        reading.coordinator[names[2]] = value
      } else if names[0] != view {
        throw unknown(target)
      } else if let index = reading.drawn.firstIndex(where: { $0.path == path }) {
        reading.drawn[index].value = value
      } else {
        reading.drawn.append((path, value))
      }
    }
  }
}
