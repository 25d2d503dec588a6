import DiffModel

// Closures and what they capture, calls, and making values.
extension SourceReader {
  /// A closure captures each outer name that it mentions, and `self` for a member.
  func function(_ closure: ClosureSyntax, in scope: Scope) throws -> Function {
    var outer = scope
    for capture in closure.captures { outer[capture.name] = try evaluate(capture.value, in: scope) }
    let owner = outer["self"].flatMap { type(of: $0.unwrapped) }
    var captures: Scope = [:]
    for expr in closure.body.expressions {
      let innerNames = expr.closure.map { $0.captures.map(\.name) + $0.parameters.map(\.name) }
      for name in innerNames ?? []
      where try outer[name] != nil || owner.flatMap({ try declaration(named: name, in: $0) }) != nil
      {
        throw Declined(construct: "a closure that hides the name \(name)")
      }
      guard let name = expr.identifier, !closure.parameters.contains(where: { $0.name == name })
      else { continue }
      let bare = name.hasPrefix("$") ? String(name.dropFirst()) : name
      if outer[name] != nil {
        captures[name] = outer[name]
      } else if let owner, try declaration(named: bare, in: owner) != nil {
        captures["self"] = outer["self"]
      }
    }
    return Function(source: .closure(closure), captures: captures)
  }

  /// Nil for a closure that nobody wrote, such as a link's.
  func function(_ value: Meaning) throws -> Function? {
    if case .function(let function) = value.unwrapped { return function }
    guard case .kept(.closure(let closure)) = value.unwrapped else { return nil }
    let info = program.functions[closure.function]
    let captures = Scope(zip(info.captures.map(\.name), closure.captures.map(meaning))) { $1 }
    if let syntax = info.syntax { return Function(source: .closure(syntax), captures: captures) }
    return try info.owner.flatMap { try declaration(named: info.name, in: $0)?.function }.map {
      Function(source: .method($0), captures: captures)
    }
  }

  /// A function that takes fewer values than it is given takes the last of them, as an effect's does.
  @discardableResult
  func call(_ callee: Meaning, _ arguments: [Meaning]) throws -> Meaning {
    guard let function = try function(callee) else { throw Declined(construct: "this call") }
    var scope = function.captures
    switch function.source {
    case .closure(let closure):
      if closure.parameters.isEmpty { scope["$0"] = arguments.last }
      for (parameter, value) in zip(closure.parameters.reversed(), arguments.reversed()) {
        scope[parameter.name] = value
      }
      return try result(of: closure.body, isView: false, in: scope)
    case .method(let method):
      try bind(arguments, to: method, in: &scope)
      return try result(of: method.body, isView: method.result == .someView, in: scope)
    }
  }

  func bind(_ arguments: [Meaning], to method: FunctionDeclaration, in scope: inout Scope) throws {
    guard arguments.count == method.parameters.count else {
      throw Declined(construct: "a default argument")
    }
    for (parameter, value) in zip(method.parameters, arguments) {
      guard link(value) == nil else { throw Declined(construct: "a binding as a parameter") }
      scope[parameter.name] = parameter.type == .named("Double") ? value.stored(as: .double) : value
    }
  }

  func result(of body: [Stmt], isView: Bool, in scope: Scope) throws -> Meaning {
    if isView { return .views(try pieces(of: body, in: scope)) }
    var scope = scope
    return try body.reduce(.nothing) { try perform($1, in: &scope) }
  }

  func call(_ callee: Expr, _ arguments: [Argument], in scope: Scope) throws -> Meaning {
    func values() throws -> [Meaning] { try arguments.map { try evaluate($0.value, in: scope) } }
    if let type = typeNamed(by: callee) { return try construct(type, arguments, in: scope) }
    switch (callee.kind, arguments.count) {
    case (.name("UUID"), 0), (.name("Date"), 0): return .fresh(NewObject(nil))
    case (.name("State"), 1): return try values()[0]
    case (.name("Optional"), 1): return .wrapped(try values()[0])
    case (.name(let name), 0) where try isBuilder(name, in: scope):
      guard let function = try function(evaluate(callee, in: scope)),
        case .closure(let closure) = function.source
      else { throw unknown(callee) }
      return try result(of: closure.body, isView: true, in: function.captures)
    case (.name("min"), 2):
      return .int(try arguments.map { try integer($0.value, in: scope) }.reduce(.max, min))
    case (.name("Binding"), 2):
      let closures = try values()
      return try binding(to: .accessors(get: closures[0], set: closures[1]))
    case (.implicitMember("constant"), 1): return try binding(to: .constant(try values()[0]))
    case (.name("print"), 1) where screen != nil: printed += try values()
    case (.name("Task"), 1) where screen != nil: tasks += try values()
    case (.name(let name), _) where name.first?.isUppercase == true:
      return .views(try view(named: name, arguments, in: scope))
    case (.member(let base, "random"), 1) where base.identifier == "Int":
      guard case .binary(let symbol, let first, let last) = arguments[0].value.kind else {
        throw unknown(callee)
      }
      let (low, high) = (try integer(first, in: scope), try integer(last, in: scope))
      guard low <= high, high < .max else { throw unknown(callee) }
      return .drawn(from: low..<high + (symbol == .closedRange ? 1 : 0))
    case (.member(let base, let name), _) where base.qualifiedName == "UserDefaults.standard":
      return try useDefaults(name, try values())
    case (.member(let base, let name), _):
      return try call(name, on: try evaluate(base, in: scope), arguments, in: scope)
    default: return try call(try evaluate(callee, in: scope), try values())
    }
    return .nothing
  }

