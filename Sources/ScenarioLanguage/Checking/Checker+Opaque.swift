// SwiftUI's other views, containers and modifiers. The model does not know what they draw, so it
// evaluates their arguments and keeps them on the screen as text.
extension Checker {
  struct OpaqueArguments {
    /// The arguments that are values, as they would be written.
    var detail: Code?
    /// The arguments that are views or build views.
    var content: [TypedView] = []
  }

  func inferOpaqueView(_ name: String, _ written: [Argument], at origin: Origin) throws -> Typed {
    let isContainer = SwiftUINames.containers.contains(name)
    if !isContainer, !SwiftUINames.values.contains(name) { try admitUnknownView(name, at: origin) }
    var arguments = written
    if name == "NavigationLink" {
      let hasDestination = !written.contains { $0.label == "value" || $0.label == "destination" }
      arguments.removeAll {
        $0.label == "destination" || (hasDestination && $0.isTrailing && $0.label == nil)
      }
      if arguments.count < written.count { warnNotModelled("a link's destination", at: origin) }
    }
    if name == "AsyncImage" || arguments.contains(where: isHandler) {
      arguments.removeAll { isHandler($0) || ($0.isTrailing && name == "AsyncImage") }
      if arguments.count < written.count { warnNotModelled("a closure of '\(name)'", at: origin) }
    }
    let parts = try checkOpaqueArguments(arguments, proxy: name.hasSuffix("Reader"))
    if parts.content.isEmpty {
      guard !isContainer else { throw Diagnostic("'\(name)' needs its content", at: origin) }
      return Typed(opaqueCall(name, parts.detail), .opaque(name))
    }
    var code =
      parts.content.count == 1 ? parts.content[0].code : .view(.group(parts.content.map(\.code)))
    if let detail = parts.detail {
      code = .view(.styled(name: name, detail: detail, action: nil, code))
    }
    if !SwiftUINames.transparentContainers.contains(name) {
      code = .view(.stack(isLazy: SwiftUINames.lazyContainers.contains(name), code))
    }
    return Typed(code, .view(shapes.add(name, parts.content.map(\.shape))))
  }

  private func isHandler(_ argument: Argument) -> Bool {
    guard case .closure = argument.value.kind, let label = argument.label else { return false }
    return label.hasPrefix("on") || label == "action" || label == "perform"
  }

  private func admitUnknownView(_ name: String, at origin: Origin) throws {
    if SwiftUINames.outsideTypes.contains(name) {
      throw Diagnostic.unsupported("'\(name)'", at: origin)
    }
    let modelled = ["Text", "Button", "ForEach", "AnyView", "EmptyView", "EquatableView"]
    let known =
      declaredNames.filter { $0.first?.isUppercase == true } + modelled + SwiftUINames.containers
    if let meant = Spelling.nearest(to: name, in: known) {
      throw Diagnostic("unknown name '\(name)'; did you mean '\(meant)'?", at: origin)
    }
    guard !scope.isInStep, program.warnings.count < 100 else {
      throw unknown("name", name, at: origin)
    }
    program.warnings.append(
      Diagnostic(
        "'\(name)' is not declared here, so it is taken for one of SwiftUI's views", at: origin))
  }

  func inferOpaqueModifier(
    _ name: String, on base: Typed, _ arguments: [Argument], at origin: Origin
  ) throws -> Typed {
    let declared = program.info(of: base.type).map { Array($0.members.keys) } ?? []
    if !declared.contains(name),
      let meant = Spelling.nearest(to: name, in: SwiftUINames.modelledModifiers + declared),
      meant.count > 4
    {
      throw Diagnostic("unknown modifier '\(name)'; did you mean '\(meant)'?", at: origin)
    }
    let hasClosure = arguments.contains { if case .closure = $0.value.kind { true } else { false } }
    if SwiftUINames.behaviouralModifiers.contains(name)
      || (hasClosure && !SwiftUINames.contentModifiers.contains(name))
    {
      warnNotModelled("'.\(name)'", at: origin)
      let content = try asView(base, at: origin)
      return Typed(content.code, .view(shapes.add(name, [content.shape])))
    }
    let parts = try checkOpaqueArguments(arguments)
    if case .opaque(let leaf) = base.type, parts.content.isEmpty {
      return Typed(
        .interpolation([base.code, opaqueCall(".\(name)", parts.detail)]),
        .opaque("\(leaf).\(name)"))
    }
    let views = [try asView(base, at: origin)] + parts.content
    let content = views.count == 1 ? views[0].code : .view(.group(views.map(\.code)))
    let styled = makeView(
      .styled(name: name, detail: parts.detail, action: nil, content), name, views)
    let staysText = base.type == .text && SwiftUINames.textModifiers.contains(name)
    return staysText ? Typed(styled.code, .text) : styled.typed
  }

