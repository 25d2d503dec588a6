import DiffModel

// View builders, and the views and modifiers that SwiftUI supplies.
extension SourceReader {
  /// All that a view's body gives.
  func body(of view: RenderedView, stack: StackKind) throws -> [Piece] {
    self.stack = stack
    let this = Meaning.kept(.record(view.installed))
    guard program.types[view.type].role == .modifier else {
      return try built(pieces(of: member("body", of: this)))
    }
    let content = Piece(
      kind: .child(.structure(nil, [.unspecified]), isUnderEquatable: false, stack: stack))
    return try built(pieces(of: call(member("body", of: this), [.views([content])])))
  }

  private func built(_ pieces: [Piece]) throws -> [Piece] {
    try pieces.flatMap { piece -> [Piece] in
      guard let rows = try rows(of: piece) else { return [piece] }
      return try built(rows).changing {
        $0.keys += piece.keys
        $0.modifiers += piece.modifiers
        $0.environment += piece.environment
      }
    }
  }

  /// Nil unless it is a `ForEach` whose rows have yet to be built.
  private func rows(of piece: Piece) throws -> [Piece]? {
    switch piece.kind {
    case .constantRows(let range, let row, let stack):
      guard case .closure(let closure) = row.source else { return nil }
      return try range.prefix(
        builtRows(of: range.count, closure, of: row.captures["self"].flatMap(type(of:)), in: stack)
      ).flatMap { index in
        self.stack = stack
        return try content(Expr(.closure(closure)), given: index, in: row.captures).under(
          .id(index))
      }
    case .deferredRows(_, let stack, let build):
      self.stack = stack
      return try build?()
    default: return nil
    }
  }

  func pieces(of block: [Stmt], in outer: Scope) throws -> [Piece] {
    var (scope, found): (Scope, [Piece]) = (outer, [])
    for (position, statement) in block.enumerated() {
      guard case .declare(let name, false, nil, let expr) = statement.kind else {
        found += try pieces(of: statement, in: scope).under(.position(position))
        continue
      }
      let value = try evaluate(expr, in: scope)
      guard link(value) == nil else { throw Declined(construct: "a binding in a constant") }
      scope[name] = value
    }
    return found
  }

  /// Each arm of a branch is a place of its own.
  private func pieces(of statement: Stmt, in outer: Scope) throws -> [Piece] {
    switch statement.kind {
    case .expression(let expr): return try pieces(of: try evaluate(expr, in: outer))
    case .conditional(let conditions, let then, let otherwise):
      var scope = outer
      let holds = try conditions.allSatisfy { condition in
        guard condition.pattern == nil else { throw Declined(construct: "if case") }
        guard let name = condition.binding else { return try test(condition.value, in: scope) }
        let value = try evaluate(condition.value, in: scope)
        scope[name] = value.unwrapped
        return !value.isNothing
      }
      return try holds
        ? pieces(of: then, in: scope).under(.position(0))
        : pieces(of: otherwise ?? [], in: outer).under(.position(1))
    case .selection(let subject, let cases):
      let value = try evaluate(subject, in: outer)
      for (position, arm) in cases.enumerated()
      where try arm.patterns.isEmpty
        || arm.patterns.contains(where: { try areEqual(evaluate($0, in: outer), value) })
      {
        return try pieces(of: arm.body, in: outer).under(.position(position))
      }
      throw Failed()
    default: throw Declined(construct: "this statement")
    }
  }

  func pieces(of value: Meaning) throws -> [Piece] {
    if case .views(let pieces) = value { return pieces }
    if case .kept(.content(let content)) = value { return try pieces(of: content) }
    guard type(of: value)?.isView == true else { throw Declined(construct: "this view") }
    return [Piece(kind: .child(value, isUnderEquatable: false, stack: stack))]
  }

  func content(_ expr: Expr, given value: Meaning? = nil, in outer: Scope) throws -> [Piece] {
    guard let closure = expr.closure, closure.captures.isEmpty, closure.parameters.count < 2 else {
      throw unknown(expr)
    }
    var scope = outer
    if let value {
      let name = closure.parameters.first?.name ?? "$0"
      scope[name] = value
      if name.hasPrefix("$") { scope[String(name.dropFirst())] = value }
    }
    return try pieces(of: closure.body, in: scope)
  }

