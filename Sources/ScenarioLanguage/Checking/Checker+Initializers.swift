// Making values: memberwise and written initialisers, enum cases and delegation.
extension Checker {
  func memberwiseParameters(of type: TypeInfo) throws -> [(
    field: FieldInfo, parameter: FunctionInfo.Parameter
  )] {
    try type.fields.compactMap { field in
      guard field.wrapper != .environment, field.lazyInitial == nil, field.liftedFrom == nil,
        field.isMutable || field.initial == nil
      else { return nil }
      if let wrapped = field.wrapped {
        let parameter = FunctionInfo.Parameter(
          label: wrapped.name, type: try resultType(of: wrapped.getter), name: wrapped.name,
          initial: wrapped.initial, hasDefault: wrapped.initial != nil)
        return (field, parameter)
      }
      let value = try self.type(of: field)
      var parameter = FunctionInfo.Parameter(
        label: field.name, type: field.wrapper == .binding ? .binding(value) : value,
        name: field.name,
        initial: field.initial, hasDefault: !needsValue(field),
        passing: field.isBuilt || (field.builder != nil && !value.isFunction) ? .built : .byValue,
        builder: field.builder)
      // A `@StateObject` takes an autoclosure, which runs only when the view's identity begins.
      if field.wrapper == .stateObject {
        parameter = .init(
          label: field.name, type: .function([], value), name: field.name,
          hasDefault: parameter.hasDefault, passing: .autoclosure)
      }
      return (field, parameter)
    }
  }

  /// A class with no designated initialiser of its own inherits its superclass's.
  func initializers(of type: TypeInfo) -> [FunctionIndex] {
    guard type.hasImplicitInitializer, let superclass = type.superclass else {
      return type.initializers
    }
    return type.initializers + initializers(of: superclass)
  }

  func construct(_ type: ValueType, _ arguments: [Argument], hint: ValueType?, at origin: Origin)
    throws -> Typed
  {
    let added = extensionName(of: type).flatMap { names.extensions[$0] }
    if let added, origin.file >= 0 {
      let candidates = added.initializers.map { TypeInfo.Member(kind: .method($0), origin: origin) }
      if let initializer = try choose(from: candidates, for: arguments, hint: nil, mustFit: true)?
        .function
      {
        return try construct(added, as: type, by: initializer, arguments, hint: hint, at: origin)
      }
    }
    guard let info = program.info(of: type) else {
      return try builtinInitializer(of: type, arguments, at: origin)
    }
    if info !== scope.owner, !scope.isInStep { builtViews.insert(info.index) }
    let written = puttingCallerLast(initializers(of: info)) { $0 }
    // Beside an `init?(rawValue: String?)`, a plain string goes to the one that Swift writes.
    if let raw = info.rawType, labels(arguments) == "(rawValue:)",
      !written.isEmpty,
      !written.map({ program.functions[$0].parameters }).contains(where: {
        $0.map(\.label) == ["rawValue"] && $0[0].type == raw
      }),
      tentatively({ try infer(arguments[0].value).type }) == raw
    {
      return try constructOtherwise(info, as: type, arguments, nil, at: origin)
    }
    var signatures = written.map {
      (parameters: program.functions[$0].parameters, result: ValueType?.none)
    }
    let memberwise =
      info.kind == .structure && info.hasImplicitInitializer
      ? try memberwiseParameters(of: info) : nil
    if let memberwise { signatures.append((memberwise.map(\.parameter), nil)) }
    if info.isClass, info.lineage.allSatisfy(\.hasImplicitInitializer) {
      signatures.append(([], nil))
    }
    let isAlsoSwiftUIs =
      Frameworks.isTaken(info.name) && info.isWritten && program.dialect.usesUndeclaredCode
    guard
      let choice = try choose(
        among: signatures, for: arguments, hint: nil, mustFit: isAlsoSwiftUIs || !info.isWritten)
    else {
      if isAlsoSwiftUIs { return try callUndeclared(info.name, arguments, hint: hint, at: origin) }
      return try constructOtherwise(
        info, as: type, arguments, signatures.last?.parameters, at: origin)
    }
    guard choice >= written.count, let memberwise else {
      return try construct(
        info, as: type, by: choice < written.count ? written[choice] : nil, arguments, hint: hint,
        at: origin)
    }
    var (codes, result) = try check(
      arguments, for: memberwise.map(\.parameter), making: type, hint: hint, at: origin)
    // Later arguments may be evaluated along with the first. A default of state has to stand alone, to be put off.
    var setUp: Code?
    if case .then(let arguments, let code)? = codes.first,
      [.state, .stateObject].contains(memberwise[0].field.wrapper)
    {
      (setUp, codes[0]) = (arguments, code)
    }
    var given = zip(memberwise.map(\.field), codes).map { ($0, $1) }[...]
    let fields: [Code] = info.fields.map { field in
      let code = given.first?.0 === field ? given.popFirst()?.1 : nil
      if let wrapped = field.wrapped, let code { return .call(wrapped.wrap, [code], origin) }
      if field.wrapper == .stateObject, case .constant(.absent)? = code {
        return field.initial.map { .closure(function: $0, captures: []) } ?? .constant(.absent)
      }
      return code
        ?? (field.wrapper == .environment || field.lazyInitial != nil
          ? .constant(.void) : defaultValue(field.initial, at: origin))
    }
    let record = Code.record(type: info.index, fields)
    return Typed(setUp.map { .then($0, record) } ?? record, result)
  }

