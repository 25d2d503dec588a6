/// Tells whether two values are the same through and through, whatever any `==` would say.
///
/// Objects and cells must be the very same; arrays and closures need only hold the same.
package struct Sameness {
  private struct Visit: Hashable {
    let first: Int
    let second: Int
  }

  private let interpreter: Interpreter
  private let ignoresUnused: Bool
  private let firstNewCell: Address
  private var depth: Int = 0
  private var visits: Int = 0
  private var assumed: Set<Visit> = []

  /// - Parameters:
  ///   - ignoringUnused: Whether to pass over properties that nothing in the program reads.
  ///   - firstNewCell: Objects from here on count as the same if their contents are.
  package init(
    in interpreter: Interpreter, ignoringUnused: Bool = false, firstNewCell: Address = .max
  ) {
    self.interpreter = interpreter
    ignoresUnused = ignoringUnused
    self.firstNewCell = firstNewCell
  }

  package mutating func holds(_ first: [Value], _ second: [Value]) -> Bool {
    first.count == second.count && first.indices.allSatisfy { holds(first[$0], second[$0]) }
  }

  package mutating func holds(_ first: Value, _ second: Value) -> Bool {
    switch (first, second) {
    case (.void, .void), (.absent, .absent): true
    case (.int(let a), .int(let b)): a == b
    case (.bool(let a), .bool(let b)): a == b
    case (.double(let a), .double(let b)), (.date(let a), .date(let b)):
      a.bitPattern == b.bitPattern
    case (.string(let a), .string(let b)): a == b
    case (.uuid(let a), .uuid(let b)): a == b
    case (.enumeration(let s, let a), .enumeration(let t, let b)): s == t && a == b
    case (.range(let a, let b, _), .range(let c, let d, _)): a == c && b == d
    case (.present(let a), .present(let b)): holds(a, b)
    case (.cell(let a), .cell(let b)): a == b || (a >= firstNewCell && b >= firstNewCell)
    case (.object(let a), .object(let b)): a == b || holds(newObject: a, b)
    case (.array(let a), .array(let b)): inside(a, b) { $0.holds(a.elements, b.elements) }
    case (.record(let a), .record(let b)): a.type == b.type && inside(a, b) { $0.holds(a, b) }
    case (.closure(let a), .closure(let b)): holds(a, b)
    case (.binding(let a), .binding(let b)):
      // Nothing can tell where a constant is kept, if it carries its value.
      (shareLocation(a, b)
        || (ignoresUnused && a.snapshot != nil && [a, b].allSatisfy(interpreter.isConstant)))
        && holds(a.snapshot ?? .void, b.snapshot ?? .void)
    case (.content(let a), .content(let b)): holds(a, b)
    case (.term(let a), .term(let b)):
      a.name == b.name && a.arguments?.map(\.label) == b.arguments?.map(\.label)
        && inside(a, b) {
          $0.holds(a.base ?? .void, b.base ?? .void)
            && $0.holds(a.arguments?.map(\.value) ?? [], b.arguments?.map(\.value) ?? [])
        }
    default: false
    }
  }

  package mutating func holds(_ a: Closure?, _ b: Closure?) -> Bool {
    guard let a, let b else { return a === b }
    return a.function == b.function && inside(a, b) { $0.holds(a.captures, b.captures) }
  }

  /// A binding that is computed has no place of its own, so it goes by its closures.
  package mutating func shareLocation(_ a: BindingValue, _ b: BindingValue) -> Bool {
    if a.location == b.location { return true }
    guard a.location.path == b.location.path, let first = interpreter.accessors(of: a),
      let second = interpreter.accessors(of: b)
    else { return false }
    return holds(first.get, second.get) && holds(first.set, second.set)
  }

  private mutating func holds(_ a: Record, _ b: Record) -> Bool {
    let fields = interpreter.program.types[a.type].fields
    return fields.indices.allSatisfy { index in
      // A view observes its object whether or not it reads it.
      holds(a.fields[index], b.fields[index])
        || (ignoresUnused && !fields[index].observesObject
          && !interpreter.program.isUsed(fields[index]))
    }
  }

  private mutating func holds(newObject a: Address, _ b: Address) -> Bool {
    guard a >= firstNewCell, b >= firstNewCell, interpreter.heap[a].type == interpreter.heap[b].type
    else { return false }
    guard assumed.insert(Visit(first: -a.number, second: -b.number)).inserted else { return true }
    return interpreter.program.types[interpreter.heap[a].type].fields.indices.allSatisfy {
      holds(
        interpreter.heap[Heap.address(ofProperty: $0, in: a)].value,
        interpreter.heap[Heap.address(ofProperty: $0, in: b)].value)
    }
  }

  private mutating func holds(_ first: Content, _ second: Content) -> Bool {
    switch (first, second) {
    case (.primitive(let a), .primitive(let b)): a.drawsTheSame(as: b) && holds(a.action, b.action)
    case (.child(let a), .child(let b)): holds(.record(a.value), .record(b.value))
    case (.group(let a), .group(let b)): holds(a.map(Value.content), b.map(Value.content))
    case (.keyed(let j, let a), .keyed(let k, let b)): j == k && holds(a, b)
    case (.erased(let a), .erased(let b)):
      a.type == b.type && inside(a, b) { $0.holds(a.content, b.content) }
    case (.rows(let a), .rows(let b)):
      a.count == b.count
        && zip(a, b).allSatisfy { $0.key == $1.key && holds($0.content, $1.content) }
    case (.styled(let m, let a), .styled(let n, let b)):
      m.name == n.name && m.detail == n.detail && holds(m.action, n.action) && holds(a, b)
    case (.environment(let j, let v, let a), .environment(let k, let w, let b)):
      j == k && holds(v, w) && holds(a, b)
    case (.effect(let e, let a), .effect(let f, let b)):
      e.kind == f.kind && holds(e.value ?? .void, f.value ?? .void) && holds(e.action, f.action)
        && holds(a, b)
    case (.deferredRows(let a), .deferredRows(let b)):
      a.keys == b.keys && holds([a.data, a.row], [b.data, b.row])
    default: false
    }
  }

  /// Values share parts, so past a few dozen it pays to remember which pairs were found the same.
  private mutating func inside(_ a: AnyObject, _ b: AnyObject, _ compare: (inout Sameness) -> Bool)
    -> Bool
  {
    if a === b { return true }
    visits += 1
    let visit = Visit(
      first: Int(bitPattern: ObjectIdentifier(a)), second: Int(bitPattern: ObjectIdentifier(b)))
    if visits > 64, assumed.contains(visit) { return true }
    guard depth < 20 * Limits.depth else { return false }
    depth += 1
    defer { depth -= 1 }
    guard compare(&self) else { return false }
    if visits > 64 { assumed.insert(visit) }
    return true
  }
}

extension Interpreter {
  package func areSame(_ first: Value, _ second: Value, ignoringUnused: Bool = false) -> Bool {
    var sameness = Sameness(in: self, ignoringUnused: ignoringUnused)
    return sameness.holds(first, second)
  }
}
