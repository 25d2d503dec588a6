// Making up a value of any type. It depends only on its key, and on the run's seed and world.
//
// No key and no value holds a line number or a name that the source chose. A value decides which
// branches run, so a comment or a renaming would otherwise change what is found.
extension Outside {
  /// In the first world all goes well, so that most code is reached: every optional but an error is present.
  func isPresent(_ name: String = "", key: UInt64) -> Bool {
    settings.world == 0 ? !Guesses.isError(name) : StableHash.mix(bits(for: key)) % 3 != 0
  }

  /// In the second world nothing has been stored yet. Every user starts there, and generated values
  /// could miss it.
  package var isFreshInstall: Bool { settings.world == 1 }

  private func bits(for key: UInt64) -> UInt64 {
    StableHash.mix(key &+ StableHash.mix(settings.seed &* 64 &+ settings.world))
  }

  static func key(_ whole: UInt64, part: Int) -> UInt64 {
    StableHash.mix(whole &+ UInt64(part + 1))
  }

  /// - Parameters:
  ///   - name: What the value is called. An `id` is unlikely to repeat.
  ///   - depth: How many values it is inside. Deeper ones are smaller.
  package func generate(_ type: ValueType, named name: String, key: UInt64, depth: Int = 0) throws
    -> Value
  {
    try interpreter.spend(4, at: interpreter.callOrigin)
    let bits = bits(for: key)
    let number = Int(bits % 9_000) + 1_000
    func part(_ type: ValueType, _ position: Int, depth: Int) throws -> Value {
      try generate(
        type, named: name, key: Self.key(key, part: position), depth: depth)
    }
    switch type {
    case .void, .hasher: return .void
    case .bool:
      let usual = settings.world == 0 ? Guesses.answerOfASoundNumber(to: name) : nil
      return .bool(usual ?? (bits & 1 == 1))
    case .int where settings.world == 0 && Guesses.isStatusCode(name): return .int(200)
    case .int: return .int(Guesses.isID(name) ? number : number % 3)
    case .double: return .double(Double(1 + number % 100))
    case .string: return .string("text \(number)")
    case .uuid: return .uuid(bits)
    case .date: return .date(1_600_000_000 + Double(number) * 3_600)
    case .range(let isClosed): return .range(0, 1 + number % 3, isClosed: isClosed)
    case .optional(let wrapped):
      let isDeep = depth > (program.info(of: wrapped)?.fields.isEmpty == false ? 1 : 4)
      return isDeep || !isPresent(name, key: key)
        ? .absent
        : .present(
          try part(
            wrapped, 0,
            depth: depth + (wrapped.parts.isEmpty && program.info(of: wrapped) == nil ? 0 : 1)))
    case .array(let element):
      let usual = depth > 2 ? 0 : depth > 0 ? 1 : isPresent(key: key) ? 2 : 0
      // It takes three rows to have one that is neither the first nor the last.
      let count = settings.hasWholeLists && usual == 2 ? 3 : usual
      // The elements may be their own ids.
      let elements = try (0..<count).map {
        element == .int ? .int(number % 3 + $0) : try part(element, $0, depth: depth + 1)
      }
      let isNew = elements.indices.filter { index in
        !elements[..<index].contains { interpreter.areSame($0, elements[index]) }
      }
      return .list(isNew.map { elements[$0] })
    case .binding(let value):
      let current = try part(value, 0, depth: depth)
      return .binding(
        BindingValue(Location(root: interpreter.heap.allocate(current, .detached)), snapshot: nil))
    case .bindable(let object): return try generate(object, named: name, key: key, depth: depth)
    case .declared(let index), .applied(let index, _):
      return try generate(program.types[index], as: type, named: name, key: key, depth: depth)
    case .parameter(_, let bounds) where !bounds.isEmpty:
      return try generate(.declared(bounds[0]), named: name, key: key, depth: depth)
    case .function, .view, .opaque, .parameter, .metatype:
      return try interpreter.conform(.term(Term("value\(number)")), to: type)
    }
  }

