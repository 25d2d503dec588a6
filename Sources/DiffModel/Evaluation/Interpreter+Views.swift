// Evaluating a view's body.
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

  /// - Parameter isReplay: Whether to reuse the fresh values of the latest run that was not one.
  func evaluateBody(
    of view: Record, as identity: Identity, state: Address?, stack: StackKind, isReplay: Bool,
    lag: [Address: Value] = [:]
  ) throws -> BodyEvaluation {
    let type = program.types[view.type]
    let evaluation = BodyEvaluation(identity: identity, state: state, firstOwnCell: heap.end)
    evaluation.view = view
    evaluation.stack = stack
    evaluation.isReplay = isReplay
    evaluation.lag = lag
    if isReplay { evaluation.reusable = freshness.ofBodies[identity.index] }
    beginReading()
    guard let function = type.body else { throw unset }
    guard isWithinReach(identity) else { return evaluation }
    evaluation.content = try continuing(evaluation, of: type) {
      // A fetch runs its view whether or not the body reads it.
      for index in type.stateFields where type.fields[index].isFetched {
        guard case .cell(let address) = view.fields[index] else { continue }
        _ = read(address)
        evaluation.unreadFetches.append(address)
      }
      return try call(function, [.record(view)], at: type.origin)
    }
    if !isReplay { outside.noteGaps(in: evaluation.reads, of: type) }
    return evaluation
  }

  /// Does part of a body's work. No other body may have run since that one began.
  func continuing(_ evaluation: BodyEvaluation, of type: TypeInfo, _ work: () throws -> Value)
    throws -> Content
  {
    let content = try evaluating(evaluation, of: type, work)
    let index = evaluation.identity.index
    if !evaluation.isReplay, !evaluation.fresh.entries.isEmpty || freshness.ofBodies[index] != nil {
      freshness.ofBodies[index] = evaluation.changedOwnObject ? nil : evaluation.fresh
    }
    return content
  }

  func evaluating(_ evaluation: BodyEvaluation, of type: TypeInfo, _ work: () throws -> Value)
    throws -> Content
  {
    let outerView = currentView
    (body, currentView) = (evaluation, type.index)
    defer { (body, currentView) = (nil, outerView) }
    // A body may be declared as `var body: Row`, which gives a struct and not content.
    return content(of: try tolerating(work), at: type.origin)
  }

  /// From here on, the first read of each cell is logged again.
  func beginReading() { bodyCount = bodyCount == .max ? 1 : bodyCount + 1 }

  /// Builds some views. If that fails and the outside excuses it, they are a hole and draw nothing.
  func tolerating(_ work: () throws -> Value) throws -> Value {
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
    try outside.excuse(failure)
    return .content(.group([]))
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
