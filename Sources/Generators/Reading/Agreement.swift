import DiffModel

/// Tells whether the run made what a ``SourceReader`` says that it should have.
struct Agreement {
  let reader: SourceReader
  /// The heap after the run made it.
  let heap: Heap
  /// The objects from here on are new.
  let firstNewCell: Address
  /// The pieces of the body itself, each beside the one that was made for it.
  private(set) var pairs: [(expected: Piece, made: Piece)] = []
  private var open: Set<ObjectIdentifier> = []

  init(_ reader: SourceReader, heap: Heap, firstNewCell: Address) {
    self.reader = reader
    self.heap = heap
    self.firstNewCell = firstNewCell
  }

  mutating func holds(_ expected: [Piece], _ made: [Piece]) throws -> Bool {
    func ordered(_ pieces: [Piece]) -> [Piece] {
      pieces.filter(\.isEffect) + pieces.filter { !$0.isEffect }
    }
    let matched = Array(zip(ordered(expected), ordered(made)))
    defer { pairs = matched }
    return try expected.count == made.count && matched.allSatisfy { try holds($0, $1) }
  }

  private mutating func holds(_ expected: Piece, _ made: Piece) throws -> Bool {
    switch (expected.kind, made.kind) {
    case (.effect(let kind, let a), .effect(let other, let b)):
      return try kind == other && holds(a, b)
    case (.primitive(let a, let text), .primitive(let b, let other)):
      guard try holds(a, b), try holds(text, other) else { return false }
    case (
      .child(let a, let isUnderEquatable, let stack), .child(let b, let wasAsked, let otherStack)
    ):
      guard isUnderEquatable == wasAsked, stack == otherStack, try holds(a, b) else { return false }
    case (.constantRows(let a, _, let stack), .constantRows(let b, _, let otherStack)):
      guard stack == otherStack, try holds(a, b) else { return false }
    case (.deferredRows(let a, let stack, _), .deferredRows(let b, let otherStack, _)):
      guard a == b, stack == otherStack else { return false }
    default: return false
    }
    return try expected.modifiers.elementsEqual(made.modifiers) { try holds($0, $1) }
      && expected.environment.elementsEqual(made.environment) {
        try $0.name == $1.name && holds($0.value, $1.value)
      }
  }

  private mutating func holds(_ expected: Piece.Call, _ made: Piece.Call) throws -> Bool {
    try expected.name == made.name && holds(expected.arguments, made.arguments)
      && holds(expected.action, made.action)
  }

  mutating func holds(_ expected: [Meaning], _ made: [Meaning]) throws -> Bool {
    try expected.elementsEqual(made) { try holds($0, $1) }
  }

  mutating func holds(_ expected: Meaning, _ made: Meaning) throws -> Bool {
    switch (expected.unwrapped, made.unwrapped) {
    case (.unspecified, _), (.nothing, .nothing), (.fresh, .kept(.uuid)), (.fresh, .kept(.date)):
      return true
    case (.int(let a), .int(let b)): return a == b
    case (.publisher(let a), .publisher(let b)): return a == b
    case (.drawn(let range), .int(let number)): return range.contains(number)
    case (.int(let a), .double(let b)): return Double(a) == b
    case (.double(let a), .double(let b)): return a.bitPattern == b.bitPattern
    case (.bool(let a), .bool(let b)): return a == b
    case (.text(let a), .text(let b)), (.enumCase(let a), .enumCase(let b)): return a == b
    case (.kept(let a), .kept(let b)): return Self.isPassedOn(a, as: b)
    case (.list(let elements), .kept(.array(let array))):
      return try holds(elements, array.elements.map(reader.meaning))
    case (.structure(let type, let fields), .kept(.record(let record))):
      return try record.type == type?.index ?? record.type
        && holds(fields, record.fields.map(reader.meaning))
    case (.object(let object), .kept(.object(let address))): return try holds(object, at: address)
    case (.function(let function), .kept(.closure)): return try holds(function, made)
    case (.binding(let link), .kept(.binding(let binding))): return try holds(link, binding)
    case (.bindable(let object), _): return try holds(object, made)
    case (_, .kept(.content(let content))):
      return try holds(reader.pieces(of: expected), reader.pieces(of: content))
    default: return false
    }
  }

  static func isPassedOn(_ first: Value, as second: Value) -> Bool {
    switch (first, second) {
    case (.uuid(let a), .uuid(let b)): a == b
    case (.date(let a), .date(let b)): a == b
    case (.object(let a), .object(let b)), (.cell(let a), .cell(let b)): a == b
    case (.array(let a), .array(let b)): a === b
    case (.record(let a), .record(let b)): a === b
    case (.closure(let a), .closure(let b)): a === b
    case (.binding(let a), .binding(let b)): a === b
    case (.term(let a), .term(let b)): a === b
    // These have no identity to go by.
    case (.content, .content), (.range, .range): true
    default: false
    }
  }

  private mutating func holds(_ object: NewObject, at address: Address) throws -> Bool {
    guard address >= firstNewCell, heap[address].type == object.type?.index else {
      return false
    }
    guard open.insert(ObjectIdentifier(object)).inserted else { return true }
    defer { open.remove(ObjectIdentifier(object)) }
    return try holds(
      object.properties,
      object.properties.indices.map { reader.meaning(heap[address + 1 + $0].value) })
  }

  private mutating func holds(_ expected: Function, _ closure: Meaning) throws -> Bool {
    guard let made = try reader.function(closure) else { return false }
    switch (expected.source, made.source) {
    case (.closure(let a), .closure(let b)) where a == b: break
    case (.method(let a), .method(let b)) where a == b: break
    default: return false
    }
    return try expected.captures.count == made.captures.count
      && expected.captures.sorted { $0.key < $1.key }.allSatisfy { name, value in
        try made.captures[name].map { try holds(value, $0) } ?? false
      }
  }

  private mutating func holds(_ link: ReadBinding, _ binding: BindingValue) throws -> Bool {
    guard link.path == binding.location.path, (link.snapshot == nil) == (binding.snapshot == nil),
      try holds(link.snapshot ?? .nothing, reader.meaning(binding.snapshot ?? .void))
    else { return false }
    let cell = heap[binding.location.root]
    let closures = reader.elements(of: reader.meaning(cell.value)) ?? []
    switch link.root {
    case .cell(let address): return address == binding.location.root
    case .constant(let value):
      return try cell.kind == .detached && holds(value, reader.meaning(cell.value))
    case .accessors(let get, let set):
      return try cell.kind == .computed && holds([get, set, .bool(false)], closures)
    case .observed:
      return try cell.kind == .computed
        && holds([.unspecified, .unspecified, .bool(true)], closures)
    }
  }
}