  private func warnNotModelled(_ what: String, at origin: Origin) {
    program.warnings.append(Diagnostic("\(what) is not modelled, and is passed over", at: origin))
  }

  func opaqueCall(_ name: String, _ detail: Code?) -> Code {
    guard let detail else { return .constant(.string("\(name)()")) }
    return .interpolation([.constant(.string("\(name)(")), detail, .constant(.string(")"))])
  }

  /// - Parameter proxy: Whether a builder closure takes one, as a `GeometryReader`'s does.
  func checkOpaqueArguments(_ arguments: [Argument], proxy: Bool = false) throws -> OpaqueArguments
  {
    var result = OpaqueArguments()
    var pieces: [Code] = []
    let bounds = arguments.first { $0.label == "in" }?.value.literalBounds
    for argument in arguments {
      if case .closure = argument.value.kind {
        var slots: [Int] = []
        let view = try checkBuilderClosure(
          argument.value, parameters: proxy ? [.opaque("Proxy")] : []
        ) { slots = $0 }
        let setUp = slots.map { Code.bind(slot: $0, .constant(.string("proxy"))) }
        result.content.append(
          TypedView(code: proxy ? .view(.group(setUp + [view.code])) : view.code, shape: view.shape)
        )
        continue
      }
      let value = try inferOpaque(argument.value, bounds: bounds)
      if case .opaque = value.type {
        let label = (pieces.isEmpty ? "" : ", ") + (argument.label.map { "\($0): " } ?? "")
        pieces += [.constant(.string(label)), value.code]
      } else {
        result.content.append(try asView(value, at: argument.value.origin))
      }
    }
    if !pieces.isEmpty { result.detail = .interpolation(pieces) }
    return result
  }

  /// An argument whose type only SwiftUI knows: a view stays one, and anything else becomes text.
  private func inferOpaque(_ expr: Expr, bounds: ClosedRange<Double>?) throws -> Typed {
    let type = ValueType.opaque("Value")
    func text(_ string: String) -> Code { .constant(.string(string)) }
    func value(_ part: Expr) throws -> Code {
      let typed = try inferOpaque(part, bounds: bounds)
      return try coerce(typed, to: type) ?? describable(typed, at: part.origin)
    }
    switch expr.kind {
    case .nilLiteral, .keyPath:
      return Typed(text(Printer.print(expr)), type)
    case .ternary(let test, let yes, let no):
      let arm = Code.Arm(conditions: [try check(test, as: .bool)], body: try value(yes))
      return Typed(.branch([arm], otherwise: try value(no)), type)
    case .array(let elements):
      let items = try elements.map { [try value($0)] }.joined(separator: [text(", ")])
      return Typed(.interpolation([text("[")] + items + [text("]")]), type)
    case .call(let callee, let arguments)
    where callee.kind == .implicitMember("constant") && arguments.count == 1:
      return Typed(try value(arguments[0].value), type)
    default: break
    }
    var typed = try infer(expr, hint: expr.startsWithDot ? type : nil)
    if isViewLike(typed.type) { return typed }
    // A control draws what its binding holds.
    if case .binding(let bound) = typed.type {
      typed = Typed(.control(typed.code, bounds: bounds, expr.origin), bound)
    }
    let code = try describable(typed, at: expr.origin)
    return Typed(
      .interpolation(typed.type == .string ? [text("\""), code, text("\"")] : [code]), type)
  }
}

extension Expr {
  /// Nil unless it is a number written out.
  package var literalNumber: Double? {
    switch kind {
    case .int(let number): Double(number)
    case .double(let number): number
    case .prefix("-", let operand): operand.literalNumber.map(-)
    default: nil
    }
  }

  fileprivate var literalBounds: ClosedRange<Double>? {
    guard case .binary(.closedRange, let lhs, let rhs) = kind,
      let low = lhs.literalNumber, let high = rhs.literalNumber, low <= high
    else { return nil }
    return low...high
  }
}