  private func generate(
    _ info: TypeInfo, as type: ValueType, named name: String, key: UInt64, depth: Int
  ) throws -> Value {
    let bits = bits(for: key)
    // What is left a term here is generated if it is ever looked into.
    let placeholder = Value.term(Term("value\(bits % 10_000)"))
    guard depth < 8 else { return placeholder }
    if let actual = program.typeInUse(for: info, choosing: settings.world) {
      return try generate(
        actual.selfType, named: name, key: key, depth: depth + (info.isClass ? 0 : 1))
    }
    guard info.kind != .protocol else { return placeholder }
    func value(of field: FieldInfo) throws -> Value {
      try generate(
        program.type(of: field, in: type), named: field.name,
        key: Self.key(key, part: field.reference.index),
        depth: depth + (info.isWritten ? 0 : 1) + (program.info(of: field.type) == nil ? 0 : 1))
    }
    if info.kind == .enumeration {
      guard !info.cases.isEmpty else { return placeholder }
      var index = Int(bits % UInt64(info.cases.count))
      if settings.world == 0 { index = info.cases.firstIndex(of: "success") ?? index }
      guard !info.payloads.isEmpty else { return .enumeration(type: info.index, index: index) }
      if depth > 2 { index = info.payloads.firstIndex(where: \.isEmpty) ?? index }
      return try interpreter.makeCase(index, of: info) { try value(of: info.fields[$0]) }
    }
    guard info.isClass else { return try make(info, as: type, key: key, depth: depth, value) }
    if let shared = program.sharedInstance(of: info), !info.conformances.contains("Decodable"),
      depth == 0,
      let object = try? interpreter.evaluate(shared), case .object = object
    {
      return object
    }
    let slot = ObjectKey(type: info.index, key: key)
    if let known = generatedObjects[slot] { return known }
    // Two models that refer to each other would each need the other to be made first.
    guard depth < 4, objectsBeingGenerated.insert(slot).inserted else { return placeholder }
    defer { objectsBeingGenerated.remove(slot) }
    let object = try interpreter.detached {
      try make(info, as: type, key: key, depth: depth, value)
    }
    generatedObjects[slot] = object
    return object
  }

  /// A struct or an object, made as the app would make it: by an initialiser, or else as if decoded.
  private func make(
    _ info: TypeInfo, as type: ValueType, key: UInt64, depth: Int,
    _ value: (FieldInfo) throws -> Value
  ) throws -> Value {
    let isDecoded = info.conformances.contains("Decodable") || !info.isWritten
    if !isDecoded, let made = try initialized(info, key: key, depth: depth) { return made }
    let fields: [Value] = try info.fields.map { field in
      if field.lazyInitial != nil || field.wrapper == .environment { return .void }
      if let initial = field.initial,
        !field.isMutable || info.isView || (info.isClass && !isDecoded)
      {
        return field.wrapper == .stateObject
          ? .closure(Closure(function: initial, captures: [], maker: nil))
          : try interpreter.initialValue(of: field) {
            try interpreter.call(initial, [], at: field.origin)
          }
      }
      return field.wrapper == .binding
        ? try generate(.binding(field.type), named: field.name, key: key) : try value(field)
    }
    guard info.standard == .dictionary, case .array(let keys) = fields[0],
      case .array(let values) = fields[1]
    else {
      return info.isClass
        ? interpreter.makeObject(of: info, fields)
        : .record(Record(type: info.index, fields: fields))
    }
    let count = min(keys.elements.count, values.elements.count)
    return .record(
      Record(
        type: info.index, fields: [keys, values].map { .list(Array($0.elements.prefix(count))) }))
  }

  private func initialized(_ info: TypeInfo, key: UInt64, depth: Int) throws -> Value? {
    guard let source = info.lineage.first(where: { !$0.hasImplicitInitializer }) else { return nil }
    let usable = source.initializers.filter { index in
      !program.functions[index].parameters.contains {
        $0.label == "coder" || ($0.label == "from" && $0.type.isOpaque)
      }
    }
    guard let initializer = usable.first else { return nil }
    let arguments = try program.functions[initializer].parameters.enumerated().map {
      position, parameter in
      try generate(
        parameter.type, named: parameter.name,
        key: Self.key(key, part: position),
        depth: depth + (program.info(of: parameter.type) == nil ? 0 : 1))
    }
    // An initialiser that fails, or takes too long, on made-up arguments costs only itself.
    // Only the outermost is let off its cost, or those that make one another would never end.
    let (spent, limit) = (interpreter.work, interpreter.workLimit)
    let isOutermost = !isInInitializer
    interpreter.workLimit = min(limit, spent + 20_000)
    isInInitializer = true
    defer {
      interpreter.workLimit = limit
      if isOutermost { interpreter.work = min(interpreter.work, spent + 2_000) }
      isInInitializer = !isOutermost
    }
    switch try? interpreter.detached({
      try interpreter.construct(info, by: initializer, arguments, site: 0, at: info.origin)
    }) {
    case .present(let made)?: return made
    case .absent?: return nil
    case let made: return made
    }
  }
}
