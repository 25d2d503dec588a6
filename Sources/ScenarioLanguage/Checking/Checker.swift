/// Type-checks a scenario and fills in its ``Program``.
///
/// Declarations may come in any order, so it first learns every name, then checks the bodies. A
/// type that must be inferred from a default value is worked out when it is first needed.
package final class Checker {
  /// A checked expression.
  struct Typed {
    let code: Code
    let type: ValueType

    init(_ code: Code, _ type: ValueType) {
      self.code = code
      self.type = type
    }
  }

  /// A function whose body is still to be checked.
  struct PendingBody {
    let owner: TypeInfo?
    var hasSelf: Bool = false
    var parameters: [String] = []
    var isBuilder: Bool = false
    let body: [Stmt]
  }

  package let program: Program
  var scope: Scope = Scope(FunctionInfo(name: "", at: .generated), owner: nil)
  var typesByName: [String: TypeInfo] = [:]
  var globalMembers: [String: TypeInfo.Member] = [:]
  var pendingBodies: [Int: PendingBody] = [:]
  var environment: EnvironmentDeclarations = EnvironmentDeclarations()
  var shapes: ViewShapes = ViewShapes()
  var erasedShapes: [Int] = []
  /// Views that must have one type, which can be told only when every helper is checked.
  var matchingShapes: [(Int, Int, Origin)] = []
  /// Views that something other than themselves builds.
  var builtViews: Set<Int> = []
  var usage: UsageAnalysis = UsageAnalysis()
  private var sites: Int = 0
  private var inferenceDepth: Int = 0

  package convenience init(_ scenario: Scenario) throws {
    try self.init(Program(unchecked: scenario))
  }

  /// Checks the declarations alone.
  init(library program: Program) throws {
    self.program = program
    try declareAll(program.scenario.declarations)
    for function in program.functions.indices { try checkBody(of: function) }
    for type in program.types { try validate(type) }
    try classifyPlainData()
  }

  convenience init(_ program: Program) throws {
    try self.init(library: program)
    let scenario = program.scenario
    program.root = try checkRoot(scenario.header.root)
    program.steps = try scenario.steps.map(compile)
    for expectation in scenario.expectations + scenario.steps.flatMap(\.expectations) {
      try check(expectation)
    }
    for (first, second, origin) in matchingShapes
    where shapes.identity(of: first) != shapes.identity(of: second) {
      throw Diagnostic(
        "these views have different types; use 'if' in a @ViewBuilder, or AnyView", at: origin)
    }
    program.erasedTypes = erasedShapes.map { shapes.identity(of: $0) }
    usage.apply(to: program)
  }

  /// Checks a step against the program, without adding it.
  package func compile(_ step: Step) throws -> CompiledStep {
    switch step.action {
    case .tap(let label):
      return CompiledStep(action: .tap(label), origin: step.origin)
    case .statements(let body):
      let (index, function) = addFunction("step", at: step.origin)
      function.result = .void
      try within(Scope(function, owner: nil, isInStep: true)) {
        for statement in body { try refuseWithoutEffect(statement) }
        function.code = try checkBlock(body)
      }
      return CompiledStep(action: .call(function: index), origin: step.origin)
    }
  }

  /// `Screen.count == 1` for `Screen.count = 1` would otherwise be a step that does nothing.
  private func refuseWithoutEffect(_ statement: Stmt) throws {
    guard case .expression(let value) = statement.kind else { return }
    if case .call = value.kind { return }
    _ = try infer(value)
    throw Diagnostic("this step has no effect; expected an assignment or a call", at: value.origin)
  }

  private func check(_ expectation: Expectation) throws {
    for name in expectation.claim.viewNames where typesByName[name]?.isView != true {
      let hint = Spelling.hint(for: name, in: program.types.filter(\.isView).map(\.name))
      throw Diagnostic("there is no view named '\(name)'\(hint)", at: expectation.origin)
    }
  }

  private func checkRoot(_ written: Expr?) throws -> Int {
    let root = try written ?? impliedRoot()
    let (index, function) = addFunction("root", at: root.origin)
    try within(Scope(function, owner: nil)) { function.code = try checkView(root).code }
    return index
  }

  private func impliedRoot() throws -> Expr {
    let views = program.types.filter(\.isView)
    let roots = views.filter { !builtViews.contains($0.index) }
    guard let firstView = views.first else {
      throw Diagnostic("the scenario declares no view", at: Origin(line: 1, column: 1))
    }
    guard let root = roots.first else {
      throw Diagnostic(
        "every view is built by another; name the root with '// root: \(firstView.name)()'",
        at: firstView.origin)
    }
    guard roots.count == 1 else {
      throw Diagnostic(
        "both '\(root.name)' and '\(roots[1].name)' could be the root; choose with '// root: …'",
        at: roots[1].origin)
    }
    if root.hasImplicitInitializer,
      let needed = try memberwiseParameters(of: root).first(where: { !$0.parameter.hasDefault })
    {
      let label = needed.parameter.label ?? ""
      throw Diagnostic(
        "the root view needs a value for '\(label)'; give it with '// root: \(root.name)(\(label): …)'",
        at: root.origin)
    }
    program.impliedRoot = root.name
    return Expr(.call(Expr(.name(root.name), at: root.origin), []), at: root.origin)
  }

  // MARK: Functions

  func addFunction(_ name: String, at origin: Origin) -> (index: Int, info: FunctionInfo) {
    let function = FunctionInfo(name: name, at: origin)
    program.functions.append(function)
    return (program.functions.count - 1, function)
  }

  /// Adds a function that gives a default value or a constant.
  func addThunk(
    _ name: String, _ value: Expr, type: ValueType?, owner: TypeInfo?
  ) -> Int {
    let (index, function) = addFunction(name, at: value.origin)
    function.result = type
    pendingBodies[index] = PendingBody(owner: owner, body: [value.statement])
    return index
  }

  func resultType(of index: Int) throws -> ValueType {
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
    guard let result = function.result else {
      throw Diagnostic("the type of '\(function.name)' depends on itself", at: function.origin)
    }
    return result
  }

  func type(of field: FieldInfo) throws -> ValueType {
    if !field.isTypeKnown, let initial = field.initial {
      field.type = try resultType(of: initial)
      field.isTypeKnown = true
    }
    return field.type
  }

  private func checkBody(of index: Int) throws {
    guard let pending = pendingBodies.removeValue(forKey: index) else { return }
    let function = program.functions[index]
    try within(Scope(function, owner: pending.owner)) {
      let isInitializer = function.name == "init"
      if pending.hasSelf, let owner = pending.owner {
        let isVariable = function.isMutating || (isInitializer && !owner.isClass)
        scope.declare("self", .declared(owner.index), isVariable: isVariable)
        if isInitializer {
          scope.uninitialized = Set(owner.fields.indices.filter { needsValue(owner.fields[$0]) })
        }
      }
      for (name, parameter) in zip(pending.parameters, function.parameters) {
        scope.declare(name, parameter.type)
      }
      function.code = try checkFunctionBody(pending.body, isBuilder: pending.isBuilder)
      try requireInitialized(at: function.origin)
    }
  }

  /// Whether a stored property has no value until an initialiser gives it one.
  func needsValue(_ field: FieldInfo) -> Bool {
    field.initial == nil && field.wrapper != .environment
      && !(field.isMutable && field.type.isOptional && field.wrapper != .binding)
  }

  func requireInitialized(at origin: Origin) throws {
    guard let missing = scope.uninitialized?.min(), let owner = scope.owner else { return }
    throw Diagnostic("'\(owner.fields[missing].name)' has no value yet", at: origin)
  }

  func within<Output>(_ inner: Scope, _ check: () throws -> Output) rethrows -> Output {
    let outer = scope
    scope = inner
    defer { scope = outer }
    return try check()
  }

  /// A number for one place in the source that makes something fresh.
  func makeSite() -> Int {
    sites += 1
    return sites
  }

  func quoted(_ type: ValueType) -> String { "'\(program.name(of: type))'" }
}
