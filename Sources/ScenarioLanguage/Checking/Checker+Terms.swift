// Calls that the source does not declare: SwiftUI's other views and modifiers, and any framework's
// functions. The model does not know what they do, so each is a term made of its name and arguments.
extension Checker {
  struct TermArguments {
    var values: [(label: String?, value: Code)] = []
    /// The arguments that are views or build views.
    var content: [TypedView] = []

    /// The values, as the detail of a view or a modifier.
    func detail(at origin: Origin) -> Code? {
      values.isEmpty ? nil : .term(TermCode("", arguments: values, at: origin))
    }
  }

  func term(named name: String, at origin: Origin, because reason: @autoclosure () -> Diagnostic)
    throws -> Typed
  {
    try concede(reason())
    return Typed(.term(TermCode(name, at: origin)), .unknown)
  }

  /// The type of a term's member is unknown, and named for how it was reached.
  static func type(after name: String, on base: ValueType) -> ValueType {
    guard case .opaque(let path) = base, path != "Value" else { return .unknown }
    return .opaque(path.utf8.count < 200 ? "\(path).\(name)" : path)
  }

  /// A call that is not known to give a view.
  func inferTermCall(_ name: String, on base: Typed?, _ arguments: [Argument], at origin: Origin)
    throws -> Typed
  {
    var decoded: ValueType?
    let values = try arguments.map { argument in
      let value = try inferTermArgument(argument.value)
      if Frameworks.comparingMethods.contains(name), !value.type.isFunction {
        noteComparison(of: value.type)
      }
      if case .metatype(let type) = value.type, Guesses.decodes(name) { decoded = type }
      return (label: argument.label, value: value.code)
    }
    let code = Code.term(TermCode(name, base: base?.code, arguments: values, at: origin))
    if base != nil, Frameworks.questionsAboutToday.contains(name) {
      return turningOnTheNextDay(code, at: origin)
    }
    guard let decoded else {
      return Typed(code, base.map { Self.type(after: name, on: $0.type) } ?? .unknown)
    }
    let type = Guesses.mayGiveNil(name) ? .optional(decoded) : decoded
    return Typed(.conform(code, type), type)
  }

  /// An argument whose parameter's type is unknown.
  func inferTermArgument(_ expr: Expr) throws -> Typed {
    switch expr.kind {
    case .nilLiteral: return Typed(.constant(.absent), .unknown)
    case .keyPath(let path):
      return Typed(.term(TermCode(Printer.print(expr), key: path.count, at: expr.origin)), .unknown)
    case .ternary(let test, let yes, let no):
      let condition = try check(test, as: .bool)
      var sides = try [yes, no].map(inferTermArgument)
      let areViews = sides.allSatisfy { isViewLike($0.type) } && !sides.allSatisfy(\.type.isOpaque)
      if areViews { sides = try sides.map { try asView($0, at: expr.origin).typed } }
      let type = areViews || sides[0].type == sides[1].type ? sides[0].type : .unknown
      return Typed(
        .branch([.init(conditions: [condition], body: sides[0].code)], otherwise: sides[1].code),
        type)
    case .array(let elements):
      return Typed(.array(try elements.map { try inferTermArgument($0).code }), .unknown)
    case .call(let callee, let arguments)
    where callee.kind == .implicitMember("constant") && arguments.count == 1:
      return try inferTermArgument(arguments[0].value)
    case .closure(let closure):
      return try tolerating([expr.statement], expr.origin, hint: nil) {
        let inputs = try leniently { try guessInputs(of: closure, at: expr.origin) }
        return try inferClosure(closure, inputs: inputs, output: nil, at: expr.origin)
      }
    case .binary, .dictionary: return try infer(expr, hint: .unknown)
    default: return try infer(expr, hint: expr.startsWithDot ? .unknown : nil)
    }
  }
}
