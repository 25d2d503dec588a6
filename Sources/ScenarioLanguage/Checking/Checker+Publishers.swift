// Combine. The operators are in `Prelude+Publishers.swift`; this has what a prelude cannot say.
extension Checker {
  /// A publisher of what a `$property`, an `objectWillChange` or a term sends.
  func publisher(of source: Code, sending output: ValueType) -> Typed {
    let type = libraryType(named: StandardType.publisher.rawValue)?.index ?? TypeIndex(0)
    return Typed(
      .record(type: type, [source, .constant(.absent)]), .applied(type, [output, .void]))
  }

  /// Nil unless it is a publisher that the model knows, or a subject.
  func asPublisher(_ value: Typed, at origin: Origin) -> Typed? {
    guard let standard = program.info(of: value.type)?.standard else { return nil }
    if standard == .publisher { return value }
    return standard.isSubject ? try? member("_publisher", of: value, at: origin) : nil
  }

  /// `Timer.publish(…)`, `NotificationCenter.default.post(…)` and the like.
  func inferPublisherCall(_ callee: Expr, _ arguments: [Argument], at origin: Origin) throws
    -> Typed?
  {
    guard let root = callee.root.identifier, let name = callee.lastName,
      let (function, label) = Frameworks.publisherCalls["\(root).\(name)"],
      names.types[root] == nil
    else { return nil }
    guard let label else { return try applyLibrary(function, to: [], at: origin) }
    guard let written = arguments.first(where: { $0.label == label })?.value else { return nil }
    // `.refresh` and `Notification.Name.refresh` are one name.
    let bare: String? =
      if case .implicitMember(let member) = written.kind { member } else { written.lastName }
    let key = Typed(.constant(.string(bare ?? Printer.print(written))), .string)
    guard name == "post" else { return try applyLibrary(function, to: [key], at: origin) }
    let notification = Typed(.term(TermCode("Notification", at: origin)), .opaque("Notification"))
    let payload = try inferTermCall("", on: nil, arguments.filter { $0.label != label }, at: origin)
    return Typed(
      .then(payload.code, try applyLibrary(function, to: [key, notification], at: origin).code),
      .void)
  }

  /// A method of a publisher. Nil if the receiver is none, or the method is a subject's own.
  func callPublisher(
    _ name: String, on receiver: Typed, _ arguments: [Argument], hint: ValueType?, at origin: Origin
  ) throws -> Typed? {
    if name == "send", let object = receiver.code.announcer {
      return Typed(.announce(object, origin), .void)
    }
    let isEnd = name == "sink" || (name == "assign" && arguments.first?.label == "to")
    var known = asPublisher(receiver, at: origin)
    if known == nil, isEnd, concedes, program.isAbstract(receiver.type), !receiver.type.isOptional {
      known = publisher(of: receiver.code, sending: .unknown)
    }
    guard let source = known,
      source.type == receiver.type || program.info(of: receiver.type)?.members[name] == nil
    else { return nil }
    if name == "assign" { return try assign(source, arguments, at: origin) }
    let isDelay = Frameworks.delayingOperators.contains(name) && arguments.first?.label != nil
    return try withValues(try operands(of: name, arguments, at: origin), at: origin) { named in
      let given = isDelay ? [] : named.relabelled(as: arguments) + arguments.dropFirst(named.count)
      let found = members(
        named: isDelay ? "_later" : name, of: source.type, isStatic: false, at: origin)
      if let method = try choose(from: found, for: given, hint: hint) {
        return try call(method, on: source, given, hint: hint, at: origin)
      }
      // What an operator that the model does not know sends is generated.
      try concede(noMember(name + labels(arguments), of: receiver.type, at: origin))
      return try inferTermCall(
        name, on: Typed(source.code, .opaque("Publisher")), given, at: origin)
    }
  }

  /// The other publishers that an operator such as `merge(with:)` is given first.
  private func operands(of name: String, _ arguments: [Argument], at origin: Origin) throws
    -> [Typed]
  {
    guard name == "merge" || name == "combineLatest" else { return [] }
    return try arguments.prefix { $0.value.closure == nil }.map { argument in
      let value = try infer(argument.value)
      return asPublisher(value, at: origin) ?? publisher(of: value.code, sending: .unknown)
    }
  }

