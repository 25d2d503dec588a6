/// Type-checks source and fills in its ``Program``.
///
/// Declarations may come in any order, so it first learns every name, and then checks a function
/// at a time. A type that must be inferred from a default value is worked out when it is needed.
///
/// Scenarios and apps differ only at ``concede(_:)`` and ``tolerating(_:_:hint:_:)``.
final class Checker: DeferredChecker {
  /// A checked expression.
  struct Typed {
    let code: Code
    let type: ValueType

    init(_ code: Code, _ type: ValueType) {
      self.code = code
      self.type = type
    }
  }

  /// What the names of types mean at one place in the source.
  struct Context {
    var owner: TypeInfo?
    /// The generic parameters of a function or an extension.
    var generics: [String: ValueType] = [:]
  }

  /// A function's body, and what it takes to check it.
  struct Body {
    let context: Context
    let statements: [Stmt]
    var hasSelf: Bool = false
    var isBuilder: Bool = false
    /// The property whose `willSet` and `didSet` these are.
    var observed: FieldInfo?
  }

  /// The program owns its checker.
  unowned let program: Program
  @exclusivity(unchecked) var scope: Scope = Scope(
    FunctionInfo(name: "", at: .generated), in: Context())
  let names: Namespace = Namespace()
  var bodies: [FunctionIndex: Body] = [:]
  var environment: EnvironmentDeclarations = EnvironmentDeclarations()
  var dispatch: DispatchTable = DispatchTable()
  var shapes: ViewShapes = ViewShapes()
  var erasedShapes: [Int] = []
  /// Views that must have one type, which can be told only when every helper is checked.
  var matchingShapes: [(Int, Int, Origin)] = []
  /// Views that something other than themselves builds.
  var builtViews: Set<TypeIndex> = []
  /// Whether what is not understood is let through.
  @exclusivity(unchecked) var isLenient: Bool
  /// What was let through that a scenario's checker would have refused. Nil unless someone asks,
  /// since wording each one costs more than the rest of checking.
  var concessions: [String]?
  /// How many more expressions the current function may cost. Overloads make some cost twice.
  @exclusivity(unchecked) var fuel: Int = .max
  var inferenceDepth: Int = 0
  private var sites: Int = 0

  init(_ program: Program, notesConcessions: Bool = false) {
    self.program = program
    concessions = notesConcessions ? [] : nil
    isLenient = program.isApp
    program.checker = self
  }

  /// Refuses a scenario. An app goes on, on the caller's best guess.
  func concede(_ diagnostic: @autoclosure () -> Diagnostic) throws {
    guard isLenient else { throw diagnostic() }
    if concessions != nil {
      let message = diagnostic().message
      concessions?.append(message)
    }
  }

  /// The same, except that nothing is asked of a framework's class, or of what is taken from one.
  func concede(_ diagnostic: @autoclosure () -> Diagnostic, about types: ValueType...) throws {
    if !types.contains(where: isFrameworkClass) { try concede(diagnostic()) }
  }

  func isFrameworkClass(_ type: ValueType) -> Bool {
    if case .opaque(let name) = type.withoutOptionals {
      SwiftUINames.isFrameworkClass(name)
    } else {
      false
    }
  }

  /// Checks something only to learn of it, and forgets what would have been reported.
  func tentatively<Output>(_ check: () throws -> Output) -> Output? {
    let before = (program.warnings.count, concessions, matchingShapes.count)
    defer {
      program.warnings.removeSubrange(before.0...)
      concessions = before.1
      matchingShapes.removeSubrange(before.2...)
    }
    return try? check()
  }

  func warn(_ message: String, at origin: Origin, isGap: Bool = true) {
    if !program.isApp { program.warnings.append(Diagnostic(message, at: origin, isGap: isGap)) }
  }

  // MARK: Functions

  func addFunction(_ name: String, at origin: Origin, owner: TypeInfo?) -> (
    index: FunctionIndex, info: FunctionInfo
  ) {
    let function = FunctionInfo(name: name, at: origin)
    function.owner = owner
    program.functions.append(function)
    return (FunctionIndex(program.functions.count - 1), function)
  }

  /// Adds a function whose body is left for later.
  func addFunction(_ name: String, at origin: Origin, _ body: Body) -> (
    index: FunctionIndex, info: FunctionInfo
  ) {
    let (index, function) = addFunction(name, at: origin, owner: body.context.owner)
    function.isPending = true
    bodies[index] = body
    return (index, function)
  }

