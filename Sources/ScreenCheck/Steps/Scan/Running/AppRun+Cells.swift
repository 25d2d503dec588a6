import DiffModel

// The state that a screen depends on, and the steps that change it with no code of the app's.
extension AppRun {
  struct Cell {
    let name: AppStep.CellName
    let address: Address
    let field: FieldInfo
  }

  /// The types of the views that are on the screen and that the app wrote.
  var viewTypes: [TypeInfo] {
    simulation.screen.allViews.map(\.type).uniqued.map { program.types[$0] }.filter(\.isWritten)
  }

  /// What the effects that run only at first look at. A change to any of it may leave their work behind.
  var readByFirstEffects: Set<FieldReference> {
    let all: [Effect] = simulation.screen.allViews.flatMap(\.effects).map(\.effect)
    let kinds: [EffectKind] = [.appear, .change(isInitial: true)]
    let effects = all.filter { $0.kind == .task ? $0.value == nil : kinds.contains($0.kind) }
    return Set(effects.compactMap(\.action?.function).uniqued.flatMap(program.reads))
  }

  /// The cells that bodies have read, in screen order, and then those that such effects read, of the
  /// objects that the views hold and of those that they hold in turn.
  func findCells() -> [Cell] {
    let readByEffects = isForCost ? [] : readByFirstEffects
    let near = readByEffects.isEmpty ? [] : heldObjects
    let ofObjects = (near + near.flatMap(objects(heldBy:))).flatMap { object in
      program.types[interpreter.heap[object].type].fields.enumerated()
        .filter { readByEffects.contains($1.reference) }.map {
          Heap.address(ofProperty: $0.offset, in: object)
        }
    }
    var counts: [FieldReference: Int] = [:]
    return (readAddresses + ofObjects + unreadButObserved).uniqued.compactMap { address in
      let cell = interpreter.heap[address]
      guard [.state, .published, .observable, .untracked].contains(cell.kind) else { return nil }
      let field = interpreter.field(of: cell)
      defer { counts[field.reference, default: 0] += 1 }
      let name = AppStep.CellName(
        position: field.origin.position, name: field.name, occurrence: counts[field.reference] ?? 0)
      return Cell(name: name, address: address, field: field)
    }
  }

  /// Those of ``cells`` that no child's own search will vary. A child that is given views or closures
  /// counts as a part of the root, since it runs the root's code.
  var ownCells: [Cell] {
    var addresses: Set<Address> = []
    func visit(_ view: RenderedView) {
      addresses.formUnion(view.reads.lazy.map(\.address))
      for case let child? in view.children {
        let type = program.types[child.type]
        if type === parent.view || type.showsGivenContent { visit(child) }
      }
    }
    visit(simulation.screen)
    let readByEffects = readByFirstEffects
    return cells.filter {
      addresses.contains($0.address) || readByEffects.contains($0.field.reference)
    }
  }

  /// A write to any published property runs the object's observers. It leaves nothing stale, but has a cost.
  private var unreadButObserved: [Address] {
    guard isForCost else { return [] }
    return heldObjects.flatMap { object in
      program.types[interpreter.heap[object].type].fields.enumerated()
        .filter { $1.wrapper == .published }.map { Heap.address(ofProperty: $0.offset, in: object) }
    }
  }

  private var readAddresses: [Address] {
    simulation.screen.allViews.flatMap(\.reads).map(\.address)
  }

  private var heldObjects: [Address] {
    simulation.screen.allViews.flatMap(\.installed.fields).compactMap(object).uniqued
  }

  /// The objects that the screen's views hold or have read, and those that they hold in turn.
  var objects: [Address] {
    let read = readAddresses.filter { address in
      [.published, .observable, .untracked].contains(interpreter.heap[address].kind)
        && program.types[interpreter.heap[address].type].isClass
    }.map(interpreter.heap.object)
    let near = (heldObjects + read).uniqued.filter { interpreter.heap[$0].kind == .header }
    return (near + near.flatMap(objects(heldBy:))).uniqued
  }

  /// The objects that the screen's own state holds, as against those that it is given.
  var ownedObjects: Set<Address> {
    let held = simulation.screen.allViews.dropFirst().flatMap { view in
      program.types[view.type].stateFields.map { view.installed.fields[$0] }
    }
    let near = held.compactMap(object)
    return Set(near + near.flatMap(objects(heldBy:))).filter {
      program.sharedInstance(of: program.types[interpreter.heap[$0].type]) == nil
    }
  }

  /// Whether a cell is the screen's state, or is in one of ``ownedObjects``.
  func owns(_ address: Address) -> Bool {
    interpreter.heap[address].kind == .state
      || ownedObjects.contains(interpreter.heap.object(holding: address))
  }

  /// Whether a body has read another value from a cell than the one that is there now.
  func hasMissedChange(to address: Address) -> Bool {
    simulation.screen.allViews.flatMap(\.reads).contains {
      $0.address == address && !interpreter.areSame($0.value, interpreter.heap[address].value)
    }
  }

  private func object(in stored: Value) -> Address? {
    var value = stored
    if case .cell(let address) = stored { value = interpreter.heap[address].value }
    return if case .object(let object)? = value.unwrapped { object } else { nil }
  }

  private func objects(heldBy holder: Address) -> [Address] {
    program.types[interpreter.heap[holder].type].fields.indices.compactMap {
      object(in: interpreter.property($0, of: .object(holder)))
    }
  }

  // MARK: Steps

  func write(_ edit: Edit, to name: AppStep.CellName) throws -> String {
    guard let cell = cells.first(where: { $0.name == name }) else { throw NotPossible() }
    let owner = program.types[cell.field.reference.type]
    let old = interpreter.heap[cell.address].value
    let edited = try editor.apply(edit, to: old, of: cell.field.type, named: name.name)
    newValue = edited.part
    try perform {
      try interpreter.store(
        edited.whole, at: Location(root: cell.address), isInPlace: edit.isInPlace,
        at: cell.field.origin)
    }
    let isSetting =
      owner === parent.type && edit.member.map(Frameworks.systemSettings.keys.contains) == true
    let whole =
      isSetting
      ? "" : owner === parent.type ? parent.view.name : "\(owner.name).\(cell.field.writtenName)"
    return "\(wording(of: edit.path, in: whole)) becomes \(wording(of: edited.part))"
  }

  /// - Returns: What is supposed, as a report words it.
  func suppose(_ supposition: AppStep.Supposition) throws -> String {
    switch supposition {
    case .gate(let site, let passes):
      try perform { recorder.supposedGates[site] = passes }
      return "the code at \(name(of: site)) can go the other way"
    case .stored(let cellName, let edit, let site):
      guard let cell = cells.first(where: { $0.name == cellName }) else { throw NotPossible() }
      let old = interpreter.heap[cell.address].value
      let edited = try editor.apply(edit, to: old, of: cell.field.type, named: cellName.name)
      try perform { recorder.supposedStore = (cell.address, site, edited.whole) }
      return
        "what \(name(of: site)) stores next in '\(cell.field.writtenName)' \(wording(of: edit, giving: edited.part))"
    }
  }

  /// Puts back what the latest step wrote.
  func undo() throws { try undo(simulation.update.writes) }

  func undo(_ all: [Write]) throws {
    let writes = all.filter { interpreter.heap[$0.address].kind != .header }
    try perform {
      for write in writes.reversed() {
        try interpreter.store(
          write.old, at: Location(root: write.address), isInPlace: true, at: parent.view.origin)
        try interpreter.touch(write.address)
      }
    }
  }
}
