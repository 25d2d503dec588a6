import DiffModel

/// A write that the source calls for.
struct ExpectedWrite {
  let address: Address
  let value: Meaning
  let isInPlace: Bool
  /// Nil where no `==` is asked.
  let leavesEqual: Bool?
}

// Statements, and the writes that they make.
extension SourceReader {
  private typealias Change = (Meaning) throws -> Meaning

  @discardableResult
  func perform(_ statement: Stmt, in scope: inout Scope) throws -> Meaning {
    let outer = scope
    switch statement.kind {
    case .assign(let target, let symbol, let expr):
      guard try isReached(target, in: scope) else { return .nothing }
      let value = try evaluate(expr, in: scope)
      try update(target, isInPlace: symbol != nil, in: &scope) { old in
        guard let symbol else { return value }
        guard case .int(let a) = old, case .int(let b) = value else { throw self.unknown(expr) }
        return try self.apply(symbol, a, b)
      }
    case .expression(let expr):
      guard try isReached(expr, in: scope) else { return .nothing }
      guard case .call(let callee, let arguments) = expr.kind,
        case .member(let target, let name) = callee.kind, isMutating(name)
      else { return try evaluate(expr, in: scope) }
      guard !arguments.contains(where: { $0.label == "contentsOf" }) else { throw unknown(expr) }
      let values = try arguments.map { try evaluate($0.value, in: outer) }
      try update(target, isInPlace: true, in: &scope) { try self.mutate($0, by: name, values) }
    case .conditional(let conditions, let then, let otherwise):
      for inner in try holds(conditions, in: scope) ? then : otherwise ?? [] {
        try perform(inner, in: &scope)
      }
    default: throw Declined(construct: "this statement")
    }
    return .nothing
  }

  func holds(_ conditions: [Condition], in scope: Scope) throws -> Bool {
    try conditions.allSatisfy { condition in
      guard condition.pattern == nil, condition.binding == nil else {
        throw unknown(condition.value)
      }
      return try test(condition.value, in: scope)
    }
  }

  /// False if a `?` in it meets nil.
  private func isReached(_ expr: Expr, in scope: Scope) throws -> Bool {
    guard let base = expr.base else { return true }
    guard try isReached(base, in: scope) else { return false }
    guard case .chained = expr.kind else { return true }
    return try !evaluate(base, in: scope).isNothing
  }

  private func isMutating(_ name: String) -> Bool {
    ["toggle", "append", "insert", "remove", "removeAll", "reverse", "swapAt"].contains(name)
      || program.types.contains { $0.methods.contains { $0.name == name && $0.isMutating } }
  }

  private func mutate(_ value: Meaning, by name: String, _ arguments: [Meaning]) throws -> Meaning {
    if case .bool(let flag) = value { return .bool(!flag) }
    if let method = try type(of: value).flatMap({ try declaration(named: name, in: $0)?.function }),
      type(of: value)?.isClass == false
    {
      var scope: Scope = ["self": value]
      try bind(arguments, to: method, in: &scope)
      for statement in method.body { try perform(statement, in: &scope) }
      return scope["self"] ?? value
    }
    guard var elements = elements(of: value) else { throw Declined(construct: name) }
    func index(_ argument: Int, below bound: Int) throws -> Int {
      guard case .int(let index) = arguments[argument], (0..<bound).contains(index) else {
        throw Failed()
      }
      return index
    }
    let count = elements.count
    switch (name, arguments.count) {
    case ("append", 1): elements.append(arguments[0])
    case ("insert", 2):
      elements.insert(arguments[0], at: try index(1, below: count + 1))
    case ("remove", 1): elements.remove(at: try index(0, below: count))
    case ("removeAll", 0): elements = []
    case ("reverse", 0):
      if count < 2 { return value }
      elements.reverse()
    case ("swapAt", 2):
      let (first, second) = (try index(0, below: count), try index(1, below: count))
      if first == second { return value }
      elements.swapAt(first, second)
    default: throw Declined(construct: name)
    }
    return .list(elements)
  }

  func replacing(_ projection: Projection, in whole: Meaning, with value: Meaning) throws -> Meaning
  {
    if case .field(let index) = projection, var fields = fields(of: whole),
      let type = type(of: whole)
    {
      fields[index] = value.stored(as: type.fields[index].type)
      return .structure(type, fields)
    }
    guard case .element(let index) = projection, var elements = elements(of: whole) else {
      throw Declined(construct: "this assignment")
    }
    elements[index] = value
    return .list(elements)
  }

