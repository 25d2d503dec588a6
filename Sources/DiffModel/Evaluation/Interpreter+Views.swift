/// One run of a body: what it is doing, and afterwards what it did.
final class BodyEvaluation {
  let identity: Identity
  /// What the engine's latest run made, if this is the oracle's.
  let reusable: FreshValues?
  /// Cells from here on were allocated by this run.
  let firstOwnCell: Address
  var isLazy: Bool
  var isInInitialState: Bool = false
  var openInitializers: Int = 0
  var childCount: Int = 0

  var content: Content = .group([])
  var reads: [Read] = []
  var controls: [Control] = []
  var fresh: FreshValues = FreshValues()
  /// Whether running it again could show, because it drew a value or made a mutable object.
  var showsFreshness: Bool = false
  /// Whether it changed an object after making it, which reuse would then do twice.
  var changedOwnObject: Bool = false
  var duplicateIDs: [RowSource] = []
  var drawnUUIDs: Set<UInt64> = []
  /// Where an id was drawn afresh by this very run.
  var unstableIDs: [Origin] = []

  init(identity: Identity, isLazy: Bool, reusable: FreshValues?, firstOwnCell: Address) {
    self.identity = identity
    self.isLazy = isLazy
    self.reusable = reusable
    self.firstOwnCell = firstOwnCell
  }

  func noteWrite(to address: Address, _ field: FieldInfo, kind: Cell.Kind, at origin: Origin) throws
  {
    if address >= firstOwnCell {
      if openInitializers == 0 { changedOwnObject = true }
    } else if kind != .untracked {
      throw Diagnostic(
        "'\(field.name)' is tracked, and cannot be changed during a body", at: origin)
    }
  }
}

// Bringing a view to life, and evaluating its body.
extension Interpreter {
  /// The root view, and the environment that `// root:` puts around it.
  func evaluateRoot() throws -> (view: ChildView, environment: EnvironmentWrite?) {
    let root = settings.root ?? program.root
    let origin = program.functions[root].origin
    var content = try call(root, [], at: origin).asContent
    var environment: EnvironmentWrite?
    while case .environment(let key, let value, let inner) = content {
      environment = EnvironmentWrite(key: key, value: value, outer: environment)
      content = inner
    }
    guard case .child(let view) = content else {
      throw Diagnostic(
        "the root must be one of the scenario's views, with at most an environment", at: origin)
    }
    return (view, environment)
  }

  /// Allocates a view's `@State` and `@StateObject` in adjacent cells, and returns the first.
  func makeState(for view: Record) throws -> Address {
    let type = program.types[view.type]
    let drawsBefore = draws
    defer { hasDrawnForState = hasDrawnForState || draws != drawsBefore }
    let initial = try type.stateFields.map { index in
      let field = type.fields[index]
      let isMade = field.wrapper == .stateObject && !view.fields[index].isAbsent
      let value = isMade ? try call(view.fields[index], [], at: field.origin) : view.fields[index]
      return program.isApp ? try conform(value, to: field.type) : value
    }
    let first = heap.count
    for (index, value) in zip(type.stateFields, initial) {
      let kind: Cell.Kind = type.fields[index].wrapper == .state ? .state : .constant
      _ = heap.allocate(value, kind, type: type.index, field: index)
    }
    return first
  }

  /// The view as its body sees it: with each wrapper connected to its storage.
  func install(_ view: Record, state: Address?, environment: (Int) -> Value?) throws -> Record {
    let type = program.types[view.type]
    guard type.hasWrappers else { return view }
    var fields = view.fields
    for (offset, index) in type.stateFields.enumerated() {
      guard let address = state.map({ $0 + offset }) else { break }
      fields[index] = type.fields[index].wrapper == .state ? .cell(address) : heap[address].value
    }
    for (index, field) in type.fields.enumerated() where field.wrapper == .environment {
      fields[index] = try environmentValue(for: field, provided: environment(field.environmentKey))
    }
    return Record(type: view.type, fields: fields)
  }

  func environmentValue(for field: FieldInfo, provided: Value?) throws -> Value {
    let key = program.environmentKeys[field.environmentKey]
    if let fallback = key.fallback {
      let value = try provided ?? global(fallback)
      return program.isApp ? try conform(value, to: field.type) : value
    }
    // An app's view may be anywhere, so some ancestor is taken to provide what it needs.
    if provided == nil, program.isApp { return try conform(.term(Term(key.name)), to: field.type) }
    if field.type.isOptional { return .optional(provided) }
    guard let provided else {
      throw Diagnostic("no ancestor puts a '\(key.name)' in the environment", at: field.origin)
    }
    return provided
  }

  /// - Parameter isReplay: Whether to reuse the fresh values of the latest run that was not one.
  func evaluateBody(of view: Record, as identity: Identity, isLazy: Bool, isReplay: Bool) throws
    -> BodyEvaluation
  {
    let type = program.types[view.type]
    let evaluation = BodyEvaluation(
      identity: identity, isLazy: isLazy, reusable: isReplay ? freshValues[identity.index] : nil,
      firstOwnCell: heap.count)
    bodyCount = bodyCount == .max ? 1 : bodyCount + 1
    let outerView = currentView
    (body, currentView) = (evaluation, type.index)
    defer { (body, currentView) = (nil, outerView) }
    guard let function = type.body else { throw unset }
    guard isWithinReach(identity) else { return evaluation }
    // A body may be declared as `var body: Row`, which gives a struct and not content.
    evaluation.content = content(
      of: try tolerating { try call(function, [.record(view)], at: type.origin) }, at: type.origin)
    if !isReplay, !evaluation.fresh.entries.isEmpty || freshValues[identity.index] != nil {
      freshValues[identity.index] = evaluation.changedOwnObject ? nil : evaluation.fresh
    }
    return evaluation
  }