  /// Checks an initialiser's arguments, and gives the type with its generic arguments inferred.
  private func check(
    _ arguments: [Argument], for parameters: Parameters, making type: ValueType,
    alsoFree: [String] = [], fixed: [String: ValueType] = [:], hint: ValueType?, at origin: Origin
  ) throws -> ([Code], ValueType) {
    var (bound, guide): ([String: ValueType], [String: ValueType]) = ([:], [:])
    var free = Set(alsoFree)
    if let info = program.info(of: type), !info.genericNames.isEmpty {
      if type == info.selfType {
        free.formUnion(info.genericNames)
      } else {
        bind(info.selfType, to: type, in: &bound)
      }
      if let hint, program.info(of: hint) === info { bind(info.selfType, to: hint, in: &guide) }
    }
    let codes = try check(
      arguments, for: parameters, free: free, bound: &bound, guide: guide, at: origin)
    // `where Value == [T]` says what no argument does.
    for (name, type) in fixed
    where bound[name] == nil && free.contains(name) && !alsoFree.contains(name) {
      bound[name] = type.substituting(bound.filter { alsoFree.contains($0.key) })
    }
    return (codes, free.isEmpty ? type : type.substituting(bound.merging(guide) { own, _ in own }))
  }

  private func construct(
    _ info: TypeInfo, as type: ValueType, by initializer: FunctionIndex?, _ arguments: [Argument],
    hint: ValueType?, at origin: Origin
  ) throws -> Typed {
    let function = initializer.map { program.functions[$0] }
    let parameters = function?.parameters ?? []
    let (codes, result) = try check(
      arguments, for: parameters, making: type, alsoFree: function?.genericNames ?? [],
      fixed: initializer.flatMap { bodies[$0]?.context.generics } ?? [:], hint: hint, at: origin)
    let code = Code.construct(
      type: info.index, initializer: initializer, codes, site: makeSite(), origin)
    return Typed(
      writingBack(code, parameters), function?.isFailable == true ? .optional(result) : result)
  }

