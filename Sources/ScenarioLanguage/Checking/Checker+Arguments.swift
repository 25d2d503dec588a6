// Matching arguments with parameters, and inferring the generic arguments from them.
extension Checker {
  typealias Parameters = [FunctionInfo.Parameter]

  /// A call's labels as Swift writes them: `(_:at:)`. A trailing closure counts as `_`.
  func labels(_ arguments: [Argument]) -> String {
    "(\(arguments.map { "\($0.label ?? "_"):" }.joined()))"
  }

  /// For each parameter, the arguments that are passed to it; none where the default is used.
  func match(_ arguments: [Argument], to parameters: Parameters, at origin: Origin) throws
    -> [[Expr]]
  {
    var rest = arguments[...]
    let matched: [[Expr]] = try parameters.enumerated().map { index, parameter in
      if let next = rest.first {
        let isBare = next.isTrailing && next.label == nil
        let takesClosure =
          parameter.takesClosure || parameter.passing == .built
          || (parameter.type.isOpaque && !parameter.hasDefault)
        // A trailing closure passes over a defaulted one to reach one that is required.
        let isNeededLater =
          parameter.hasDefault
          && parameters[(index + 1)...].prefix {
            rest.count == 1 || $0.label != rest.dropFirst().first?.label
          }.contains { !$0.hasDefault }
        let goesLater =
          isBare && rest.count == 1 && parameter.hasDefault
          && bindsBackwards(next.value, among: parameters[(index + 1)...])
        if isBare ? takesClosure && !isNeededLater && !goesLater : next.label == parameter.label {
          var values = [rest.removeFirst().value]
          while parameter.passing == .variadic, let more = rest.first, more.label == nil,
            !more.isTrailing
          {
            values.append(rest.removeFirst().value)
          }
          return values
        }
      }
      guard !parameter.hasDefault else { return [] }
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

  /// Says why a call fits none of the functions of its name, if there are any.
  func explainMismatch(
    _ arguments: [Argument], with candidates: [TypeInfo.Member], at origin: Origin
  ) throws {
    guard !concedes, let first = candidates.lazy.compactMap(\.function).first else { return }
    var bound: [String: ValueType] = [:]
    _ = try check(
      arguments, for: program.functions[first].parameters, free: [], bound: &bound, at: origin)
  }

  /// Notes what the generic parameters in `pattern` must be, for it to be `type`.
  func bind(
    _ pattern: ValueType, to type: ValueType, in bound: inout [String: ValueType],
    only free: Set<String>? = nil
  ) {
    switch (pattern, type) {
    case (.parameter(let name, _), _):
      if free?.contains(name) ?? true, bound[name] == nil || bound[name] == .unknown {
        bound[name] = type
      }
    case (.optional(let inner), _) where !type.isOptional:
      bind(inner, to: type, in: &bound, only: free)
    case (.array(let inner), _) where !hasArrayStorage(type):
      bind(inner, to: type.element ?? .unknown, in: &bound, only: free)
    case (.applied(let index, let bounds), .range)
    where program.types[index].standard?.isRange == true:
      for part in bounds { bind(part, to: .int, in: &bound, only: free) }
    case (.applied(let a, _), .applied(let b, _)) where a != b && !program.types[a].isTuple: break
    default:
      guard pattern.parts.count == type.parts.count else { return }
      for (part, given) in zip(pattern.parts, type.parts) {
        bind(part, to: given, in: &bound, only: free)
      }
    }
  }

  /// The code for each parameter. Closures are checked last, when the others have said what they take.
  ///
  /// - Parameters:
  ///   - free: The generic parameters that are to be inferred, into `bound`.
  ///   - guide: What they would be, going by the result that is wanted.
  func check(
    _ arguments: [Argument], for parameters: Parameters, free: Set<String>,
    bound: inout [String: ValueType],
    guide: [String: ValueType] = [:], at origin: Origin
  ) throws -> [Code] {
    let values = try match(arguments, to: parameters, at: origin)
    var codes = [Code?](repeating: nil, count: parameters.count)
    for index in checkingOrder(of: values, for: parameters, free: free) {
      let parameter = parameters[index]
      guard var value = values[index].first else { continue }
      if case .parameter(let name, _) = parameter.type, free.contains(name),
        bound[name] ?? guide[name] == nil, value.vagueness > 1
      {
        bound[name] = accumulatedType(name, from: value, in: values, for: parameters, bound: bound)
      }
      if let builder = parameter.builder {
        value = applying(builder, to: value, isCalled: parameter.passing == .built)
      }
      switch parameter.passing {
      case .variadic: value = Expr(.array(values[index]), at: value.origin)
      case .autoclosure:
        value = Expr(.closure(ClosureSyntax(body: [value.statement])), at: value.origin)
      case .built where value.closure != nil:
        codes[index] = try checkBuilderClosure(value).code
        continue
      case .inOut:
        guard case .prefix("&", let written) = value.kind else {
          throw Diagnostic("an 'inout' argument needs '&'", at: value.origin)
        }
        let place = try inferLink(written, hint: nil)
        try requireMutable(place.code, at: written.origin)
        bind(parameter.type, to: place.type, in: &bound, only: free)
        codes[index] = .inOut(place.code, written.origin)
        continue
      case .byValue, .built: break
      }
      codes[index] = try check(
        value, asGeneric: parameter.type, free: free, bound: &bound, guide: guide)
    }
    return fillingDefaults(codes, parameters, at: origin)
  }

  private func check(
    _ value: Expr, asGeneric pattern: ValueType, free: Set<String>,
    bound: inout [String: ValueType], guide: [String: ValueType]
  ) throws -> Code {
    let open = free.filter { bound[$0] == nil }
    func isOpen(_ type: ValueType) -> Bool { type.mentions(parameter: open.contains) }
    let known = bound
    guard isOpen(pattern) else {
      let wanted = pattern.substituting(known)
      guard hasArrayStorage(wanted), pattern.mentionsParameter else {
        return try check(value, as: wanted)
      }
      // The library takes an array where Swift takes any sequence.
      let typed = try infer(value, hint: wanted)
      return try convert(asArray(typed, at: value.origin) ?? typed, to: wanted, at: value.origin)
    }
    var typed: Typed
    if isKeyPath(pattern), case .keyPath = value.kind {
      let root = pattern.withoutOptionals.parts[0]
      typed =
        try inferKeyPath(value, root: isOpen(root) ? nil : root.substituting(known)) ?? infer(value)
    } else if case .function(let inputs, let output) = pattern.withoutOptionals,
      value.kind != .nilLiteral
    {
      let guided = known.merging(guide) { own, _ in own }
      let isGuided =
        !output.mentions { open.contains($0) && guide[$0] == nil }
        || (program.info(of: output) != nil && value.closure?.givesOnlyImplicitMembers == true)
      typed = try inferFunction(
        value, inputs: inputs.map { $0.substituting(guided) },
        output: isGuided ? output.substituting(guided) : nil)
    } else {
      let isGuided = !pattern.mentions { open.contains($0) && guide[$0] == nil }
      typed = try infer(
        value, hint: isGuided ? pattern.substituting(known.merging(guide) { own, _ in own }) : nil)
    }
    if hasArrayStorage(pattern) { typed = asArray(typed, at: value.origin) ?? typed }
    bind(pattern, to: typed.type, in: &bound, only: free)
    // A closure that gives a plain value can stand for one that gives an optional.
    if case .function(let inputs, .optional) = pattern, case .function(_, let given) = typed.type,
      !given.isOptional
    {
      return try check(
        value, as: .function(inputs.map { $0.substituting(bound) }, .optional(given)))
    }
    return try convert(typed, to: pattern.substituting(bound), at: value.origin)
  }

  /// As in Swift, the arguments that are written are evaluated before the defaults.
  private func fillingDefaults(_ given: [Code?], _ parameters: Parameters, at origin: Origin)
    -> [Code]
  {
    var (setUp, followsDefault): ([Code], Bool) = ([], false)
    var codes: [Code] = zip(given, parameters).map { code, parameter in
      guard let code else {
        let fallback =
          parameter.passing == .variadic ? .array([]) : defaultValue(parameter.initial, at: origin)
        if case .call = fallback { followsDefault = true }
        return fallback
      }
      guard followsDefault, code.mayHaveEffect else { return code }
      let (keep, kept) = keeping(Typed(code, parameter.type))
      setUp.append(keep)
      return kept.code
    }
    if !setUp.isEmpty { codes[0] = .then(.block(setUp), codes[0]) }
    return codes
  }

  func defaultValue(_ thunk: FunctionIndex?, at origin: Origin) -> Code {
    guard let thunk else { return .constant(.absent) }
    // Until a thunk is checked its code is the constant `void`.
    if case .constant(let value) = program.functions[thunk].code, value != .void,
      program.dialect.isCheckedWhole
    {
      return .constant(value)
    }
    return .call(thunk, [], origin)
  }
}

extension Code {
  /// Whether it may write something, so that when it is evaluated can be told.
  fileprivate var mayHaveEffect: Bool {
    switch self {
    case .call(_, let arguments, _): !arguments.isEmpty
    case .mutate, .callClosure, .writingBack: true
    default: false
    }
  }
}