  func view(named name: String, _ arguments: [Argument], in scope: Scope) throws -> [Piece] {
    func value(_ index: Int) throws -> Meaning { try evaluate(arguments[index].value, in: scope) }
    switch (name, arguments.map(\.label)) {
    case ("EmptyView", []): return []
    case ("Text", [nil]): return [Piece(kind: .primitive(.init(name: name), text: try value(0)))]
    case ("Button", [nil, nil]), ("Button", [nil, "action"]):
      let text = try value(0)
      return [Piece(kind: .primitive(.init(name: name, action: try value(1)), text: text))]
    case ("Button", [nil, "label"]) where arguments[0].isTrailing:
      let label = try content(arguments[1].value, in: scope)
      let button = Piece.Call(name: name, action: try value(0))
      return label.changing { $0.modifiers.append(button) }
    case ("Divider", []), ("Image", [nil]), ("Image", ["systemName"]), ("Toggle", [nil, "isOn"]),
      ("TextField", [nil, "text"]):
      let call = Piece.Call(name: name, arguments: try drawn(arguments, in: scope))
      return [Piece(kind: .primitive(call, text: .nothing))]
    case ("Group", [nil]): return try content(arguments[0].value, in: scope)
    case ("VStack", [nil]), ("HStack", [nil]), ("VStack", ["spacing", nil]), ("LazyVStack", [nil]),
      ("List", [nil]):
      let outer = stack
      stack = name == "LazyVStack" ? .lazy : name == "List" ? .list : .other
      defer { stack = outer }
      let inner = try content(arguments[arguments.count - 1].value, in: scope)
      guard arguments.count > 1 else { return inner }
      let spacing = Piece.Call(name: name, arguments: [try value(0)])
      return inner.changing { $0.modifiers.append(spacing) }
    case ("ForEach", [nil, nil]), ("ForEach", [nil, "id", nil]):
      return try rows(arguments, in: scope)
    case ("AnyView", [nil]):
      return try pieces(of: value(0)).under(.erasedType(staticType(of: arguments[0].value)))
    case ("EquatableView", ["content"]): return try modify(value(0), by: "equatable", [], in: scope)
    case ("NavigationLink", [nil, nil]) where !arguments[0].isTrailing:
      let destination = Meaning.views(try content(arguments[1].value, in: scope))
      _ = try value(0)
      let link = Meaning.structure(nil, [.unspecified, destination, .bool(false)])
      return [Piece(kind: .child(link, isUnderEquatable: false, stack: stack))]
    default: throw Declined(construct: name)
    }
  }

  /// A control draws what its binding holds.
  private func drawn(_ arguments: [Argument], in scope: Scope) throws -> [Meaning] {
    try arguments.map { argument in
      let value = try evaluate(argument.value, in: scope)
      return try link(value).map(self.value(of:)) ?? value
    }
  }

  /// Nil where it would take a type checker to tell.
  private func staticType(of view: Expr) -> String? {
    guard case .call(let callee, let arguments) = view.kind else { return nil }
    switch callee.kind {
    case .name("EquatableView"): return staticType(of: arguments[0].value).map { $0 + ".equatable" }
    case .name(let name)
    where name == "Text" || typeNamed(by: callee)?.genericNames.isEmpty == true:
      return name
    case .member(let base, let name) where ["padding", "equatable"].contains(name):
      return staticType(of: base).map { $0 + "." + name }
    default: return nil
    }
  }

  private func rows(_ arguments: [Argument], in scope: Scope) throws -> [Piece] {
    let data = try evaluate(arguments[0].value, in: scope)
    guard let all = elements(of: try link(data).map(value(of:)) ?? data) else {
      throw unknown(arguments[0].value)
    }
    if arguments.count == 2, arguments[0].value.isChangingRange,
      let row = arguments[1].value.closure
    {
      return [
        Piece(
          kind: .constantRows(
            all, row: Function(source: .closure(row), captures: scope), stack: stack))
      ]
    }
    var path = ["id"]
    if case .keyPath(let names) = arguments[1].value.kind { path = names }
    var (ids, builders): ([Meaning], [() throws -> [Piece]]) = ([], [])
    for (index, element) in all.prefix(
      try builtRows(
        of: all.count, arguments.last?.value.closure, of: scope["self"].flatMap(type(of:)),
        in: stack)
    ).enumerated() {
      let id =
        type(of: element) == nil || path == ["self"]
        ? element : try path.reduce(element) { try member($1, of: $0) }
      guard path == ["self"] || type(of: element) != nil || arguments.count == 2 else {
        throw unknown(arguments[1].value)
      }
      let occurrence = try ids.count { try areEqual($0, id) }
      ids.append(id)
      builders.append { [unowned self] in
        let given = try link(data).map { try inside($0, .element(index)) } ?? element
        return try content(arguments[arguments.count - 1].value, given: given, in: scope)
          .under(.position(occurrence)).under(.id(id))
      }
    }
    guard profile.rows == .apart else { return try builders.flatMap { try $0() } }
    let build = { try builders.flatMap { try $0() } }
    return [Piece(kind: .deferredRows(count: builders.count, stack: stack, build: build))]
  }

