import DiffModel
import Generators

/// Writes the values of a run as Swift, and adds to a scenario the declarations that this takes.
struct ValueWriter {
  /// A value that only the app could have made.
  struct Unwritable: Error {}

  private(set) var scenario: Scenario
  /// The objects that have a name already, so that they stay one object.
  var objects: [Address: Expr] = [:]
  private var uuids: [UInt64: Expr] = [:]
  private let interpreter: Interpreter
  private var depth: Int = 0
  private var program: Program { interpreter.program }

  init(_ interpreter: Interpreter, scenario: Scenario) {
    self.interpreter = interpreter
    self.scenario = scenario
    for case (let name, _, .object(let object)) in interpreter.constants { objects[object] = name }
  }

  /// - Parameter old: A value that this one takes the place of, and whose unchanged parts it keeps.
  mutating func write(
    _ value: Value, as type: ValueType, replacing old: (place: Expr, value: Value)? = nil
  ) throws -> Expr {
    depth += 1
    defer { depth -= 1 }
    guard depth < 16 else { throw Unwritable() }
    switch value {
    case .int(let number): return .int(number)
    case .bool(let flag): return .bool(flag)
    case .double(let number) where number.isFinite: return Expr(.double(number))
    case .string(let text): return .string(text)
    case .date(let seconds):
      return Expr.name("Date").call([Argument("timeIntervalSince1970", Expr(.double(seconds)))])
    case .absent: return Expr(.nilLiteral)
    case .range(let low, let high, let isClosed):
      return .binary(.int(low), isClosed ? .closedRange : .halfOpenRange, .int(high))
    case .enumeration(let index, let position):
      return Expr.qualified(program.types[index].name).member(program.types[index].cases[position])
    case .uuid(let bits):
      if let old, interpreter.areSame(old.value, value) { return old.place }
      let name = uuids[bits] ?? constant(named: "ID", Expr.name("UUID").call())
      uuids[bits] = name
      return name
    case .present(let wrapped):
      var inner = old
      if let old, case .present(let value) = old.value { inner = (Expr(.forced(old.place)), value) }
      return try write(wrapped, as: type.isOptional ? type.parts[0] : type, replacing: inner)
    case .array(let array):
      var before: [Value] = []
      if case .array(let storage)? = old?.value { before = storage.elements }
      return .array(
        try array.elements.enumerated().map { index, element in
          try write(
            element, as: type.element ?? .unknown,
            replacing: old.flatMap {
              index < before.count ? ($0.place.element(.int(index)), before[index]) : nil
            })
        })
    case .object(let object):
      if let name = objects[object] { return name }
      let made = try construct(value, as: type, replacing: old)
      guard old == nil else { return made }
      let name = interpreter.declaredType(of: value)?.simpleName ?? ""
      objects[object] = constant(named: name, made)
      return objects[object] ?? made
    case .record: return try construct(value, as: type, replacing: old)
    case .binding:
      let current = try interpreter.readBinding(value, at: .generated)
      return Expr(.implicitMember("constant")).call(
        try write(current, as: type.parts.first ?? .unknown))
    case .content:
      return Expr.name(type == .anyView ? "AnyView" : "Text").call(
        type == .anyView ? Expr.name("EmptyView").call() : .string("a"))
    case .term, .closure:
      guard case .function(let inputs, let output) = type else {
        // A generic parameter can be anything that is Hashable.
        if case .parameter(_, []) = type { return .string(interpreter.summary(of: value)) }
        throw Unwritable()
      }
      let result =
        output == .void
        ? nil
        : try write(try interpreter.outside.generate(output, named: "result", key: 0), as: output)
      return .closure(result.map { [$0.statement] } ?? [], parameters: inputs.map { _ in "_" })
    case .void, .cell, .double: throw Unwritable()
    }
  }

  /// Declares a global, whose value is then made only once.
  mutating func constant(named name: String, _ value: Expr, as type: TypeSyntax? = nil) -> Expr {
    let free = scenario.freeName("the" + name.prefix(1).uppercased() + name.dropFirst())
    scenario.declarations.append(
      .property(PropertyDeclaration(free, isMutable: false, type: type, initial: value)))
    return .name(free)
  }

  private mutating func construct(
    _ value: Value, as type: ValueType, replacing old: (place: Expr, value: Value)?
  ) throws -> Expr {
    guard let info = interpreter.declaredType(of: value) else { throw Unwritable() }
    let hasParts =
      info.isWritten && info.payloads.isEmpty
      && old.flatMap { interpreter.declaredType(of: $0.value) } === info
    func part(_ field: FieldInfo) throws -> Expr {
      let index = info.fields.firstIndex { $0 === field } ?? 0
      let before = old.flatMap {
        hasParts ? ($0.place.member(field.name), interpreter.property(index, of: $0.value)) : nil
      }
      return try write(
        interpreter.property(index, of: value), as: program.type(of: field, in: type),
        replacing: before)
    }
    let name = Expr.qualified(info.name)
    if !info.payloads.isEmpty {
      let index = interpreter.property(0, of: value).asInt
      let payload = try info.fields[info.payloads[index]].map {
        Argument($0.payloadLabel, try part($0))
      }
      return payload.isEmpty
        ? name.member(info.cases[index]) : name.member(info.cases[index]).call(payload)
    }
    if info.isTuple { return Expr(.tuple(try info.fields.map { Argument(nil, try part($0)) })) }
    if info.standard == .set { return try part(info.fields[0]) }
    if info.standard == .dictionary,
      case .array(let keys) = try part(info.fields[0]).kind,
      case .array(let values) = try part(info.fields[1]).kind
    {
      return Expr(.dictionary(zip(keys, values).map(Expr.Entry.init)))
    }
    let fields = info.fields.filter {
      ($0.isMutable || $0.initial == nil) && $0.lazyInitial == nil && $0.wrapper != .environment
    }
    if info.isWritten, info.isClass || !info.hasImplicitInitializer {
      addInitializer(to: info, of: fields)
    }
    return name.call(try fields.map { Argument($0.name, try part($0)) })
  }

  /// Gives a type an `init` that takes every property, in place of any that has the same labels.
  private mutating func addInitializer(to info: TypeInfo, of fields: [FieldInfo]) {
    // The callers of the one that is replaced may rely on its default arguments.
    let replaced = scenario.members(of: info.name).compactMap(\.function).first {
      $0.isInitializer && $0.parameters.map(\.label) == fields.map(\.name)
    }
    let parameters = fields.enumerated().map { index, field in
      var parameter = FunctionDeclaration.Parameter(
        label: field.name, name: field.name, type: program.syntax(of: field.type))
      parameter.initial = replaced?.parameters[index].initial
      return parameter
    }
    let whole = FunctionDeclaration(
      "init", parameters: parameters,
      body: fields.map { .assign(Expr.name("self").member($0.name), .name($0.name)) })
    let isMadeBare =
      info.hasImplicitInitializer && !fields.isEmpty
      && fields.allSatisfy { $0.initial != nil || $0.type.isOptional }
    let added = (isMadeBare ? [FunctionDeclaration("init", body: [])] : []) + [whole]
    scenario.declarations = scenario.declarations.editing(at: info.origin.position) { declaration in
      guard var type = declaration.type else { return }
      type.members.removeAll { member in
        member.isInitializer
          && added.contains {
            $0.parameters.map(\.label) == member.function?.parameters.map(\.label)
          }
      }
      type.members += added.map(Declaration.function)
      declaration = .type(type)
    }
  }
}