  /// Generated values can make an app's body fail. That costs the statement, which is then a hole.
  private func tolerating(_ work: () throws -> Value) throws -> Value {
    let failure: Diagnostic
    do {
      return try work()
    } catch let diagnostic as Diagnostic {
      failure = diagnostic
    } catch let error as Thrown {
      failure = Diagnostic("this error is never caught", at: error.origin)
    } catch is BrokenChain {
      failure = unset
    }
    guard program.isApp else { throw failure }
    note(hole: failure.message, at: failure.origin)
    return .content(.group([]))
  }

  func evaluate(_ view: ViewCode) throws -> Content {
    func content(_ code: Code) throws -> Content {
      self.content(of: try evaluate(code), at: callOrigin)
    }
    func arguments(_ code: Code?) throws -> (detail: String?, term: Term?) {
      guard let value = try code.map(evaluate) else { return (nil, nil) }
      return (try self.detail(of: value), value.asTerm ?? Term("", arguments: [(nil, value)]))
    }
    func closure(_ code: Code?) throws -> Closure? {
      try code.flatMap { try evaluate($0).asClosure }
    }
    work += 2
    switch view {
    case .group(let items):
      var contents: [Content] = []
      contents.reserveCapacity(items.count)
      for item in items {
        if case .content(let content) = try program.isApp
          ? tolerating({ try evaluate(item) }) : evaluate(item)
        {
          contents.append(content)
        }
      }
      return .group(contents)
    case .child(let value, let isAsked):
      body?.childCount += 1
      guard body?.childCount ?? 0 < Limits.liveViews else {
        throw Self.tooManyViews(at: callOrigin)
      }
      let value = try evaluate(value)
      guard case .record(let record) = value, program.types[record.type].isView else {
        return self.content(of: value, at: callOrigin)
      }
      return .child(ChildView(value: record, isAsked: isAsked, isLazy: body?.isLazy ?? false))
    case .primitive(let name, let title, let detail, let action, let origin):
      let title = try title.map { try interpolate([$0]) }
      let (detail, term) = try arguments(detail)
      return .primitive(
        Primitive(
          name: name, text: title, detail: detail, term: term, action: try closure(action),
          at: origin))
    case .styled(let name, let detail, let action, let inner):
      let inner = try content(inner)
      let (detail, term) = try arguments(detail)
      return .styled(
        Modifier(name: name, detail: detail, term: term, action: try closure(action)), inner)
    case .handling(let name, let arguments, let inner):
      let inner = try content(inner)
      return .styled(
        Modifier(name: name, detail: nil, term: try evaluate(arguments).asTerm, action: nil), inner)
    case .stack(let isLazy, let inner):
      let outer = body?.isLazy ?? false
      body?.isLazy = isLazy
      defer { body?.isLazy = outer }
      return try content(inner)
    case .branch(let arm, let inner):
      return .keyed(PathComponent(kind: .branch, value: arm), try content(inner))
    case .identified(let id, let inner, let origin):
      let inner = try content(inner)
      return .keyed(PathComponent(kind: .id, value: try key(of: id, at: origin)), inner)
    case .erased(let site, let inner):
      // Its type is settled only once the helpers that it calls have been checked.
      let inner = try content(inner)
      return .erased(ErasedView(type: program.identity(ofErasedView: site), content: inner))
    case .forEach(let data, let slot, let id, let row, let source):
      return try evaluateRows(of: try evaluate(data), slot: slot, id: id, row: row, source)
    case .environment(let key, let value, let inner):
      let inner = try content(inner)
      return .environment(key: key, try evaluate(value), inner)
    }
  }

  private func evaluateRows(of data: Value, slot: Int, id: Code, row: Code, _ source: RowSource)
    throws -> Content
  {
    let available = try count(of: data, at: source.origin)
    let realised =
      body?.isLazy == true || program.isApp ? min(available, program.viewport) : available
    guard realised <= Limits.liveViews else { throw Self.tooManyViews(at: source.origin) }
    var occurrences: [Int: Int] = [:]
    let rows = try (0..<realised).map { index in
      try spend(4, at: source.origin)
      let element = element(index, of: data)
      stack[frame + slot] = element
      let key = try key(of: id, at: source.origin)
      let occurrence = source.isKeyedByIndex ? 0 : occurrences[key] ?? 0
      if !source.isKeyedByIndex { occurrences[key] = occurrence + 1 }
      return RowContent(
        key: key, occurrence: occurrence, element: element, source: source,
        content: try evaluate(row).asContent)
    }
    if !source.isKeyedByIndex, occurrences.count < realised { body?.duplicateIDs.append(source) }
    return .rows(rows)
  }

  private func key(of id: Code, at origin: Origin) throws -> Int {
    let drawsBefore = draws
    let value = try evaluate(id)
    var isFresh = draws != drawsBefore
    if case .uuid(let bits) = value, body?.drawnUUIDs.contains(bits) == true { isFresh = true }
    if isFresh, body?.unstableIDs.last?.line != origin.line { body?.unstableIDs.append(origin) }
    return try key(for: value, at: origin)
  }

  static func tooManyViews(at origin: Origin) -> Exhausted {
    Exhausted(
      diagnostic: Diagnostic(
        "there would be more than the limit of \(Limits.liveViews) live views", at: origin))
  }

  static func viewsTooDeep(at origin: Origin) -> Diagnostic {
    Diagnostic("views are nested more than \(Limits.depth) levels deep", at: origin)
  }
}
