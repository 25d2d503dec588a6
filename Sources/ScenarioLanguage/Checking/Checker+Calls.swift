// Calls of the scenario's own functions and initialisers, and closures.
extension Checker {
  func inferCall(_ callee: Expr, _ arguments: [Argument], hint: ValueType?, at origin: Origin)
    throws -> Typed
  {
    if let type = typeNamed(by: callee) { return try construct(type, arguments, at: origin) }
    switch callee.kind {
    case .name(let name) where scope.lookUp(name) == nil:
      if scope.hasSelf, case .methods(let overloads) = scope.owner?.members[name] {
        return try call(overloads, on: try checkSelf(at: origin), arguments, at: origin)
      }
      if case .methods(let overloads) = scope.owner?.staticMembers[name] ?? globalMembers[name] {
        return try call(overloads, on: nil, arguments, at: origin)
      }
      if let result = try builtinFunction(name, arguments, hint: hint, at: origin) { return result }
      guard isValue(name) else {
        guard name.first?.isUppercase == true else { throw unknown("function", name, at: origin) }
        return try inferSwiftUIView(name, arguments, at: origin)
      }
    case .implicitMember(let name):
      let type = try requireContext(hint, for: name, at: origin)
      return try callStatic(name, of: type, arguments, at: origin)
    case .member(let base, let name):
      if let type = typeNamed(by: base), !namesInstance(type, before: name) {
        return try callStatic(name, of: type, arguments, at: callee.origin)
      }
      let receiver = try inferLink(base, hint: base.startsWithDot ? hint : nil)
      return try callMethod(name, on: receiver, arguments, at: callee.origin)
    default: break
    }
    return try callValue(try inferLink(callee, hint: nil), arguments, at: origin)
  }

  private func callStatic(
    _ name: String, of type: ValueType, _ arguments: [Argument], at origin: Origin
  ) throws -> Typed {
    if name == "init" { return try construct(type, arguments, at: origin) }
    if case .methods(let overloads) = program.info(of: type)?.staticMembers[name] {
      return try call(overloads, on: nil, arguments, at: origin)
    }
    if let result = try builtinStaticCall(name, of: type, arguments, at: origin) { return result }
    return try callValue(try staticMember(name, of: type, at: origin), arguments, at: origin)
  }

  private func callMethod(
    _ name: String, on receiver: Typed, _ arguments: [Argument], at origin: Origin
  ) throws -> Typed {
    let declared = program.info(of: receiver.type)?.members[name]
    if case .methods(let overloads) = declared {
      return try call(overloads, on: receiver, arguments, at: origin)
    }
    if declared == nil || SwiftUINames.modelledModifiers.contains(name), isViewLike(receiver.type) {
      if case .instance = receiver.code { throw noMember(name, of: receiver.type, at: origin) }
      return try inferModifier(name, on: receiver, arguments, at: origin)
    }
    if let result = try builtinMethod(name, on: receiver, arguments, at: origin) { return result }
    let value = try member(name, of: receiver, at: origin)
    // `var padding: Double` does not hide the modifier of that name.
    if !value.type.isFunction, isViewLike(receiver.type) {
      return try inferModifier(name, on: receiver, arguments, at: origin)
    }
    return try callValue(value, arguments, at: origin)
  }

  func callValue(_ callee: Typed, _ arguments: [Argument], at origin: Origin) throws -> Typed {
    guard case .function(let inputs, let output) = callee.type else {
      throw Diagnostic("cannot call a value of type \(quoted(callee.type))", at: origin)
    }
    let codes = try check(arguments, for: inputs.map { .init(label: nil, type: $0) }, at: origin)
    return Typed(.callClosure(callee.code, codes, origin), output)
  }

  private func call(
    _ overloads: [Int], on receiver: Typed?, _ arguments: [Argument], at origin: Origin
  ) throws -> Typed {
    let index = choose(from: overloads, for: arguments) ?? overloads[0]
    let function = program.functions[index]
    let codes = try check(arguments, for: function.parameters, at: origin)
    guard function.isMutating, let receiver else {
      return try call(index, (receiver.map { [$0.code] } ?? []) + codes, at: origin)
    }
    try requireMutable(receiver.code, at: origin)
    return Typed(.mutate(receiver.code, .method(index), codes, origin), try resultType(of: index))
  }

  func call(_ function: Int, _ arguments: [Code], at origin: Origin) throws -> Typed {
    let result = try resultType(of: function)
    if isViewLike(result) { scope.function.helpers.append(function) }
    return Typed(.call(function, arguments, origin), result)
  }

  // MARK: Arguments