  /// Adds a function that gives a default value or a constant.
  func addThunk(_ name: String, _ value: Expr, type: ValueType?, in context: Context)
    -> FunctionIndex
  {
    let (index, function) = addFunction(
      name, at: value.origin, Body(context: context, statements: [value.statement]))
    function.result = type
    return index
  }

  func resultType(of index: FunctionIndex) throws -> ValueType {
    let function = program.functions[index]
    if function.result == nil {
      inferenceDepth += 1
      defer { inferenceDepth -= 1 }
      guard inferenceDepth <= Limits.depth else {
        throw Diagnostic(
          "this type depends on more than \(Limits.depth) others", at: function.origin)
      }
      try checkBody(of: index)
    }
    if let result = function.result { return result }
    try concede(Diagnostic("the type of '\(function.name)' depends on itself", at: function.origin))
    return .unknown
  }

  func type(of field: FieldInfo) throws -> ValueType {
    if !field.isTypeKnown, let initial = field.initial ?? field.lazyInitial {
      field.type = try resultType(of: initial)
      field.isTypeKnown = true
    }
    return field.type
  }

  func checkOnDemand(_ function: FunctionIndex) {
    do { try checkBody(of: function) } catch { giveUp(on: program.functions[function], error) }
  }

  func giveUp(on function: FunctionInfo, _ error: any Error) {
    function.result = function.result ?? .unknown
    let reason = (error as? Diagnostic)?.message ?? "\(error)"
    function.code = .hole(
      Hole(reason: reason, origin: function.origin, type: function.result ?? .void))
  }

  func checkBody(of index: FunctionIndex) throws {
    let function = program.functions[index]
    guard function.isPending, let body = bodies[index] else { return }
    function.isPending = false
    if let observed = body.observed { try completeObservers(of: observed) }
    let outer = (fuel, isLenient)
    (fuel, isLenient) = (program.isApp ? Limits.checking : .max, program.isApp)
    defer { (fuel, isLenient) = outer }
    try within(Scope(function, in: body.context)) {
      scope.observed = body.observed
      if body.hasSelf, let owner = body.context.owner { declareSelf(of: owner, in: function) }
      for parameter in function.parameters {
        scope.declare(
          parameter.name, parameter.type, parameter.passing == .inOut ? .variable : .constant)
      }
      function.code = try tolerating(body.statements, function.origin, hint: function.result) {
        let code = try checkFunctionBody(body.statements, isBuilder: body.isBuilder)
        try requireInitialized(at: function.origin)
        return Typed(code, .void)
      }.code
      if function.result == nil { function.result = .unknown }
    }
  }

  private func declareSelf(of owner: TypeInfo, in function: FunctionInfo) {
    let isInitializer = function.name == "init"
    let isVariable = function.isMutating || (isInitializer && !owner.isClass)
    let type = scope.context.generics["Self"] ?? owner.selfType.substituting(scope.context.generics)
    scope.declare("self", type, isVariable ? .variable : .constant)
    guard isInitializer else { return }
    let own = owner.fields.filter { $0.reference.type == owner.index && needsValue($0) }
    scope.uninitialized = Set(owner.kind == .enumeration ? [] : own.map(\.reference.index))
  }

  /// Whether a stored property has no value until an initialiser gives it one.
  func needsValue(_ field: FieldInfo) -> Bool {
    field.initial == nil && field.lazyInitial == nil && field.wrapper != .environment
      && !(field.isMutable && field.type.isOptional && field.wrapper != .binding)
  }

  func requireInitialized(at origin: Origin) throws {
    guard let missing = scope.uninitialized?.min(), let owner = scope.owner else { return }
    try concede(Diagnostic("'\(owner.fields[missing].name)' has no value yet", at: origin))
  }

  func within<Output>(_ inner: Scope, _ check: () throws -> Output) rethrows -> Output {
    let outer = scope
    scope = inner
    defer { scope = outer }
    return try check()
  }

  /// A number for one place in the source that makes something fresh, or that a jump goes to.
  func makeSite() -> Int {
    sites += 1
    return sites
  }

  /// Code that keeps a value in a new slot, and the value as it is then read.
  func keeping(_ value: Typed) -> (setUp: Code, kept: Typed) {
    let slot = scope.makeSlot()
    return (.bind(slot: slot, value.code), Typed(.local(slot), value.type))
  }

  func identity(ofErasedView site: Int) -> Int { shapes.identity(of: erasedShapes[site]) }

  var writtenFunctions: [FunctionIndex] {
    bodies.keys.filter { program.functions[$0].origin.file >= 0 }.sorted()
  }

  func quoted(_ type: ValueType) -> String { "'\(program.name(of: type))'" }
}
