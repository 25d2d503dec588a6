// `UserDefaults`, Core Data and SwiftData.
extension Checker {
  /// A `@Query` or a `@FetchRequest` is state that the store writes.
  func declareFetch(_ field: FieldInfo, _ attribute: AttributeSyntax) throws {
    if attribute.arguments.contains(where: { $0.value.kind != .array([]) }) {
      try concede(.unsupported("sorting or filtering a fetch", at: attribute.origin))
    }
    field.wrapper = .state
    field.isKeptOutside = true
    field.isFetched = true
  }

  /// `insert`, `delete` and `save`. Every change is taken to be saved, so the last does nothing.
  func callStore(_ name: String, on receiver: Typed, _ arguments: [Argument], at origin: Origin)
    throws
    -> Typed?
  {
    guard case .opaque(let type) = receiver.type, Frameworks.storeContexts.contains(type) else {
      return nil
    }
    switch name + labels(arguments) {
    case "save()": return Typed(.block([]), .void)
    case "insert(_:)", "delete(_:)":
      let object = try infer(arguments[0].value).code
      return Typed(.framework(name == "insert" ? .insert : .delete, [object], origin), .void)
    default: return nil
    }
  }

  /// `Singer(context: context)`. The data model is not Swift, so its defaults are taken to be empty.
  func constructManaged(_ type: TypeInfo, in context: Expr, at origin: Origin) throws -> Typed {
    let made = Code.construct(type: type.index, initializer: nil, [], site: makeSite(), origin)
    let (setUp, object) = keeping(Typed(made, type.selfType))
    let empties: [Expr.Kind] = [.nilLiteral, .int(0), .bool(false), .string([]), .array([])]
    let stores = type.fields.filter(\.isManaged).map { field in
      let empty = empties.lazy.compactMap { kind in
        self.strictly { try self.check(Expr(kind, at: origin), as: field.type) }
      }.first
      let generated = Code.conform(
        .term(TermCode(field.name, key: field.reference.index, at: origin)), field.type)
      return Code.initialize(object.code, field.reference, empty ?? generated)
    }
    let insertion = Code.framework(.insert, [object.code], origin)
    return Typed(
      .then(.block([try infer(context).code, setUp] + stores + [insertion]), object.code),
      object.type)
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
    case "_setting(of:or:forKey:)":
      let fallback = try infer(arguments[1].value)
      let code = Code.setting(
        key: try check(key.value, as: .string),
        addStoredDefault(for: key.value, .unknown, at: origin),
        of: try infer(arguments[0].value).code, default: fallback.code)
      return Typed(.conform(code, fallback.type), fallback.type)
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

  /// An answer of the calendar's, which is the opposite once the next day has begun.
  func turningOnTheNextDay(_ answer: Code, at origin: Origin) -> Typed {
    let key = Expr(.string([.text(Frameworks.today)]), at: origin)
    let day = Code.storedDefault(
      key: .constant(.string(Frameworks.today)),
      addStoredDefault(for: key, .unknown, in: "Calendar", at: origin))
    return Typed(.equal(.conform(answer, .bool), .builtin(.isNil, [day], origin), origin), .bool)
  }

  /// Adds the property that stands for a key of `UserDefaults`, in a class of its own.
  func addStoredDefault(
    for key: Expr, _ type: ValueType, in store: String = "UserDefaults", at origin: Origin
  ) -> FieldReference {
    var name = key.qualifiedName?.split(separator: ".").last.map(String.init) ?? "value"
    if case .string(let parts) = key.kind, case .text(let text)? = parts.first { name = text }
    let holder = addType(.reference, named: store, at: origin)
    holder.isWritten = false
    let field = addField(name, to: holder, isMutable: true, at: origin)
    (field.type, field.isTypeKnown) = (type, true)
    (field.wrapper, field.isStoredDefault) = (.observable, true)
    return field.reference
  }
}