  private func choose(from overloads: [Int], for arguments: [Argument]) -> Int? {
    overloads.first {
      (try? match(arguments, to: program.functions[$0].parameters, at: .generated)) != nil
    }
  }

  /// For each parameter, the argument that is passed to it; nil where the default is used.
  private func match(
    _ arguments: [Argument], to parameters: [FunctionInfo.Parameter], at origin: Origin
  ) throws -> [Expr?] {
    var rest = arguments[...]
    let lastRequired = parameters.lastIndex { !$0.hasDefault } ?? 0
    let matched: [Expr?] = try parameters.enumerated().map { index, parameter in
      if let next = rest.first {
        let isBare = next.isTrailing && next.label == nil
        // A lone trailing closure passes over a defaulted one to reach one that is required.
        let isNeededLater = parameter.hasDefault && index < lastRequired && rest.count == 1
        if isBare ? parameter.type.isFunction && !isNeededLater : next.label == parameter.label {
          return rest.removeFirst().value
        }
      }
      guard !parameter.hasDefault else { return nil }
      let wanted = parameter.label.map { "'\($0):'" } ?? "an argument without a label"
      guard let next = rest.first else {
        throw Diagnostic("this call is missing \(wanted)", at: origin)
      }
      let found = next.label.map { "'\($0):'" } ?? "no label"
      throw Diagnostic("expected \(wanted), found \(found)", at: next.value.origin)
    }
    if let extra = rest.first {
      let name = extra.label.map { " '\($0):'" } ?? ""
      let isMisplaced = extra.label != nil && parameters.contains { $0.label == extra.label }
      let problem =
        isMisplaced ? "the argument\(name) is out of order" : "unexpected argument\(name)"
      throw Diagnostic(problem, at: extra.value.origin)
    }
    return matched
  }

  func check(
    _ arguments: [Argument], for parameters: [FunctionInfo.Parameter], at origin: Origin
  ) throws -> [Code] {
    try zip(try match(arguments, to: parameters, at: origin), parameters).map { value, parameter in
      try value.map { try check($0, as: parameter.type) }
        ?? defaultValue(parameter.initial, at: origin)
    }
  }

  private func defaultValue(_ thunk: Int?, at origin: Origin) -> Code {
    guard let thunk else { return .constant(.absent) }
    // Until a thunk is checked its code is the constant `void`.
    if case .constant(let value) = program.functions[thunk].code, value != .void {
      return .constant(value)
    }
    return .call(thunk, [], origin)
  }

  // MARK: Initialisers

  func memberwiseParameters(of type: TypeInfo) throws -> [(
    field: Int, parameter: FunctionInfo.Parameter
  )] {
    try type.fields.enumerated().compactMap { index, field in
      guard field.wrapper != .environment, field.isMutable || field.initial == nil else {
        return nil
      }
      let value = try self.type(of: field)
      let parameter = FunctionInfo.Parameter(
        label: field.name, type: field.wrapper == .binding ? .binding(value) : value,
        hasDefault: !needsValue(field))
      return (index, parameter)
    }
  }

  private func construct(_ type: ValueType, _ arguments: [Argument], at origin: Origin) throws
    -> Typed
  {
    guard let info = program.info(of: type) else {
      return try builtinInitializer(of: type, arguments, at: origin)
    }
    guard info.kind != .enumeration else {
      throw Diagnostic("'\(info.name)' is an enum; name one of its cases", at: origin)
    }
    if info !== scope.owner, !scope.isInStep { builtViews.insert(info.index) }
    let hasMemberwise = info.hasImplicitInitializer && !info.isClass
    let initializer =
      choose(from: info.initializers, for: arguments)
      ?? (hasMemberwise ? nil : info.initializers.first)
    if initializer != nil || info.isClass {
      let parameters = initializer.map { program.functions[$0].parameters } ?? []
      let codes = try check(arguments, for: parameters, at: origin)
      return Typed(
        .construct(type: info.index, initializer: initializer, codes, site: makeSite(), origin),
        type)
    }
    let parameters = try memberwiseParameters(of: info)
    var values = [Expr?](repeating: nil, count: info.fields.count)
    for (value, slot) in zip(
      try match(arguments, to: parameters.map(\.parameter), at: origin), parameters)
    {
      values[slot.field] = value
    }
    let codes = try zip(info.fields, values).map { try storedValue(of: $0, given: $1, at: origin) }
    return Typed(.record(type: info.index, codes), type)
  }

