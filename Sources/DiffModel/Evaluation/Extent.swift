/// How large a value is, in structs and closures. A part that is shared counts each time.
///
/// Values that double would use gigabytes within the limit on operations, and freeing one that is
/// very deep would overflow the stack.
struct Extent {
  private(set) var size: Int32 = 0
  private(set) var depth: Int32 = 0

  init(of values: [Value]) {
    for value in values { include(value) }
  }

  /// The extent of a struct or a closure that holds these values.
  var wrapped: Extent {
    var extent = self
    (extent.size, extent.depth) = (size + 1, depth + 1)
    return extent
  }

  private mutating func include(_ value: Value) {
    switch value {
    case .record(let record): include(record.extent)
    case .closure(let closure): include(closure.extent)
    case .array(let array): include(array.extent)
    case .present(let wrapped): include(wrapped)
    default: break
    }
  }

  private mutating func include(_ part: Extent) {
    (size, depth) = (min(size + part.size, 1 << 29), max(depth, part.depth))
  }
}

extension Interpreter {
  /// The value itself, unless it is past ``Limits/valueDepth`` or ``Limits/parts``.
  func bounded(_ value: Value) throws -> Value {
    let extent: Extent
    switch value {
    case .record(let record): extent = record.extent
    case .closure(let closure): extent = closure.extent
    default: return value
    }
    if extent.depth > Limits.valueDepth {
      throw exhausted("a value is nested more than \(Limits.valueDepth) levels deep")
    }
    // A value that took little work is mostly shared parts, which cost no memory.
    if extent.size > Limits.parts, work > extent.size {
      throw exhausted("a value has more than the limit of \(Limits.parts) parts")
    }
    return value
  }

  /// Pays for putting one part of a body's output in its place.
  func place(in body: BodyEvaluation, of view: TypeInfo) throws {
    try spend(1, at: view.origin)
    try countPart(&body.partsPlaced, at: view.origin)
  }

  /// Counts one view, modifier or container that a body makes or places.
  func countPart(_ count: inout Int, at origin: Origin) throws {
    count += 1
    guard count > 2 * Limits.parts else { return }
    throw exhausted("a body has more than the limit of \(2 * Limits.parts) parts", at: origin)
  }

  func exhausted(_ message: String, at origin: Origin? = nil) -> Exhausted {
    Exhausted(diagnostic: Diagnostic(message, at: origin ?? callOrigin))
  }
}
