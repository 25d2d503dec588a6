import DiffModel

/// A second evaluator, which works from the syntax and shares no code with the interpreter.
///
/// The engine and the oracle both take their keys, captures, reads and writes from the interpreter,
/// so neither can see a mistake in it. This reads one body or one transaction again, on a copy of
/// the heap. It knows the Swift that the generator writes, and declines anything else.
final class SourceReader {
  /// The source has something that this reader does not know.
  struct Declined: Error {
    let construct: String
    /// Whether the generator is known to write it. Anything else that is declined there is a bug.
    var isExpected: Bool = false
  }

  /// The source fails when it is run, as by an index that is out of range.
  struct Failed: Error {}

  typealias Scope = [String: Meaning]

  let program: Program
  let heap: Heap
  let profile: Profile
  let defaults: [String: Address]
  private let representables: Representables
  /// What a step can name and tap. Nil while a body is being read.
  var screen: RenderedView?

  /// The cells that have been written, over those of the heap.
  var written: [Address: Meaning] = [:]
  var reads: [(address: Address, way: Read.Way)] = []
  var writes: [ExpectedWrite] = []
  var printed: [Meaning] = []
  var tasks: [Meaning] = []
  var stack: StackKind = .other

  init(_ simulation: Simulation, at heap: Heap, screen: RenderedView? = nil) {
    program = simulation.program
    self.heap = heap
    profile = simulation.profile
    defaults = simulation.interpreter.defaults.cellsByKey
    representables = simulation.interpreter.representables
    self.screen = screen
  }

  var takesSnapshots: Bool { profile.bindings == .snapshot }

  func meaning(_ value: Value) -> Meaning { Meaning(value, in: program) }

  func evaluate(_ expr: Expr, in scope: Scope) throws -> Meaning {
    switch expr.kind {
    case .int(let number): return .int(number)
    case .double(let number): return .double(number)
    case .bool(let flag): return .bool(flag)
    case .nilLiteral: return .nothing
    case .string(let parts): return try interpolate(parts, in: scope)
    case .array(let elements): return .list(try elements.map { try evaluate($0, in: scope) })
    case .name(let name): return try lookUp(name, in: scope)
    case .implicitMember(let name) where program.types.contains { $0.cases.contains(name) }:
      return .enumCase(name)
    case .member(let base, let name):
      if base.identifier == "Double", name == "nan" { return .double(.nan) }
      // The accessors of a `$` path hold the binding that it starts from under a plain name.
      if name == "wrappedValue", let link = base.identifier.flatMap({ scope[$0] }).flatMap(link) {
        return try value(of: link)
      }
      if typeNamed(by: base)?.cases.contains(name) == true { return .enumCase(name) }
      if name == "coordinator", let coordinator = try coordinator(of: base, in: scope) {
        return coordinator
      }
      return try member(name, of: try evaluate(base, in: scope))
    case .element(let base, let index):
      let position = try integer(index, in: scope)
      if let type = typeNamed(by: base) { return try instance(of: type, at: position) }
      let whole = try evaluate(base, in: scope)
      return try link(whole).map { try inside($0, .element(position)) }
        ?? part(.element(position), of: whole)
    case .forced(let base), .chained(let base):
      let value = try evaluate(base, in: scope)
      guard value.isNothing else { return value.unwrapped }
      if case .chained = expr.kind { throw Declined(construct: "a chain that ends early") }
      throw Failed()
    case .prefix("!", let operand): return .bool(try !test(operand, in: scope))
    case .prefix("-", let operand):
      guard case .double(let number) = operand.kind else { throw Declined(construct: "-") }
      return .double(-number)
    case .binary(let symbol, let lhs, let rhs): return try apply(symbol, lhs, rhs, in: scope)
    case .ternary(let condition, let yes, let no):
      return try evaluate(try test(condition, in: scope) ? yes : no, in: scope)
    case .closure(let closure): return .function(try function(closure, in: scope))
    case .call(let callee, let arguments): return try call(callee, arguments, in: scope)
    default: throw Declined(construct: Printer.print(expr))
    }
  }

  func test(_ expr: Expr, in scope: Scope) throws -> Bool {
    guard case .bool(let flag) = try evaluate(expr, in: scope) else { throw unknown(expr) }
    return flag
  }

  func integer(_ expr: Expr, in scope: Scope) throws -> Int {
    guard case .int(let number) = try evaluate(expr, in: scope) else { throw unknown(expr) }
    return number
  }

  func unknown(_ expr: Expr) -> Declined { Declined(construct: Printer.print(expr)) }