  private func storedValue(of field: FieldInfo, given value: Expr?, at origin: Origin) throws
    -> Code
  {
    switch (field.wrapper, value) {
    case (.environment, _): return .constant(.void)
    case (.binding, let value?): return try check(value, as: .binding(field.type))
    // A `@StateObject` takes an autoclosure, which runs only when the view's identity begins.
    case (.stateObject, let value?):
      let thunk = ClosureSyntax(body: [value.statement])
      return try inferClosure(thunk, inputs: [], output: field.type, at: value.origin).code
    case (.stateObject, nil):
      return field.initial.map { .closure(function: $0, captures: []) } ?? .constant(.absent)
    case (_, let value?): return try check(value, as: field.type)
    case (_, nil): return defaultValue(field.initial, at: origin)
    }
  }

  // MARK: Closures

  /// `inputs` and `output` are what the context asks for; nil leaves them to the closure.
  func inferClosure(
    _ closure: ClosureSyntax, inputs: [ValueType]?, output: ValueType?, at origin: Origin
  ) throws -> Typed {
    let written = try closure.parameters.map { parameter in
      try parameter.type.map { try resolve($0, in: scope.owner, at: origin) }
    }
    let inputs = inputs ?? written.compactMap(\.self)
    let (index, function) = addFunction("closure", at: origin)
    function.result =
      try closure.result.map { try resolve($0, in: scope.owner, at: origin) } ?? output
    let listed = try closure.captures.map { try infer($0.value) }
    let inner = Scope(closure: function, in: scope)
    try within(inner) {
      try withParameters(of: closure, inputs, at: origin) { _ in
        for (capture, value) in zip(closure.captures, listed) {
          let isWeak = capture.ownership == "weak" && !value.type.isOptional
          inner.capture(
            capture.name, isWeak ? .optional(value.type) : value.type,
            from: isWeak ? .present(value.code) : value.code, isVariable: false)
        }
        function.code = try checkFunctionBody(closure.body, isBuilder: false)
      }
    }
    scope.function.helpers += function.helpers
    scope.function.builderClosures += function.builderClosures
    // An entry of a capture list is always evaluated, and captured only if it is used.
    let unused = inner.dropUnusedCaptures()
    let code = Code.closure(function: index, captures: inner.captureSources + unused)
    return Typed(code, .function(inputs, function.result ?? .void))
  }

  /// Checks a closure's body with its parameters declared, by their names or as `$0`.
  func withParameters<Output>(
    of closure: ClosureSyntax, _ types: [ValueType], at origin: Origin,
    _ checkBody: ([Scope.Local]) throws -> Output
  ) throws -> Output {
    let mismatch = {
      Diagnostic("this closure must take \(types.count.counting("argument"))", at: origin)
    }
    let isAnonymous = closure.parameters.isEmpty
    guard isAnonymous || closure.parameters.count == types.count else {
      throw types.isEmpty && closure.parameters.contains { $0.type == nil }
        ? Diagnostic("no type is known for this closure's parameter", at: origin) : mismatch()
    }
    for (parameter, type) in zip(closure.parameters, types) {
      if parameter.name.hasPrefix("$") {
        throw Diagnostic.unsupported("a '$' parameter", at: origin)
      }
      guard let written = parameter.type, try resolve(written, in: scope.owner, at: origin) != type
      else { continue }
      throw Diagnostic("'\(parameter.name)' must be \(quoted(type))", at: origin)
    }
    return try scope.inBlock {
      let locals = types.indices.map {
        scope.declare(isAnonymous ? "$\($0)" : closure.parameters[$0].name, types[$0])
      }
      let output = try checkBody(locals)
      if isAnonymous, locals.last?.isMentioned == false { throw mismatch() }
      return output
    }
  }

  /// `model.save` as a value: a closure that captures its receiver and nothing else.
  func reference(to overloads: [Int], receiver: Typed?, hint: ValueType?, at origin: Origin) throws
    -> Typed
  {
    func signature(_ index: Int) throws -> ValueType {
      .function(program.functions[index].parameters.map(\.type), try resultType(of: index))
    }
    let target = try overloads.first { try signature($0) == hint } ?? overloads[0]
    let method = program.functions[target]
    guard !method.isMutating else {
      throw Diagnostic("the mutating method '\(method.name)' cannot be used as a value", at: origin)
    }
    let (index, function) = addFunction(method.name, at: origin)
    let inner = Scope(closure: function, in: scope)
    var arguments = method.parameters.map { _ in Code.local(inner.makeSlot()) }
    if let receiver {
      let captured = inner.capture("self", receiver.type, from: receiver.code, isVariable: false)
      arguments.insert(captured.code, at: 0)
    }
    function.code = try call(target, arguments, at: origin).code
    return Typed(.closure(function: index, captures: inner.captureSources), try signature(target))
  }
}