  /// Either `assign` is a `sink` that sets the property. The one to a `$property` needs no keeping.
  private func assign(_ source: Typed, _ arguments: [Argument], at origin: Origin) throws -> Typed {
    func sink(into place: Expr) throws -> Typed? {
      let store = Stmt(.assign(place, nil, Expr(.name("sent"), at: origin)), at: origin)
      let handler = Expr(.closure(ClosureSyntax(parameters: ["sent"], body: [store])), at: origin)
      return try callPublisher(
        "sink", on: source, [Argument("receiveValue", handler)], hint: nil, at: origin)
    }
    var made: Typed?
    if arguments.count == 2, case .keyPath(let path) = arguments[0].value.kind {
      made = try withValues([try infer(arguments[1].value)], at: origin) {
        try sink(into: Self.reading(path, from: $0[0].value))
      }
    } else if case .prefix("&", let published)? = arguments.first?.value.kind,
      let name = published.lastName, name.hasPrefix("$")
    {
      let owner = published.base ?? Expr(.name("self"), at: origin)
      made = try sink(into: Expr(.member(owner, String(name.dropFirst())), at: origin)).map {
        Typed(.then($0.code, .constant(.void)), .void)
      }
    }
    guard let made else { throw Diagnostic.unsupported("this use of 'assign'", at: origin) }
    return made
  }

  /// `objectWillChange.send`, as a function.
  func announcement(by publisher: Typed, hint: ValueType?, at origin: Origin) throws -> Typed? {
    guard let object = publisher.code.announcer else { return nil }
    let inputs = Array(hint?.parts.dropLast() ?? [])
    return try withValues([Typed(object, .parameter("Any", []))], at: origin) { named in
      try makeClosure(inputs, giving: .void, at: origin) { _ in
        .announce(try infer(named[0].value).code, origin)
      }
    }
  }

  /// `for await value in publisher.values`, which goes on for good and so is a subscription.
  func checkLoop(over source: Typed, binding pattern: Expr, _ body: [Stmt], at origin: Origin)
    throws
    -> Code
  {
    guard !body.contains(where: \.leavesLoop), scope.function.result ?? .void == .void else {
      throw Diagnostic.unsupported("leaving a loop over a publisher", at: origin)
    }
    let value = Stmt(.destructure(pattern: pattern, value: .name("sent")), at: origin)
    let handler = Expr(
      .closure(ClosureSyntax(parameters: ["sent"], body: [value] + body)), at: origin)
    let sink = try callPublisher(
      "sink", on: source, [Argument("receiveValue", handler)], hint: nil, at: origin)
    return .block([sink?.code ?? .block([]), .exit(.constant(.void))])
  }

  // MARK: Keeping a subscription

  func holdsCancellables(_ type: ValueType) -> Bool {
    program.info(of: type)?.standard == .cancellable
      || (!type.isFunction && type.parts.contains(where: holdsCancellables))
  }

  /// A statement's value, which nothing keeps. A subscription that it has just made ends there.
  func discarding(_ value: Typed, at origin: Origin) -> Code {
    guard program.info(of: value.type.withoutOptionals)?.standard == .cancellable,
      value.code.makesSubscription(in: program)
    else { return changingReceiver(of: value.code) }
    return .framework(.drop, [value.code], origin)
  }

  /// What ends the subscriptions in a local, if nothing after it could keep them.
  func droppingLocal(_ statement: Stmt, before rest: ArraySlice<Stmt>) -> Code? {
    guard case .declare(let name, let isMutable, _, let value) = statement.kind,
      let local = scope.declaredInThisBlock(name), holdsCancellables(local.type),
      isMutable
        ? value.isEmptyCollection : value.lastCalledName.map(["sink", "assign"].contains) == true
    else { return nil }
    let uses = Array(rest).expressions
    let mentions = uses.count { $0.identifier == name }
    let stores = uses.count { $0.kind == .prefix("&", .name(name)) }
    return mentions == stores ? .framework(.drop, [local.code], statement.origin) : nil
  }
}

extension Code {
  /// The object, if this is its `objectWillChange`.
  fileprivate var announcer: Code? {
    guard case .record(_, let parts) = self, case .publisher(let object, nil)? = parts.first else {
      return nil
    }
    return object
  }

  /// Whether it ends in a call of `sink`. A function of the app's may have kept what it returns.
  fileprivate func makesSubscription(in program: Program) -> Bool {
    switch self {
    case .then(_, let inner), .chain(let inner, _), .conform(let inner, _):
      inner.makesSubscription(in: program)
    case .call(let function, _, _): program.functions[function].owner?.standard == .publisher
    default: false
    }
  }
}

extension Expr {
  fileprivate var lastCalledName: String? { isCall ? base?.lastName : nil }

  /// `[]`, or a call with no arguments, as `Set<AnyCancellable>()` is.
  fileprivate var isEmptyCollection: Bool {
    if case .call(let callee, let arguments) = kind {
      return arguments.isEmpty && callee.qualifiedName == nil
    }
    return kind == .array([])
  }
}

extension Stmt {
  fileprivate var leavesLoop: Bool {
    switch kind {
    case .exit, .jump(.next, _), .jump(.leave, _): true
    default: blocks.joined().contains(where: \.leavesLoop)
    }
  }
}

extension [Argument] {
  fileprivate func relabelled(as others: [Argument]) -> [Argument] {
    zip(self, others).map { Argument($1.label, $0.value) }
  }
}