  /// An initialiser that the source does not show: `init(rawValue:)`, or one that is inherited.
  private func constructOtherwise(
    _ info: TypeInfo, as type: ValueType, _ arguments: [Argument], _ closest: Parameters?,
    at origin: Origin
  ) throws -> Typed {
    if let raw = info.rawType, labels(arguments) == "(rawValue:)" {
      let (setUp, value) = keeping(Typed(try check(arguments[0].value, as: raw), raw))
      let arms = try rawValues(of: info).enumerated().map { index, code in
        Code.Arm(
          conditions: [.equal(value.code, code, origin)],
          body: .present(.constant(.enumeration(type: info.index, index: index))))
      }
      return Typed(.then(setUp, .branch(arms, otherwise: .constant(.absent))), .optional(type))
    }
    if info.store == .coreData, labels(arguments) == "(context:)" {
      return try constructManaged(info, in: arguments[0].value, at: origin)
    }
    if !concedes, let closest {
      var bound: [String: ValueType] = [:]
      _ = try check(arguments, for: closest, free: [], bound: &bound, at: origin)
    }
    let problem =
      info.kind == .enumeration ? "is an enum; name one of its cases" : "has no such initialiser"
    try concede(Diagnostic("'\(info.name)' \(problem)", at: origin))
    let term = try inferTermCall("init", on: nil, arguments, at: origin)
    return Typed(.conform(term.code, type), type)
  }

  func constructCase(
    _ index: Int, of type: ValueType, _ arguments: [Argument], hint: ValueType?, at origin: Origin
  ) throws -> Typed {
    guard let info = program.info(of: type) else {
      throw Diagnostic("\(quoted(type)) has no cases", at: origin)
    }
    let range = info.payloads[index]
    let parameters = zip(info.caseDeclarations[index].payload, info.fields[range]).map {
      FunctionInfo.Parameter(
        label: $0.label, type: $1.type, initial: $1.initial, hasDefault: $1.initial != nil)
    }
    let (codes, result) = try check(
      arguments, for: parameters, making: type, hint: hint, at: origin)
    var fields = [Code](repeating: .constant(.void), count: info.fields.count)
    fields[0] = .constant(.int(index))
    fields.replaceSubrange(range, with: codes)
    return Typed(.record(type: info.index, fields), result)
  }

  /// A function's body. An `init` of a subclass that calls no other ends with `super.init()`.
  func callingSuperclass(_ function: FunctionDeclaration, of owner: TypeInfo?) -> [Stmt] {
    guard function.isInitializer, owner?.superclass != nil,
      !function.body.expressions.contains(where: {
        ["self.init", "super.init", "fatalError"].contains($0.qualifiedName)
      })
    else { return function.body }
    let callee = Expr(.member(.name("super"), "init"), at: function.origin)
    return function.body + [Expr(.call(callee, []), at: function.origin).statement]
  }

  /// `self.init(…)` or `super.init(…)`.
  func delegateInitializer(isSuper: Bool, _ arguments: [Argument], at origin: Origin) throws
    -> Typed
  {
    guard let owner = scope.owner, let this = scope.lookUp("self"), scope.uninitialized != nil
    else {
      throw Diagnostic("only an 'init' can call another", at: origin)
    }
    if !isSuper { scope.uninitialized = [] }
    let failure = Code.exit(.constant(.absent))
    guard owner.isClass else {
      let made = try construct(this.type, arguments, hint: nil, at: origin)
      guard made.type.isOptional else { return Typed(.assign(this.code, made.code, origin), .void) }
      return Typed(
        .assign(
          this.code, .coalesce(made.code, .then(failure, this.code), staysOptional: false), origin),
        .void)
    }
    let target = isSuper ? owner.superclass : owner
    let candidates = (target.map(initializers) ?? []).filter {
      program.functions[$0] !== scope.function
    }
    guard
      let chosen = try choose(
        from: candidates.map { .init(kind: .method($0), origin: origin) }, for: arguments, hint: nil
      )
    else {
      if arguments.isEmpty { return Typed(.block([]), .void) }
      try concede(Diagnostic("there is no such initialiser to call", at: origin))
      return try inferTermCall("init", on: nil, arguments, at: origin)
    }
    let call = try call(chosen, on: Typed(this.code, this.type), arguments, hint: nil, at: origin)
      .code
    return Typed(
      .branch(
        [.init(conditions: [.builtin(.isNil, [call], origin)], body: failure)],
        otherwise: .constant(.void)), .void)
  }
}