  /// Whether a name is that of a stored closure which builds views.
  private func isBuilder(_ name: String, in scope: Scope) throws -> Bool {
    guard scope[name] == nil, let owner = scope["self"].flatMap(type(of:)),
      let field = owner.fields.first(where: { $0.name == name }),
      case .function(_, let result) = field.type
    else { return false }
    return switch result {
    case .view, .parameter: true
    default: false
    }
  }

  private func call(_ name: String, on base: Meaning, _ arguments: [Argument], in scope: Scope)
    throws -> Meaning
  {
    func first() throws -> Meaning { try evaluate(arguments[0].value, in: scope) }
    switch (base, name, arguments.count) {
    case (.publisher(let object), "send", 0):
      try announce(object)
      return .nothing
    case (.publisher, "sink", 1), (.unspecified, "sink", 1), (.unspecified, "send", 0):
      return .unspecified
    default: break
    }
    if let elements = elements(of: base) {
      switch (name, arguments.count) {
      case ("sorted", 0): return .list(try elements.sorted(by: isLess))
      case ("map", 1): return .list(try elements.map { try call(try first(), [$0]) })
      case ("filter", 1):
        return .list(try elements.filter { try areEqual(call(first(), [$0]), .bool(true)) })
      default: throw Declined(construct: name)
      }
    }
    if let type = type(of: base), try declaration(named: name, in: type) != nil {
      return try call(
        try member(name, of: base), try arguments.map { try evaluate($0.value, in: scope) })
    }
    return .views(try modify(base, by: name, arguments, in: scope))
  }

  private func isLess(_ first: Meaning, _ second: Meaning) throws -> Bool {
    switch (first, second) {
    case (.int(let a), .int(let b)): a < b
    case (.text(let a), .text(let b)): a < b
    default: throw Declined(construct: "<")
    }
  }

  private func useDefaults(_ name: String, _ arguments: [Meaning]) throws -> Meaning {
    guard case .text(let key)? = arguments.last else { throw Declined(construct: "this key") }
    // A key that the run has never used gets an address far beyond the heap.
    let address = defaults[key] ?? Address(Int(StableHash(key).value >> 2))
    switch (name, arguments[0]) {
    case ("integer", _):
      // A key has no cell until it is first used.
      let stored = address < heap.end ? read(address, .throughDefaults) : written[address]
      if case .int(let number)? = stored { return .int(number) }
      return .int(0)
    case ("set", .int):
      try store(arguments[0], at: address, isInPlace: false)
      return .nothing
    default: throw Declined(construct: name)
    }
  }

  private func construct(_ type: TypeInfo, _ arguments: [Argument], in scope: Scope) throws
    -> Meaning
  {
    let initializer = try declaration(named: "init", in: type)?.function
    var given = arguments[...]
    let fields: [Meaning] = try type.fields.map { field in
      guard let property = try declaration(named: field.name, in: type)?.property,
        !property.heading.modifiers.contains("lazy")
      else { throw Declined(construct: field.name) }
      if initializer == nil, let argument = given.first,
        argument.label == field.name
          || (argument.isTrailing && property.initial == nil && field.wrapper == .plain)
      {
        given.removeFirst()
        if property.heading.has("ViewBuilder"), !field.type.isFunction {
          return .views(try content(argument.value, in: scope))
        }
        guard field.wrapper != .stateObject else { return .unspecified }
        return try evaluate(argument.value, in: scope).stored(as: field.type)
      }
      guard let initial = property.initial, field.wrapper != .stateObject else {
        return field.type.isOptional && field.wrapper != .stateObject ? .nothing : .unspecified
      }
      let isPutOff =
        profile.privateDefaults == .madeOnce && field.wrapper == .state
        && !Set(property.heading.modifiers).isDisjoint(with: ["private", "fileprivate"])
        && initial.mayMakeSomething
      return isPutOff ? .unspecified : try evaluate(initial, in: [:]).stored(as: field.type)
    }
    let made: Meaning = type.isClass ? .object(NewObject(type, fields)) : .structure(type, fields)
    guard let initializer else { return made }
    var inner: Scope = ["self": made]
    try bind(try arguments.map { try evaluate($0.value, in: scope) }, to: initializer, in: &inner)
    for statement in initializer.body { try initialize(statement, of: type, in: &inner) }
    return inner["self"] ?? made
  }

  /// A statement of an `init`, which stores a property and tells nobody.
  private func initialize(_ statement: Stmt, of type: TypeInfo, in scope: inout Scope) throws {
    guard case .assign(let target, nil, let expr) = statement.kind,
      let path = target.qualifiedName,
      let field = type.fields.first(where: {
        ["self.\($0.name)", "_\($0.name)", $0.name].contains(path)
      })
    else { throw Declined(construct: "this initialiser") }
    // Over a default, only the wrapper itself can be set.
    if field.wrapper == .state, field.initial != nil, !path.hasPrefix("_") { return }
    let value =
      field.wrapper == .stateObject || (field.mayBeMadeOnce && profile.privateDefaults == .madeOnce)
      ? .unspecified : try evaluate(expr, in: scope).stored(as: field.type)
    let this = scope["self"] ?? .nothing
    if case .object(let object) = this {
      object.properties[field.reference.index] = value
    } else {
      scope["self"] = try replacing(.field(field.reference.index), in: this, with: value)
    }
  }
}
