import DiffModel

// Reading what is inside a value, and reading through bindings.
extension SourceReader {
  func type(of value: Meaning) -> TypeInfo? {
    switch value {
    case .kept(.record(let record)): program.types[record.type]
    case .kept(.object(let object)): program.types[heap[object].type]
    case .structure(let type, _): type
    case .object(let object): object.type
    default: nil
    }
  }

  func declaration(named name: String, in type: TypeInfo) throws -> Declaration? {
    var found: Declaration?
    for declaration in type.declarations {
      for member in declaration.members where member.name == name {
        guard found == nil else { throw Declined(construct: "an overload") }
        found = member
      }
    }
    return found
  }

  /// The stored properties of a struct, as they are stored.
  func fields(of value: Meaning) -> [Meaning]? {
    switch value {
    case .kept(.record(let record)): record.fields.map(meaning)
    case .structure(_, let fields): fields
    default: nil
    }
  }

  func elements(of value: Meaning) -> [Meaning]? {
    switch value {
    case .kept(.array(let array)): array.elements.map(meaning)
    case .list(let elements): elements
    default: nil
    }
  }

  func read(_ address: Address, _ way: Read.Way = .direct) -> Meaning {
    if way == .throughDefaults || ![.constant, .detached].contains(heap[address].kind) {
      reads.append((address, way))
    }
    return written[address] ?? meaning(heap[address].value)
  }

  func part(_ projection: Projection, of whole: Meaning, _ way: Read.Way = .direct) throws
    -> Meaning
  {
    switch (projection, whole) {
    case (.field(let index), .kept(.record(let record))): return meaning(record.fields[index])
    case (.field(let index), .structure(_, let fields)): return fields[index]
    case (.property(let index), .kept(.object(let object))): return read(object + 1 + index, way)
    case (.property(let index), .object(let object)): return object.properties[index]
    case (.element(let index), _):
      guard let elements = elements(of: whole) else { throw Declined(construct: "a subscript") }
      guard elements.indices.contains(index) else { throw Failed() }
      return elements[index]
    default: throw Declined(construct: "a part of this value")
    }
  }

  func member(_ name: String, of base: Meaning) throws -> Meaning {
    if let link = link(base) {
      return try name == "wrappedValue" ? value(of: link) : project(name, of: link)
    }
    if case .bindable(let object) = base { return try project(name, ofObject: object) }
    if let elements = elements(of: base) {
      switch name {
      case "count": return .int(elements.count)
      case "isEmpty": return .bool(elements.isEmpty)
      case "indices": return .list(elements.indices.map(Meaning.int))
      default: throw Declined(construct: name)
      }
    }
    guard let type = type(of: base), type.isWritten else { throw Declined(construct: name) }
    if let field = type.fields.first(where: { $0.name == name }) {
      return try value(of: field, in: base)
    }
    if case .kept(.object(let object)) = base, name == "objectWillChange" {
      return .publisher(object)
    }
    if name.hasPrefix("$"), let field = type.fields.first(where: { $0.name == name.dropFirst() }) {
      return try projection(of: field, in: base)
    }
    let declaration = try declaration(named: name, in: type)
    if let method = declaration?.function {
      return .function(Function(source: .method(method), captures: ["self": base]))
    }
    guard let property = declaration?.property, let getter = property.getter else {
      if name == "objectWillChange" { return .unspecified }
      throw Declined(construct: name)
    }
    return try result(of: getter, isView: property.type == .someView, in: ["self": base])
  }

  func stored(_ field: FieldInfo, in base: Meaning) throws -> Meaning {
    let index = field.reference.index
    return try part(type(of: base)?.isClass == true ? .property(index) : .field(index), of: base)
  }

  func value(of field: FieldInfo, in base: Meaning) throws -> Meaning {
    let stored = try stored(field, in: base)
    if case .kept(.cell(let address)) = stored { return read(address) }
    return try link(stored).map(value(of:)) ?? stored
  }

  // MARK: Bindings

  /// Nil unless the value is a binding.
  func link(_ value: Meaning) -> ReadBinding? {
    if case .binding(let link) = value { return link }
    guard case .kept(.binding(let binding)) = value else { return nil }
    return ReadBinding(
      root: .cell(binding.location.root), path: binding.location.path,
      snapshot: binding.snapshot.map(meaning))
  }

  /// What is behind the cell of a `Binding(get:set:)`.
  func resolved(_ root: ReadBinding.Root) -> ReadBinding.Root {
    guard case .cell(let address) = root, heap[address].kind == .computed,
      let closures = elements(of: meaning(heap[address].value))
    else { return root }
    return .accessors(get: closures[0], set: closures[1])
  }

  func value(at root: ReadBinding.Root, _ way: Read.Way) throws -> Meaning {
    switch resolved(root) {
    case .cell(let address): read(address, way)
    case .constant(let value): value
    case .accessors(let get, _): try call(get, [])
    case .observed(let name, let holder):
      try member(name, of: link(holder).map(value(of:)) ?? holder)
    }
  }

  /// A body sees what a binding carries, if it carries anything. An action sees live state.
  func value(of link: ReadBinding) throws -> Meaning {
    if let snapshot = link.snapshot, screen == nil { return snapshot }
    return try link.path.reduce(try value(at: link.root, .throughBinding)) {
      try part($1, of: $0, .throughBinding)
    }
  }

  func binding(to root: ReadBinding.Root) throws -> Meaning {
    .binding(ReadBinding(root: root, snapshot: takesSnapshots ? try value(at: root, .direct) : nil))
  }

  func inside(_ link: ReadBinding, _ projection: Projection) throws -> Meaning {
    .binding(
      ReadBinding(
        root: link.root, path: link.path + [projection],
        snapshot: try link.snapshot.map { try part(projection, of: $0) }))
  }

  /// `$field`
  private func projection(of field: FieldInfo, in base: Meaning) throws -> Meaning {
    if case .kept(.object(let object)) = base {
      return .publisher(object + 1 + field.reference.index)
    }
    let stored = try stored(field, in: base)
    if case .kept(.cell(let address)) = stored { return try binding(to: .cell(address)) }
    let heading = try type(of: base).flatMap { try declaration(named: field.name, in: $0) }?.heading
    if field.observesObject || heading?.has("Bindable") == true { return .bindable(stored) }
    if field.wrapper == .published { return .unspecified }
    guard field.wrapper == .binding else { throw Declined(construct: "$\(field.name)") }
    return stored
  }

  private func project(_ name: String, ofObject object: Meaning) throws -> Meaning {
    guard case .kept(.object(let header)) = object,
      let field = type(of: object)?.fields.first(where: { $0.name == name })
    else { throw Declined(construct: name) }
    return try binding(
      to: field.observers == nil
        ? .cell(header + 1 + field.reference.index) : .observed(name, of: object))
  }

  private func project(_ name: String, of link: ReadBinding) throws -> Meaning {
    // Only the type of what it holds is wanted, so looking at that is no read.
    let count = reads.count
    let whole: Meaning
    do { whole = try value(of: link) } catch is Failed {
      throw Declined(construct: "a binding to an element that has gone", isExpected: true)
    }
    reads.removeLast(reads.count - count)
    guard let type = type(of: whole), let field = type.fields.first(where: { $0.name == name })
    else { throw Declined(construct: name) }
    guard field.observers == nil else {
      return try binding(to: .observed(name, of: .binding(link)))
    }
    let index = field.reference.index
    return try inside(link, type.isClass ? .property(index) : .field(index))
  }
}