  func typeNamed(by expr: Expr) -> TypeInfo? { expr.identifier.flatMap(program.type(named:)) }

  // MARK: Names

  private func lookUp(_ name: String, in scope: Scope) throws -> Meaning {
    // The `item` of `$item` is the only local that holds a binding and is not called one.
    if let local = scope[name] {
      return try name.hasPrefix("$") ? local : link(local).map(value(of:)) ?? local
    }
    if let type = program.type(named: name) { return try instance(of: type, at: nil) }
    guard let this = scope["self"] else { throw Declined(construct: name) }
    return try member(name, of: this)
  }

  /// The live view that a step names.
  private func instance(of type: TypeInfo, at position: Int?) throws -> Meaning {
    .kept(.record(try liveView(of: type, at: position).installed))
  }

  private func liveView(of type: TypeInfo, at position: Int?) throws -> RenderedView {
    guard let screen, type.isView else { throw Declined(construct: type.name) }
    let live = screen.allViews.filter { $0.type == type.index }
    guard live.indices.contains(position ?? 0), position != nil || live.count == 1 else {
      throw Failed()
    }
    return live[position ?? 0]
  }

  /// Nil unless a step has named a live representable. It goes by the name, since one value may be placed twice.
  private func coordinator(of view: Expr, in scope: Scope) throws -> Meaning? {
    var (name, position): (Expr, Expr?) = (view, nil)
    if case .element(let base, let index) = view.kind { (name, position) = (base, index) }
    guard let type = typeNamed(by: name), type.isView else { return nil }
    let live = try liveView(of: type, at: try position.map { try integer($0, in: scope) })
    return representables.coordinator(of: program.types[live.type], state: live.state).map(meaning)
  }

  // MARK: Operators and text

  private func apply(_ symbol: Operator, _ lhs: Expr, _ rhs: Expr, in scope: Scope) throws
    -> Meaning
  {
    switch symbol {
    case .and: return .bool(try test(lhs, in: scope) && test(rhs, in: scope))
    case .or: return .bool(try test(lhs, in: scope) || test(rhs, in: scope))
    case .equal, .notEqual:
      let isEqual = try areEqual(try evaluate(lhs, in: scope), try evaluate(rhs, in: scope))
      return .bool(isEqual == (symbol == .equal))
    case .identical:
      return .bool(areOneObject(try evaluate(lhs, in: scope), try evaluate(rhs, in: scope)))
    case .coalesce:
      let value = try evaluate(lhs, in: scope)
      guard value.isNothing else { return value.unwrapped }
      if case .int = rhs.kind, program.hasProperty(where: { $0 == .optional(.double) }) {
        throw Declined(construct: "a whole number that may be a Double")
      }
      return try evaluate(rhs, in: scope)
    default: return try apply(symbol, try integer(lhs, in: scope), try integer(rhs, in: scope))
    }
  }

  func apply(_ symbol: Operator, _ a: Int, _ b: Int) throws -> Meaning {
    switch symbol {
    case .greater: return .bool(a > b)
    case .less: return .bool(a < b)
    case .add where !a.addingReportingOverflow(b).overflow: return .int(a + b)
    case .divide where b > 0: return .int(a / b)
    case .remainder where b > 0: return .int(a % b)
    case .halfOpenRange where a <= b && b.magnitude < 1_000 && a >= 0:
      return .list((a..<b).map(Meaning.int))
    default: throw Declined(construct: symbol.rawValue)
    }
  }

  private func interpolate(_ parts: [StringPart], in scope: Scope) throws -> Meaning {
    var (text, isKnown) = ("", true)
    for part in parts {
      switch part {
      case .text(let literal): text += literal
      case .formatted: throw Declined(construct: "a format")
      case .value(let expr):
        // With no types, it cannot tell whether a whole number in one arm stands for a `Double`.
        if case .ternary = expr.kind { throw unknown(expr) }
        if case .text(let shown) = try spell(try evaluate(expr, in: scope)) {
          text += shown
        } else {
          isKnown = false
        }
      }
    }
    return isKnown ? .text(text) : .unspecified
  }

  func spell(_ value: Meaning) throws -> Meaning {
    switch value {
    case .int(let number): .text(String(number))
    case .double(let number): .text(String(number))
    case .bool(let flag): .text(String(flag))
    case .text(let text), .enumCase(let text): .text(text)
    case .fresh, .unspecified, .kept(.uuid), .kept(.date): .unspecified
    default: throw Declined(construct: "a whole value in a string")
    }
  }
}
