/// What a program asks of the checker after it is first built.
protocol DeferredChecker: AnyObject {
  func checkOnDemand(_ function: FunctionIndex)
  func implementation(of requirement: FunctionIndex, for type: ValueType) -> FunctionIndex
  func identity(ofErasedView site: Int) -> Int
  func isSubtype(_ given: ValueType, of wanted: ValueType) -> Bool
  /// The functions whose bodies are in the source, in order.
  var writtenFunctions: [FunctionIndex] { get }
}

/// Source that has been type-checked, with every name resolved to an index.
///
/// A scenario's own functions are all checked at once. The library's, and an app's, are checked
/// when they are first wanted.
package final class Program {
  typealias Reads = (anywhere: Set<FieldReference>, byEquality: Set<FieldReference>)

  package internal(set) var scenario: Scenario
  package let dialect: Dialect
  @exclusivity(unchecked) package internal(set) var types: [TypeInfo] = []
  @exclusivity(unchecked) package internal(set) var functions: [FunctionInfo] = []
  package internal(set) var environmentKeys: [EnvironmentKeyInfo] = []
  package internal(set) var steps: [CompiledStep] = []
  package internal(set) var warnings: [Diagnostic] = []
  /// For each global or static, the function that gives its value.
  package internal(set) var globals: [FunctionIndex] = []
  /// The constants other than the defaults of the environment, and how to write each.
  package internal(set) var namedGlobals: [(name: Expr, index: Int)] = []
  package internal(set) var root: FunctionIndex = FunctionIndex(0)
  /// The name of the root view, if the scenario leaves it to be worked out.
  package internal(set) var impliedRoot: String?
  var checker: (any DeferredChecker)?
  private var typesByName: [String: TypeInfo] = [:]
  /// The properties that are read outside any `==`, and inside one. Nil until someone asks.
  var reads: Reads?
  /// The same for the steps.
  var stepReads: Set<FieldReference>?

  var comparisons: Comparisons = Comparisons()

  /// Answers that are kept, by the index of the type that they are about.
  var hashesApart: [TypeIndex: Bool] = [:]
  var readsByFunction: [FunctionIndex: Set<FieldReference>] = [:]
  /// Each name that the source calls, once something has asked.
  var calledNames: Set<String>?
  var coordinatorActions: [TypeIndex: [FunctionIndex]] = [:]

  init(unchecked scenario: Scenario, dialect: Dialect) {
    self.scenario = scenario
    self.dialect = dialect
  }

  /// A function, with its body checked.
  package func checked(_ index: FunctionIndex) -> FunctionInfo {
    if functions[index].isPending { checker?.checkOnDemand(index) }
    return functions[index]
  }

  /// What a protocol's requirement, or an overridden method, is for a value of one type.
  package func implementation(of requirement: FunctionIndex, for type: ValueType) -> FunctionIndex?
  {
    checker?.implementation(of: requirement, for: type)
  }

  /// Every function that a call of a requirement may reach.
  package func implementations(of requirement: FunctionIndex) -> [FunctionIndex] {
    guard let owner = functions[requirement].owner else { return [] }
    return types.filter { $0.kind != .protocol && $0.isKind(of: owner) }.compactMap {
      implementation(of: requirement, for: $0.selfType)
    }
  }

  /// A number that two `AnyView(…)`s share exactly when they wrap the same type.
  package func identity(ofErasedView site: Int) -> Int {
    checker?.identity(ofErasedView: site) ?? 0
  }

  package func isSubtype(_ given: ValueType, of wanted: ValueType) -> Bool {
    given == wanted || checker?.isSubtype(given, of: wanted) == true
  }

  package func append(_ step: Step, _ compiled: CompiledStep) {
    stepReads = nil
    scenario.steps.append(step)
    steps.append(compiled)
  }

  package func removeSteps() { (stepReads, scenario.steps, steps) = (nil, [], []) }

  /// How many rows of a lazy container are built.
  package var viewport: Int { scenario.header.viewport ?? dialect.viewport }

  package subscript(field: FieldReference) -> FieldInfo { types[field.type].fields[field.index] }

  package func type(named name: String) -> TypeInfo? {
    // Every written type is known before anything asks, and an app has too many to search.
    if typesByName.isEmpty {
      typesByName = Dictionary(types.filter(\.isWritten).map { ($0.name, $0) }) { first, _ in first
      }
    }
    return typesByName[name]
  }

  /// The stored properties that a path goes through, as far as it can be followed.
  package func fields(along path: [String], from owner: TypeInfo?) -> [FieldInfo] {
    var (current, fields): (TypeInfo?, [FieldInfo]) = (owner, [])
    for name in path {
      guard let field = current?.fields.first(where: { $0.name == name }) else { break }
      fields.append(field)
      current = info(of: field.type.withoutOptionals)
    }
    return fields
  }

  package func fields(along path: [String], from owner: String) -> [FieldInfo] {
    fields(along: path, from: type(named: owner))
  }

  /// One for each helper, computed view property and builder closure that a view's body uses.
  package func bodyComplexity(of view: TypeInfo) -> Int {
    guard let body = view.body else { return 0 }
    var seen: Set<FunctionIndex> = [body]
    var pending = [body]
    var closures = 0
    while let function = pending.popLast() {
      closures += checked(function).builderClosures
      pending += functions[function].helpers.filter { seen.insert($0).inserted }
    }
    return closures + seen.count - 1
  }
}

/// A step that has been checked, and can be taken.
package struct CompiledStep {
  package enum Action {
    case call(function: FunctionIndex)
    case tap(String)
    case tapAt(Int)
  }

  package let action: Action
  package let origin: Origin
}
