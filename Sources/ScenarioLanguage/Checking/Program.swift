/// A scenario that has been type-checked, with every name resolved to an index.
package final class Program {
  package internal(set) var scenario: Scenario
  package internal(set) var types: [TypeInfo] = []
  package internal(set) var functions: [FunctionInfo] = []
  package internal(set) var environmentKeys: [EnvironmentKeyInfo] = []
  package internal(set) var steps: [CompiledStep] = []
  package internal(set) var warnings: [Diagnostic] = []
  /// For each global or static constant, the function that gives its value.
  package internal(set) var globals: [Int] = []
  /// The globals other than the defaults of the environment, and how to write each.
  package internal(set) var namedGlobals: [(name: Expr, index: Int)] = []
  package internal(set) var root: Int = 0
  /// The name of the root view, if the scenario leaves it to be worked out.
  package internal(set) var impliedRoot: String?
  /// For each `AnyView(…)` in the source, the type that it wraps.
  package internal(set) var erasedTypes: [Int] = []

  init(unchecked scenario: Scenario) {
    self.scenario = scenario
  }

  /// - Throws: ``Diagnostic``
  package convenience init(_ scenario: Scenario) throws {
    self.init(unchecked: scenario)
    try withDeepStack { _ = try Checker(self) }
  }

  /// - Throws: ``ScenarioError``
  package convenience init(reading file: SourceFile) throws {
    do {
      let (scenario, warnings) = try withDeepStack { try Parser.parse(file) }
      try self.init(scenario)
      self.warnings = (warnings + self.warnings).sorted { $0.origin.line < $1.origin.line }
    } catch let diagnostic as Diagnostic {
      throw ScenarioError(diagnostic, in: file)
    }
  }

  /// Declarations with no root view, which can be looked at but not run.
  package convenience init(library declarations: [Declaration]) throws {
    self.init(unchecked: Scenario(declarations: declarations))
    _ = try Checker(library: self)
  }

  package func append(_ step: Step, _ compiled: CompiledStep) {
    scenario.steps.append(step)
    steps.append(compiled)
  }

  package var viewport: Int { scenario.header.viewport ?? 20 }

  package func type(named name: String) -> TypeInfo? { types.first { $0.name == name } }

  /// The stored properties that a path goes through, as far as it can be followed.
  package func fields(along path: [String], from owner: String) -> [FieldInfo] {
    var (current, fields): (TypeInfo?, [FieldInfo]) = (type(named: owner), [])
    for name in path {
      guard let field = current?.fields.first(where: { $0.name == name }) else { break }
      fields.append(field)
      current = info(of: field.type.withoutOptionals)
    }
    return fields
  }

  package func info(of type: ValueType) -> TypeInfo? {
    if case .declared(let index) = type { types[index] } else { nil }
  }

  package func isEquatable(_ type: ValueType) -> Bool {
    switch type {
    case .declared(let index): types[index].isEquatable
    case .optional(let inner), .array(let inner): isEquatable(inner)
    case .view(let shape): shape == ViewShapes.text
    case .void, .function, .binding, .bindable, .hasher: false
    default: true
    }
  }

  func isHashable(_ type: ValueType) -> Bool {
    switch type {
    case .declared(let index): types[index].isHashable
    case .optional(let inner), .array(let inner): isHashable(inner)
    case .view: false
    default: isEquatable(type)
    }
  }

  package func isPlainData(_ type: ValueType) -> Bool {
    switch type {
    case .void, .int, .bool, .double, .uuid, .date, .range: true
    case .declared(let index): types[index].isPlainData
    case .optional(let wrapped): isPlainData(wrapped)
    default: false
    }
  }

  package func syntax(of type: ValueType) -> TypeSyntax {
    switch type {
    case .void: .named("Void")
    case .int: .named("Int")
    case .bool: .named("Bool")
    case .double: .named("Double")
    case .string: .named("String")
    case .uuid: .named("UUID")
    case .date: .named("Date")
    case .hasher: .named("Hasher")
    case .declared(let index): .named(types[index].name)
    case .optional(let wrapped): .optional(syntax(of: wrapped))
    case .array(let element): .array(syntax(of: element))
    case .range(let isClosed): .generic(isClosed ? "ClosedRange" : "Range", .named("Int"))
    case .function(let inputs, let output): .function(inputs.map(syntax), syntax(of: output))
    case .binding(let value): .generic("Binding", syntax(of: value))
    case .bindable(let object): .generic("ObservedObject", syntax(of: object))
    case .view(ViewShapes.text): .named("Text")
    case .view(ViewShapes.anyView): .named("AnyView")
    case .view: .someView
    case .opaque(let name): .named(String(name.prefix { $0 != "." }))
    }
  }

  package func name(of type: ValueType) -> String { Printer.print(syntax(of: type)) }

  /// One for each helper, computed view property and builder closure that a view's body uses.
  package func bodyComplexity(of view: TypeInfo) -> Int {
    guard let body = view.body else { return 0 }
    var seen: Set<Int> = [body]
    var pending = [body]
    var closures = 0
    while let function = pending.popLast() {
      closures += functions[function].builderClosures
      pending += functions[function].helpers.filter { seen.insert($0).inserted }
    }
    return closures + seen.count - 1
  }
}

package struct CompiledStep {
  package enum Action {
    case call(function: Int)
    case tap(String)
  }

  package let action: Action
  package let origin: Origin
}