  /// Changes what `target` names. A change to a part of a value is one in place to the whole.
  private func update(_ target: Expr, isInPlace: Bool, in scope: inout Scope, _ change: Change)
    throws
  {
    func inside(_ base: Expr, _ projection: Projection) throws {
      try update(base, isInPlace: true, in: &scope) {
        try replacing(projection, in: $0, with: try change(try part(projection, of: $0)))
      }
    }
    switch target.kind {
    case .name("self"): scope["self"] = try change(scope["self"] ?? .nothing)
    case .name(let name):
      if let link = scope[name].flatMap(link) {
        return try write(link, change)
      }
      guard scope[name] == nil else { throw unknown(target) }
      try update(Expr.name("self").member(name), isInPlace: isInPlace, in: &scope, change)
    case .element(let base, let index): try inside(base, .element(try integer(index, in: scope)))
    case .forced(let base), .chained(let base):
      try update(base, isInPlace: true, in: &scope) {
        guard !$0.isNothing else { throw Failed() }
        return .wrapped(try change($0.unwrapped))
      }
    case .member(let base, let name):
      let holder = try evaluate(base, in: scope)
      if let link = link(holder) { return try write(link, change) }
      guard let type = type(of: holder), let field = type.fields.first(where: { $0.name == name })
      else { throw unknown(target) }
      if type.isClass { return try write(field, of: holder, isInPlace: isInPlace, change) }
      let stored = try stored(field, in: holder)
      if case .kept(.cell(let address)) = stored {
        try store(try change(read(address)), at: address, isInPlace: isInPlace)
      } else if let link = link(stored) {
        try write(link, change)
      } else {
        guard field.wrapper == .plain, field.observers == nil else { throw unknown(target) }
        try inside(base, .field(field.reference.index))
      }
    default: throw unknown(target)
    }
  }

  private func write(_ field: FieldInfo, of holder: Meaning, isInPlace: Bool, _ change: Change)
    throws
  {
    let new = try change(try stored(field, in: holder)).stored(as: field.type)
    guard case .kept(.object(let header)) = holder else {
      if case .object(let object) = holder { object.properties[field.reference.index] = new }
      return
    }
    let property = try declaration(named: field.name, in: program.types[field.reference.type])?
      .property
    _ = try result(of: property?.willSet ?? [], isView: false, in: ["self": holder])
    try store(new, at: header + 1 + field.reference.index, isInPlace: isInPlace)
    _ = try result(of: property?.didSet ?? [], isView: false, in: ["self": holder])
  }

  /// A binding assigns, and changes nothing in place.
  private func write(_ link: ReadBinding, _ change: Change) throws {
    let root = resolved(link.root)
    // The last object on the way is where the write lands.
    if let last = link.path.lastIndex(where: { if case .property = $0 { true } else { false } }),
      case .property(let index) = link.path[last]
    {
      let holder = try value(of: ReadBinding(root: root, path: Array(link.path[..<last])))
      let rest = link.path[(last + 1)...]
      guard let type = type(of: holder) else { throw Declined(construct: "this binding") }
      try write(type.fields[index], of: holder, isInPlace: false) {
        try changing(rest, in: $0, change)
      }
      for (cell, way) in try publishedCells(along: link.path[..<last], from: root).reversed() {
        try store(try changing(way, in: read(cell)) { $0 }, at: cell, isInPlace: true)
      }
      if case .accessors(let get, let set) = root { try call(set, [try call(get, [])]) }
      return
    }
    let new = try changing(link.path[...], in: try value(at: root, .throughBinding), change)
    switch root {
    case .cell(let address): try store(new, at: address, isInPlace: false)
    case .accessors(_, let set): try call(set, [new])
    case .constant, .observed:
      throw Declined(construct: "a write through a binding that an action makes")
    }
  }

  /// Each is set again to the object that it holds, on the way back from a write inside that.
  ///
  /// - Returns: Each cell, and the way from it to that object.
  private func publishedCells(along path: ArraySlice<Projection>, from root: ReadBinding.Root)
    throws -> [(cell: Address, way: ArraySlice<Projection>)]
  {
    func way(from start: Int) -> ArraySlice<Projection> {
      path[start...].prefix { if case .property = $0 { false } else { true } }
    }
    var cells: [(cell: Address, way: ArraySlice<Projection>)] = []
    if case .cell(let address) = root { cells.append((address, way(from: 0))) }
    for position in path.indices {
      guard case .property(let index) = path[position],
        case .kept(.object(let header)) = try value(
          of: ReadBinding(root: root, path: Array(path[..<position])))
      else { continue }
      cells.append((header + 1 + index, way(from: position + 1)))
    }
    return cells.filter { $0.cell < heap.end && heap[$0.cell].kind == .published }
  }

