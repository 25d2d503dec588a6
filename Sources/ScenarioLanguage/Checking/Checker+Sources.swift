// Sources of change other than a property: publishers, and `UserDefaults`.
extension Checker {
  /// A method of `objectWillChange` or of a `$property`. Nil for any other, and for an operator
  /// that changes the values on their way.
  func callPublisher(_ name: String, on receiver: Typed, _ arguments: [Argument], at origin: Origin)
    throws -> Typed?
  {
    if case .publisher(let object, nil) = receiver.code, name == "send" {
      return Typed(.announce(object, origin), .void)
    }
    if receiver.type == .opaque("AnyCancellable"), name + labels(arguments) == "store(in:)" {
      // Objects are never freed, so a subscription lasts wherever it is kept.
      if case .prefix("&", let bag) = arguments[0].value.kind { _ = try infer(bag) }
      return Typed(.then(receiver.code, .constant(.void)), .void)
    }
    guard let output = output(of: receiver.code) else { return nil }
    if PublisherOperator(rawValue: name) != nil {
      // The model has no queues and no clock, so the arguments say nothing to it.
      return Typed(
        .term(TermCode(name, base: receiver.code, arguments: [], at: origin)), receiver.type)
    }
    guard name == "sink", arguments.count == 1 else { return nil }
    let handler = try check(arguments[0].value, as: .function([output], .void))
    return Typed(
      .term(TermCode(name, base: receiver.code, arguments: [(nil, handler)], at: origin)),
      .opaque("AnyCancellable"))
  }

  /// The type of what a publisher sends, if the model knows when it does.
  func output(of publisher: Code) -> ValueType? {
    switch publisher {
    case .publisher(_, let field): field.map { program[$0].type } ?? .void
    case .term(let call) where PublisherOperator(rawValue: call.name) != nil:
      call.base.flatMap(output)
    default: nil
    }
  }

  /// The methods of `UserDefaults` that read and write one plain value.
  func callDefaults(_ name: String, on receiver: Typed, _ arguments: [Argument], at origin: Origin)
    throws -> Typed?
  {
    guard receiver.type == .opaque("UserDefaults"), let key = arguments.last, key.label == "forKey"
    else { return nil }
    func stored() throws -> Code {
      .storedDefault(
        key: try check(key.value, as: .string),
        addStoredDefault(for: key.value, .unknown, at: origin))
    }
    func reading(_ type: ValueType, or fallback: Constant) throws -> Typed {
      Typed(
        .conform(
          .coalesce(
            .conform(try stored(), .optional(type)), .constant(fallback), staysOptional: false),
          type), type)
    }
    switch name + labels(arguments) {
    case "bool(forKey:)": return try reading(.bool, or: .bool(false))
    case "integer(forKey:)": return try reading(.int, or: .int(0))
    case "double(forKey:)": return try reading(.double, or: .double(0))
    case "string(forKey:)":
      return Typed(.conform(try stored(), .optional(.string)), .optional(.string))
    case "set(_:forKey:)", "setValue(_:forKey:)":
      return Typed(
        .assign(try stored(), try inferTermArgument(arguments[0].value).code, origin), .void)
    case "removeObject(forKey:)":
      return Typed(.assign(try stored(), .constant(.absent), origin), .void)
    default: return nil
    }
  }

  /// Adds the property that stands for a key of `UserDefaults`, in a class of its own.
  func addStoredDefault(for key: Expr, _ type: ValueType, at origin: Origin) -> FieldReference {
    var name = key.qualifiedName?.split(separator: ".").last.map(String.init) ?? "value"
    if case .string(let parts) = key.kind, case .text(let text)? = parts.first { name = text }
    let holder = addType(.reference, named: "UserDefaults", at: origin)
    holder.isWritten = false
    let field = addField(name, to: holder, isMutable: true, at: origin)
    (field.type, field.isTypeKnown) = (type, true)
    (field.wrapper, field.isStoredDefault) = (.observable, true)
    return field.reference
  }
}