  func modify(_ view: Meaning, by name: String, _ arguments: [Argument], in scope: Scope) throws
    -> [Piece]
  {
    func value(_ index: Int) throws -> Meaning { try evaluate(arguments[index].value, in: scope) }
    let inner = try pieces(of: view)
    func providing(_ key: String, _ value: Meaning) -> [Piece] {
      inner.changing { $0.environment.append((key, value)) }
    }
    switch (name, arguments.map(\.label)) {
    case ("equatable", []) where type(of: view) != nil:
      return [Piece(kind: .child(view, isUnderEquatable: true, stack: stack))]
    case ("id", [nil]): return inner.under(.id(try value(0)))
    case ("padding", []), ("opacity", [nil]), ("disabled", [nil]):
      let modifier = Piece.Call(name: name, arguments: try drawn(arguments, in: scope))
      return inner.changing { $0.modifiers.append(modifier) }
    case ("transition", [nil]):
      return inner.changing { $0.modifiers.append(.init(name: name, arguments: [.unspecified])) }
    case ("onTapGesture", [nil]):
      let modifier = Piece.Call(name: name, action: try value(0))
      return inner.changing { $0.modifiers.append(modifier) }
    case ("environment", [nil, nil]):
      guard case .keyPath(let path) = arguments[0].value.kind,
        let key = program.environmentKeys.first(where: { [$0.name] == path })
      else { break }
      return providing(key.name, try value(1).stored(as: key.type))
    case ("environment", [nil]), ("environmentObject", [nil]):
      let object = try value(0)
      return providing(type(of: object)?.name ?? "", object)
    case ("modifier", [nil]):
      return try pieces(of: value(0)).changing { $0.environment.append(("content", .views(inner))) }
    case ("sheet", ["isPresented", nil]), ("sheet", ["item", nil]),
      ("popover", ["isPresented", nil]):
      // The body takes the binding, and leaves reading it and the content to a view that SwiftUI supplies.
      let before = reads
      _ = try value(0)
      if arguments[0].value.identifier != nil, reads.count > before.count,
        heap[reads[before.count].address].kind == .state
      {
        reads = before
      }
      let presenter = Piece(
        kind: .child(.structure(nil, [.unspecified]), isUnderEquatable: false, stack: stack))
      return inner.changing { $0.modifiers.append(.init(name: name)) }.under(.position(0))
        + [presenter].under(.position(1))
    default: break
    }
    return [try effect(name, arguments, in: scope)] + inner.under(.position(0))
  }

  private func effect(_ name: String, _ arguments: [Argument], in scope: Scope) throws -> Piece {
    guard let closure = arguments.last?.value.closure else { throw Declined(construct: name) }
    let kind: EffectKind =
      switch (name, arguments.dropLast().map(\.label)) {
      case ("onAppear", []): .appear
      case ("onDisappear", []): .disappear
      case ("task", []), ("task", ["id"]): .task
      case ("onReceive", [nil]): .receive
      case ("onChange", ["of"]) where closure.parameters.count == 1: .performedChange
      case ("onChange", ["of"]) where arguments[1].label == nil: .change(isInitial: false)
      case ("onChange", ["of", "initial"]):
        .change(isInitial: try test(arguments[1].value, in: scope))
      default: throw Declined(construct: name)
      }
    let watched = try arguments.dropLast().prefix(1).map { try evaluate($0.value, in: scope) }
    let action = Meaning.function(try function(closure, in: scope))
    return Piece(kind: .effect(kind, .init(name: name, arguments: watched, action: action)))
  }
}

extension Expr {
  fileprivate var isChangingRange: Bool {
    switch kind {
    case .binary(.halfOpenRange, let low, let high):
      low.literalNumber == nil || high.literalNumber == nil
    case .member(_, "indices"): true
    default: false
    }
  }
}
