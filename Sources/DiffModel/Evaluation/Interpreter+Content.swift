// Evaluating the code that builds views.
extension Interpreter {
  func evaluate(_ view: ViewCode) throws -> Content {
    func content(_ code: Code) throws -> Content {
      self.content(of: try evaluate(code), at: callOrigin)
    }
    func arguments(_ code: Code?) throws -> (detail: String?, term: Term?) {
      guard let value = try code.map(evaluate) else { return (nil, nil) }
      return (try outside.detail(of: value), value.asTerm ?? Term("", arguments: [(nil, value)]))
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
        if case .content(let content) = try tolerating({ try evaluate(item) }) {
          contents.append(content)
        }
      }
      return .group(contents)
    case .child(let value, let isUnderEquatable):
      body?.childCount += 1
      guard body?.childCount ?? 0 < Limits.liveViews else {
        throw Self.tooManyViews(at: callOrigin)
      }
      let value = try evaluate(value)
      // A plain enum has no state and no inputs to compare, so it is drawn as a helper is.
      if case .enumeration(let type, _) = value, let drawing = program.types[type].body {
        return self.content(of: try call(drawing, [value], at: callOrigin), at: callOrigin)
      }
      guard case .record(let record) = value, program.types[record.type].isView else {
        return self.content(of: value, at: callOrigin)
      }
      return .child(
        ChildView(value: record, isUnderEquatable: isUnderEquatable, in: body?.stack))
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
      // `Gauge(value: level) { EmptyView() }` is drawn, though it leaves nothing here to carry its arguments.
      if let term, inner.isEmpty { body?.outsideCalls.append(term) }
      return .styled(
        Modifier(name: name, detail: detail, term: term, action: try closure(action)), inner)
    case .handling(let name, let arguments, let inner):
      let inner = try content(inner)
      return .styled(
        Modifier(name: name, detail: nil, term: try evaluate(arguments).asTerm, action: nil), inner)
    case .effect(let code, let innerCode):
      let firstControl = body?.controls.count ?? 0
      let inner = try content(innerCode)
      let controls = code.kind == .ownState ? Array(body?.controls[firstControl...] ?? []) : []
      var action: Closure?
      let value = try code.value.map(evaluate)
      if case .present(let given)? = try code.action.map(evaluate) { action = given.asClosure }
      let isDormant = code.kind != .ownState && inner.lacksRows && program.givesBareRows(innerCode)
      return .effect(
        Effect(code, value: value, action: action, controls: controls, isDormant: isDormant), inner)
    case .presented(let inner):
      let outer = body?.isInPresentation == true
      body?.isInPresentation = true
      defer { body?.isInPresentation = outer }
      return try content(inner)
    case .platform(let code): return try representables.update(code)
    case .constantRows(let range, let row, let source):
      return .deferredRows(
        DeferredRows(
          data: try evaluate(range), row: try evaluate(row), source: source, in: body))
    case .stack(let kind, let inner):
      let outer = body?.stack ?? .other
      body?.stack = kind
      defer { body?.stack = outer }
      return try content(inner)
    case .branch(let arm, let inner, let origin):
      settings.outside.onlooker?.noteBranch(arm, at: origin)
      return .keyed(PathComponent(kind: .branch, value: arm, origin: origin), try content(inner))
    case .identified(let id, let inner, let origin):
      let inner = try content(inner)
      return .keyed(
        PathComponent(kind: .id, value: try key(of: id, at: origin), origin: origin), inner)
    case .erased(let site, let inner):
      // Its type is settled only once the helpers that it calls have been checked.
      let inner = try content(inner)
      return .erased(ErasedView(type: program.identity(ofErasedView: site), content: inner))
    case .forEach(let data, let slot, let id, let row, let source):
      return try evaluateForEach(try evaluate(data), slot: slot, id: id, row: row, source)
    case .environment(let key, let value, let inner):
      let inner = try content(inner)
      return .environment(key: key, try evaluate(value), inner)
    }
  }

  func key(of id: Code, at origin: Origin) throws -> Int {
    let drawsBefore = freshness.draws
    let value = try evaluate(id)
    var isFresh = freshness.draws != drawsBefore
    if case .uuid(let bits) = value, body?.drawnUUIDs.contains(bits) == true { isFresh = true }
    if isFresh, body?.unstableIDs.last?.position != origin.position {
      body?.unstableIDs.append(origin)
    }
    if let type = try inconsistentHash(in: value, at: origin) { body?.inconsistentIDs.append(type) }
    return try key(for: value, at: origin)
  }

}