  private func changing(_ path: ArraySlice<Projection>, in whole: Meaning, _ change: Change) throws
    -> Meaning
  {
    guard let first = path.first else { return try change(whole) }
    let part = try changing(path.dropFirst(), in: try part(first, of: whole), change)
    return try replacing(first, in: whole, with: part)
  }

  func store(_ value: Meaning, at address: Address, isInPlace: Bool) throws {
    guard screen != nil else { throw Declined(construct: "a write in a body") }
    guard address < heap.end else {
      written[address] = value
      return
    }
    let cell = heap[address]
    if cell.kind == .detached { return }
    let field = program.types[cell.type].fields[Int(cell.field)]
    let new = field.isStoredDefault ? value : value.stored(as: field.type)
    if cell.kind == .state, profile.stateWrites == .droppedIfEqual {
      let isEqual = try comparesEqual(read(address), new, as: field.type)
      writes.append(
        ExpectedWrite(address: address, value: new, isInPlace: isInPlace, leavesEqual: isEqual))
      if !isEqual { written[address] = new }
      return
    }
    let asksEquality =
      (cell.kind == .state || (cell.kind == .observable && !isInPlace))
      && (field.isStoredDefault || program.isEquatable(field.type))
    writes.append(
      ExpectedWrite(
        address: address, value: new, isInPlace: isInPlace,
        leavesEqual: asksEquality ? try areEqual(read(address), new) : nil))
    if cell.kind == .published {
      try tellSubscribers(of: address - 1 - Int(cell.field))
    }
    written[address] = new
  }

  func announce(_ object: Address) throws {
    guard screen != nil else { throw Declined(construct: "a write in a body") }
    writes.append(
      ExpectedWrite(address: object, value: .nothing, isInPlace: true, leavesEqual: nil))
    try tellSubscribers(of: object)
  }

  /// A subscription is found where it is kept: in a property that holds what `sink` gave.
  private func tellSubscribers(of object: Address) throws {
    for address in Address.min..<heap.end {
      guard case .present(.term(let sink)) = heap[address].value, sink.name == "sink",
        case .cell(object)? = sink.base?.asTerm?.arguments?.first?.value,
        let handler = sink.arguments?.last?.value
      else { continue }
      try call(meaning(handler), [.nothing])
    }
  }

  // MARK: Steps

  /// False if the step taps a button whose action nobody wrote, such as a link.
  func take(_ step: Step.Action) throws -> Bool {
    let action: Closure?
    switch step {
    case .statements(let statements):
      _ = try result(of: statements, isView: false, in: [:])
      return true
    case .tapAt(let position): action = try buttons().dropFirst(position).first?.action
    case .tap(let label):
      var enabled = try buttons().filter { $0.label == label && !$0.isDisabled }
      // A label means what is in front, if anything there has it.
      let front = screen?.items.map(\.presentations).max()
      if enabled.contains(where: { $0.presentations == front }) {
        enabled.removeAll { $0.presentations != front }
      }
      action = (enabled.first(where: \.isButton) ?? enabled.first)?.action
    }
    guard let action else { throw Failed() }
    guard try function(.kept(.closure(action))) != nil else { return false }
    try call(.kept(.closure(action)), [])
    return true
  }

  private struct Button {
    let action: Closure
    let label: String?
    let isButton: Bool
    let isDisabled: Bool
    let presentations: Int
  }

  private func buttons() throws -> [Button] {
    var previous: Closure?
    return try (screen?.items ?? []).compactMap { item in
      let around = item.modifiers.first { $0.action != nil }
      defer { previous = around?.action }
      guard let action = item.primitive.action ?? around?.action else { return nil }
      guard around?.action == nil || around?.action !== previous else {
        throw Declined(construct: "a button with several primitives", isExpected: true)
      }
      let first = item.primitive.term?.root.arguments?.first?.value
      return Button(
        action: action,
        label: item.primitive.text ?? first?.asString,
        isButton: item.primitive.action != nil || item.modifiers.contains { $0.name == "Button" },
        isDisabled: item.modifiers.contains { $0.name == "disabled" && $0.detail == "true" },
        presentations: item.presentations)
    }
  }
}

extension ScreenItem {
  /// How many sheets it is inside.
  fileprivate var presentations: Int { modifiers.count(where: \.isModal) }
}
